//! The gaze phase of a tick, for one chunk of agents.
//!
//! Each agent has a one-byte timer. A tick counts all the timers down, and updates only the agents
//! whose timers have expired, prefetching their data and then their targets'.

use super::context::GazeCtx;
use super::tracking::update_person;
use crate::agent::{Focus, TRAITS_BYTES};
use crate::base::index_list::IndexList;
use crate::social::state::{GazeTarget, Person};
use crate::space::WallCache;
use crate::storage::{Occupied, prefetch, prefetch_start};

/// The prefetch distances, in due agents: for an agent's own data, and for its target's.
const OWN_AHEAD: usize = 12;
const TARGET_AHEAD: usize = 6;

/// The gaze data of a run of agents that starts at the index `first`.
pub(crate) struct GazeChunk<'a> {
    pub first: usize,
    pub persons: &'a mut [Person],
    /// The ticks until each agent's next gaze update.
    pub gaze_timers: &'a mut [u8],
}

/// What gaze needs from other layers, as functions of an agent's index.
pub(crate) struct GazeInputs<LowDetail, Resting, FocusOf> {
    pub is_low_detail: LowDetail,
    pub is_resting: Resting,
    pub focus: FocusOf,
}

impl GazeChunk<'_> {
    pub(crate) fn update(
        self,
        ctx: &GazeCtx<'_>,
        inputs: &GazeInputs<
            impl Fn(usize) -> bool,
            impl Fn(usize) -> bool,
            impl Fn(usize) -> Option<Focus>,
        >,
        cache: &mut WallCache,
    ) {
        let (Self { first, persons, gaze_timers }, agents) = (self, ctx.agents.by_index());
        gaze_timers.iter_mut().for_each(|wait| *wait = wait.saturating_sub(1));
        let due = IndexList::of(gaze_timers.iter().map(|&wait| wait == 0).enumerate());
        let prefetch_own = |persons: &[Person], index: usize| {
            prefetch(persons, index);
            prefetch_start(agents, first + index, TRAITS_BYTES);
        };
        due.iter().take(OWN_AHEAD).for_each(|index| prefetch_own(persons, index));
        for ((index, later), (_, sooner)) in
            due.with_later(OWN_AHEAD).zip(due.with_later(TARGET_AHEAD))
        {
            prefetch_own(persons, later);
            if let GazeTarget::Agent(target) = persons[sooner].attention.target {
                ctx.agents.prefetch(target, TRAITS_BYTES);
            }
            let (agent_index, person) = (first + index, &mut persons[index]);
            let wait = match &agents[agent_index] {
                Some(Occupied(id, agent)) if !(inputs.is_low_detail)(agent_index) => update_person(
                    person,
                    (*id, agent),
                    || ((inputs.is_resting)(agent_index), (inputs.focus)(agent_index)),
                    ctx,
                    cache,
                ),
                _ => {
                    person.attention.look_ahead(ctx.clock);
                    ctx.low_detail_period
                }
            };
            gaze_timers[index] = wait.min(u8::MAX.into()) as u8;
        }
    }
}
