//! Re-sorts agents in memory by grid cell, a few on each tick, so that neighbours share cache lines
//! and each thread works on a district of its own.
//!
//! An agent's index decides its time slices and breaks ties for right of way. The order in memory
//! is therefore part of the saved state, and a change to these constants changes results.

use super::state::State;
use super::workspace::Workspace;

/// A smaller crowd fits in the cache in any order.
const LEAST_AGENTS: usize = 1025;
/// The seconds in which the sort passes over every index once.
const SWEEP: f32 = 2.5;
/// An agent is not moved if its index is off by less than this, times the square root of the
/// crowd's size. That is about two rows of cells.
const SLACK: usize = 4;

/// Gives this tick's share of the indices to the agents that rank there in order of cell.
pub(super) fn advance(state: &mut State, workspace: &mut Workspace) {
    if state.agents.len() < LEAST_AGENTS {
        return;
    }
    let Workspace { crowd, sort_batch, displaced, .. } = workspace;
    let (ticks, sorted) = (state.clock.ticks_in(SWEEP), crowd.grid.keys());
    let slack = SLACK * sorted.len().isqrt();
    let share = sorted.len().div_ceil(ticks as usize);
    let first = share * (state.clock.now % ticks) as usize;
    // The grid holds indices, which go stale as agents move, so they are turned into slots first.
    let slot_map = state.agents.slot_map();
    let batch = sorted.iter().skip(first).take(share);
    displaced.reserve_in_tick(2 * share);
    sort_batch.clear();
    sort_batch.extend(batch.filter_map(|&index| slot_map.slot_at(index as usize)));
    for (index, &slot) in (first..).zip(&*sort_batch) {
        let slot_map = state.agents.slot_map();
        if let Some(occupant) = slot_map.slot_at(index)
            && slot_map.index_of_slot(slot).abs_diff(index) > slack
        {
            state.swap_agents(occupant, slot);
            let swapped = [occupant, slot].map(|slot| state.agents.in_slot(slot).map(|it| it.0));
            displaced.note_in_tick(swapped.into_iter().flatten());
        }
    }
}
