//! Reading the agents' states and poses.

use crate::agent::{Agent, Aim, Goal, Mover, OrderOutcome, Owner, POSE_BYTES, Posture, Progress};
use crate::ambient::Pause;
use crate::base::error::Result;
use crate::base::ids::{AgentId, GroupId};
use crate::base::limits;
use crate::base::math::{distance, wrapped};
use crate::places::Standstill;
use crate::social;
use crate::steering::Walker;
use crate::storage::{SlotRun, prefetch, prefetch_start};
use crate::world::state::State;
use crate::world::{AgentState, AgentStatus, HoldUp, Pose, World};

/// The pieces in which threads share the copying of all agents.
const PIECES: usize = 32;
/// An agent that has arrived is on its target within this many metres.
const ON_TARGET: f32 = 0.5;

impl World {
    /// One agent's state.
    ///
    /// # Errors
    /// The id is stale.
    pub fn agent(&self, agent: AgentId) -> Result<AgentState> {
        Ok(self.describe(agent, self.state.agents.get(agent)?))
    }

    /// Every agent's state. Agents keep their order for as long as they live.
    #[inline]
    pub fn agents(&self) -> impl Iterator<Item = AgentState> {
        self.states_in(self.state.agents.slots())
    }

    /// Every agent's pose, in the order of [`World::agents`].
    #[inline]
    pub fn poses(&self) -> impl Iterator<Item = Pose> {
        self.poses_in(self.state.agents.slots())
    }

    /// Writes as many of [`World::agents`] as fit into `states`, and returns how many that is. A
    /// large world shares this work among its threads or jobs.
    pub fn copy_agents<T: From<AgentState> + Send>(&self, states: &mut [T]) -> usize {
        self.copy(states, |slots| self.states_in(slots))
    }

    /// The same as [`World::copy_agents`], for [`World::poses`].
    pub fn copy_poses<T: From<Pose> + Send>(&self, poses: &mut [T]) -> usize {
        self.copy(poses, |slots| self.poses_in(slots))
    }

    /// How many agents there are.
    pub fn agent_count(&self) -> usize {
        self.state.agents.len()
    }

    pub(super) fn copy<T: From<I::Item> + Send, I: Iterator>(
        &self,
        mut buffer: &mut [T],
        read: impl Fn(SlotRun) -> I + Sync,
    ) -> usize {
        let written = buffer.len().min(self.agent_count());
        let pieces = self.state.agents.runs::<PIECES>().map(|(slots, count)| {
            (slots, buffer.split_off_mut(..count.min(buffer.len())).unwrap_or_default())
        });
        let (team, mut scratches) = (self.workers.team(written), [(); limits::THREADS + 1]);
        team.share(pieces.into_iter(), &mut scratches, |(slots, piece), ()| {
            let mut cells = piece.iter_mut();
            read(slots).for_each(|item| cells.next().map_or((), |cell| *cell = item.into()));
        });
        written
    }

    #[inline]
    fn states_in(&self, slots: SlotRun) -> impl Iterator<Item = AgentState> {
        let State { agents, walkers, roamers, society, .. } = &self.state;
        let prefetch_all = |index| {
            prefetch(agents.by_index(), index);
            prefetch_start(walkers.by_index(), index, Walker::FAST_PATH_BYTES);
            prefetch(roamers.by_index(), index);
            society.people.prefetch(index);
        };
        agents.iter_prefetching(slots, prefetch_all).map(|(id, agent)| self.describe(id, agent))
    }

    #[inline]
    fn poses_in(&self, slots: SlotRun) -> impl Iterator<Item = Pose> {
        let State { agents, walkers, .. } = &self.state;
        agents
            .iter_prefetching(slots, |index| prefetch_start(agents.by_index(), index, POSE_BYTES))
            .map(|(id, agent)| self.pose(id, agent, || &walkers[id]))
    }

