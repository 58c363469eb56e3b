//! Keeps agents who are near on the ground near in memory, so that a tick finds its neighbours in
//! the cache and each thread works on a district of its own.

use super::state::State;
use super::workspace::Workspace;

/// A smaller crowd fits in the cache as it lies.
const LEAST_AGENTS: usize = 1025;
/// Seconds in which every place has been tidied once.
const SWEEP: f32 = 2.5;
/// An agent is near enough to its own place within this many, times the root of the crowd's size.
/// That is about two rows of cells.
const SLACK: usize = 4;

/// Gives this tick's share of the places to the agents who rank there in order of cell.
pub(super) fn tidy(state: &mut State, workspace: &mut Workspace) {
    if state.agents.len() < LEAST_AGENTS {
        return;
    }
    let Workspace { crowd, misplaced, .. } = workspace;
    let (ticks, keys) = (state.clock.ticks_in(SWEEP), crowd.grid.keys());
    let slack = SLACK * keys.len().isqrt();
    let share = keys.len().div_ceil(ticks as usize);
    let first = share * (state.clock.now % ticks) as usize;
    // A key is a place, and so no longer names the same agent once some have moved.
    let slot_map = state.agents.slot_map();
    misplaced.clear();
    misplaced.extend(
        keys.iter().skip(first).take(share).filter_map(|&key| slot_map.slot_at(key as usize)),
    );
    for (place, &slot) in (first..).zip(&*misplaced) {
        let slot_map = state.agents.slot_map();
        if let Some(sitting) = slot_map.slot_at(place)
            && slot_map.index_of_slot(slot).abs_diff(place) > slack
        {
            state.swap_agents(sitting, slot);
        }
    }
}
