//! Passes a change to the level on to everything that was worked out from the level.

use super::World;
use super::state::State;
use crate::base::error::Result;
use crate::base::ids::GroundId;
use crate::space::{Change, ChangeIndex, Level};
use crate::{social, steering};

impl World {
    /// Makes an edit, and drops the caches that it has outdated. Agents and groups learn of it on the
    /// next tick. `removed` is the piece of ground that the edit takes away, if it does.
    pub(super) fn edit_level<T>(
        &mut self,
        removed: Option<GroundId>,
        edit: impl FnOnce(&mut Level, &mut Vec<Change>) -> Result<T>,
    ) -> Result<T> {
        let (State { level, changes, .. }, workspace) = (&mut self.state, &mut self.workspace);
        let known = changes.len();
        let result = edit(level, changes)?;
        for Change { bounds, .. } in &changes[known..] {
            workspace.pathfinder.note_change(level, bounds, removed);
            workspace.scratches.iter_mut().for_each(|scratch| scratch.walls().forget_near(bounds));
        }
        Ok(result)
    }
}

/// Tells the agents and groups that the changes since the last tick concern.
pub(super) fn announce(state: &mut State) {
    let State { changes, level, agents, walkers, passages, society, .. } = state;
    if !changes.is_empty() {
        let index = ChangeIndex::of(changes);
        steering::note_changes(agents, walkers, level, &index);
        passages.note_changes(&index, agents, walkers);
        social::note_changes(society, agents, level, &index);
        changes.clear();
    }
}