    #[inline(always)]
    fn pose<'a>(&self, id: AgentId, agent: &Agent, walker: impl Fn() -> &'a Walker) -> Pose {
        let (body, lag) = (&agent.body, self.state.fixed_step.lag());
        let position = body.position - (body.last_step * lag).as_dvec3();
        let (facing, velocity) =
            (wrapped(body.facing - body.last_turn * lag).to_degrees(), body.velocity);
        let (wanted_velocity, wanted_facing) = if agent.body.mover == Mover::Host {
            let walker = walker();
            (walker.wanted_velocity(), walker.wanted_facing(self.state.clock.now, lag).to_degrees())
        } else {
            (velocity, facing)
        };
        Pose { agent: id, position, facing, velocity, wanted_velocity, wanted_facing }
    }

    #[inline(always)]
    pub(super) fn describe(&self, id: AgentId, agent: &Agent) -> AgentState {
        let state = &self.state;
        let index = state.agents.slot_map().index_of(id);
        let (walker, person) = (&state.walkers.by_index()[index], state.society.people.at(index));
        let lag = state.fixed_step.lag();
        let Pose { position, facing, velocity, wanted_velocity, wanted_facing, .. } =
            self.pose(id, agent, || walker);
        let pause = state.roamers.by_index()[index].pause();
        let (place, slot) = state.places.claim_of(id);
        let standstill = self
            .standstill_of(id, agent)
            .filter(|_| !walker.is_making_way() && !walker.is_on_link());
        let status = standstill.unwrap_or_else(|| match (agent.progress, pause) {
            _ if walker.is_on_link() => AgentStatus::OnLink,
            _ if walker.is_waiting_for_link() => AgentStatus::WaitingForLink,
            (Progress::Stuck(reason), _) => AgentStatus::Stuck(reason),
            _ if walker.is_waiting_for_passage() => AgentStatus::WaitingForPassage,
            (_, Some(Pause::Rest)) => AgentStatus::Resting,
            (_, Some(Pause::Knock)) => AgentStatus::Knocked,
            _ if walker.is_making_way() => AgentStatus::MakingWay,
            _ if agent.intent.aim == Aim::Halt => AgentStatus::Idle,
            _ if walker.is_waiting_for_route() => AgentStatus::WaitingForRoute,
            (Progress::Arrived, _) => AgentStatus::Arrived,
            _ => AgentStatus::Underway,
        });
        AgentState {
            id,
            tag: agent.tag,
            position,
            facing,
            velocity,
            wanted_velocity,
            wanted_facing,
            radius: agent.traits.radius,
            height: agent.traits.height,
            target: agent.intent.target,
            activity: walker.activity(),
            status,
            group: person.group(),
            joining: person.joining(),
            speaking: person.is_speaking,
            gaze: social::gaze_of(person, agent, &state.agents, &state.users, state.clock, lag),
            posture: agent.posture,
            place,
            slot,
            hold_up: self.hold_up_of(status, (agent, walker), person.group()),
        }
    }

    #[inline(always)]
    fn hold_up_of(
        &self,
        status: AgentStatus,
        (agent, walker): (&Agent, &Walker),
        group: Option<GroupId>,
    ) -> Option<HoldUp> {
        let has_failed = |group: GroupId| {
            self.state.society.groups[group].order_log().latest() == OrderOutcome::Failed
        };
        match status {
            AgentStatus::Underway if walker.has_no_room() => Some(HoldUp::NoRoom),
            AgentStatus::Arrived if group.is_some_and(has_failed) => Some(HoldUp::GroupStuck),
            AgentStatus::Arrived
                if distance(agent.body.position, agent.intent.target) > ON_TARGET =>
            {
                Some(HoldUp::StoppedShort)
            }
            _ => None,
        }
    }

    /// The reason that an agent's owner has for keeping it where it is, if it has one.
    #[inline(always)]
    fn standstill_of(&self, id: AgentId, agent: &Agent) -> Option<AgentStatus> {
        let is_there = || {
            matches!(agent.intent.aim, Aim::Halt | Aim::Pin)
                || !matches!(agent.progress, Progress::New | Progress::Underway)
        };
        match agent.owner() {
            Owner::Goal if agent.intent.aim == Aim::Halt => {
                matches!(agent.goal, Goal::Follow { .. }).then_some(AgentStatus::WaitingForLeader)
            }
            Owner::Goal | Owner::Group | Owner::Dismount => None,
            Owner::Stimulus => is_there().then_some(AgentStatus::Reacting),
            Owner::Place => match self.state.places.standstill_of(id)? {
                Standstill::Queueing => Some(AgentStatus::Queueing),
                _ if !is_there() => None,
                Standstill::WaitingForSlot => Some(AgentStatus::WaitingForSlot),
                Standstill::Watching => Some(AgentStatus::Watching),
                Standstill::UsingSlot if agent.posture == Posture::Seated => {
                    Some(AgentStatus::Seated)
                }
                Standstill::UsingSlot => Some(AgentStatus::UsingSlot),
            },
        }
    }
}
