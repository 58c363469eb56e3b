//! The unit of parallel work: a run of agents that are adjacent in memory.

use super::agenda::Agenda;
use crate::agent::{Agent, Agents, Mover, TICK_BYTES};
use crate::base::ids::AgentId;
use crate::base::index_list::CHUNK;
use crate::space::Neighbour;
use crate::steering::context::SteeringCtx;
use crate::steering::state::{Walker, Walkers};
use crate::storage::{Entry, Occupied, SlotMap, prefetch, prefetch_start};

/// Up to [`CHUNK`] agents, from the index `first` on.
pub(crate) struct AgentChunk<'a> {
    pub(super) first: usize,
    pub(super) agents: &'a mut [Entry<AgentId, Agent>],
    pub(super) walkers: &'a mut [Walker],
    /// Whether each agent's record and agenda can still be trusted.
    pub(super) unchanged: &'a mut [bool],
    pub(super) agendas: &'a mut [Agenda],
    /// The next record of each agent that has stepped, written while the agent is in the cache.
    pub(super) next_records: &'a mut [Neighbour],
}

impl<'a> AgentChunk<'a> {
    /// Cuts the agents into chunks, and lends their slot map beside them.
    pub(crate) fn split(
        agents: &'a mut Agents,
        walkers: &'a mut Walkers,
        agendas: &'a mut [Agenda],
        next_records: &'a mut [Neighbour],
    ) -> (impl DoubleEndedIterator<Item = Self> + ExactSizeIterator, &'a SlotMap) {
        let (agents, unchanged, slot_map) = agents.by_index_mut();
        let stored = agents.chunks_mut(CHUNK).zip(walkers.by_index_mut().chunks_mut(CHUNK));
        let derived = agendas.chunks_mut(CHUNK).zip(next_records.chunks_mut(CHUNK));
        let chunks = stored.zip(unchanged.chunks_mut(CHUNK)).zip(derived).enumerate().map(
            |(number, (((agents, walkers), unchanged), (agendas, next_records)))| Self {
                first: number * CHUNK,
                agents,
                walkers,
                unchanged,
                agendas,
                next_records,
            },
        );
        (chunks, slot_map)
    }

    #[inline(always)]
    pub(crate) fn agendas(&self) -> &[Agenda] {
        self.agendas
    }

    /// Lends an agent to another layer, and has it published afresh.
    #[inline(always)]
    pub(crate) fn edit(&mut self, offset: usize) -> &mut Entry<AgentId, Agent> {
        self.unchanged[offset] = false;
        &mut self.agents[offset]
    }

    /// Tells an agent that has just been lent whether it rests, and so looks about.
    #[inline(always)]
    pub(crate) fn note_rest(&mut self, offset: usize, is_resting: bool, world: &SteeringCtx<'_>) {
        if let Some(Occupied(_, agent)) = &self.agents[offset] {
            self.walkers[offset].note_rest(is_resting, &agent.body, world);
        }
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, offset: usize) {
        prefetch_start(self.agents, offset, TICK_BYTES);
        prefetch(self.walkers, offset);
    }
}

/// Whether an agent's next records follow from its present one, and from the host's reports if it
/// moves the body.
#[inline(always)]
pub(super) fn is_predictable(agent: &Agent, walker: &Walker, world: &SteeringCtx<'_>) -> bool {
    let body = &agent.body;
    let coasts = (body.last_step.truncate() == body.velocity * world.rates.dt)
        & ((body.last_step.z == 0.0) | world.level.has_ground());
    (coasts | (body.mover == Mover::Host)) & !walker.path.must_recheck() & !walker.is_on_link()
}
