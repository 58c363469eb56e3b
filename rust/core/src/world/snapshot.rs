//! Saving and restoring a whole world. The `snapshot` module has the format.

use xxhash_rust::xxh64::xxh64;

use super::state::State;
use super::workspace::Workspace;
use super::{World, persist, validate};
use crate::base::error::{Error, Result};
use crate::snapshot::{self, Part, Refusal};

impl World {
    /// The whole world as bytes, unread events included. Threads are the host's affair, and are
    /// not saved.
    pub fn save(&self) -> Vec<u8> {
        snapshot::write(persist::store(&self.state), &self.state)
    }

    /// Replaces the whole world with one from [`World::save`], of this release or an earlier one.
    /// Ids keep their meaning. In the release that saved it, the run goes on exactly as the saved
    /// one would have. In a later one, it goes on from the same poses, orders and unread events.
    /// Ground that is the same as the present world's is not built again.
    ///
    /// # Errors
    /// The bytes are damaged, cut short, or in a format that only a later release reads.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<()> {
        let mut state =
            read(snapshot).map_err(|refusal| Error::Snapshot { problem: refusal.to_string() })?;
        let is_level_kept = state.level.take_indices_from(std::mem::take(&mut self.state.level));
        self.state = state;
        self.workspace.forget(is_level_kept);
        let Workspace { displaced, crowd, .. } = &mut self.workspace;
        self.state.agents.iter().for_each(|(id, _)| displaced.note(id, &self.state, crowd));
        Ok(())
    }

    /// A digest of the whole state, except unread events. Two runs that agree on it have the same
    /// bits. It is for comparing runs of one release, and costs nearly as much as saving.
    pub fn state_hash(&self) -> u64 {
        xxh64(&snapshot::append_exact(&self.state.without_events(), Vec::new()), 0)
    }
}

fn read(bytes: &[u8]) -> Result<State, Refusal> {
    let mut state = match snapshot::read(bytes)? {
        Part::Exact(state) => state,
        Part::Durable(world) => persist::load(*world)?,
    };
    validate::complete(&mut state)?;
    Ok(state)
}
