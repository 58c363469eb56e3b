//! An agent as the host reads it.

use glam::{DVec3, Vec2};

use super::World;
use super::state::State;
use crate::agent::{Agent, Aim, Control, POSE_BYTES, Progress, StuckReason};
use crate::ambient::{PanoramaFigure, Pause};
use crate::error::Result;
use crate::ids::{AgentId, GroupId};
use crate::math::wrapped;
use crate::social::Gaze;
use crate::steering::Walker;
use crate::storage::{fetch, fetch_start};

/// What the body does, for an animation graph.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activity {
    /// Stands still.
    Standing,
    /// Moves over the ground.
    Walking,
    /// Turns on the spot.
    Turning,
    /// Rests, and looks about.
    LookingAround,
}

/// How an agent is getting on, and so why it stands still if it does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It has nowhere to go.
    Idle,
    /// It is on its way.
    Underway,
    /// It waits for its route, from the host or from Mingle's queue.
    WaitingForRoute,
    /// It stands on its goal or its slot, or as near to a gathering as it likes.
    Arrived,
    /// It has stepped aside for someone, and will return.
    MakingWay,
    /// Its drive has run down, and it rests.
    Resting,
    /// It has bumped into another wanderer, and pauses.
    Knocked,
    /// It cannot get on.
    Stuck(StuckReason),
}

/// An agent as it is now. After [`World::step`], poses and gaze lie between the last two ticks.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct AgentState {
    /// Which agent it is.
    pub id: AgentId,
    /// The host's number from [`AgentDef::tag`](crate::AgentDef::tag).
    pub tag: u64,
    /// Where the feet are.
    pub position: DVec3,
    /// Degrees from +x toward +y, from -180 to 180.
    pub facing: f32,
    /// Metres a second.
    pub velocity: Vec2,
    /// The velocity that a host which moves the body should give it.
    pub wanted_velocity: Vec2,
    /// The facing that a host which moves the body should give it.
    pub wanted_facing: f32,
    /// In metres.
    pub radius: f32,
    /// In metres.
    pub height: f32,
    /// Where it is going or means to stand: its goal, its slot, or the end of a stroll.
    pub target: DVec3,
    /// What the body does.
    pub activity: Activity,
    /// How it is getting on.
    pub status: Status,
    /// The group that it is a member of.
    pub group: Option<GroupId>,
    /// The group that it is walking to.
    pub joining: Option<GroupId>,
    /// Whether it speaks a line or has the turn in small talk.
    pub speaking: bool,
    /// Where it looks.
    pub gaze: Gaze,
}

/// The part of an [`AgentState`] that places or drives a body. It is quicker to read.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Pose {
    /// Whose it is.
    pub agent: AgentId,
    /// Where the feet are.
    pub position: DVec3,
    /// Degrees from +x toward +y, from -180 to 180.
    pub facing: f32,
    /// Metres a second.
    pub velocity: Vec2,
    /// The velocity that a host which moves the body should give it.
    pub wanted_velocity: Vec2,
    /// The facing that a host which moves the body should give it.
    pub wanted_facing: f32,
}

impl From<AgentState> for PanoramaFigure {
    fn from(state: AgentState) -> Self {
        let AgentState { id, position, facing, radius, height, .. } = state;
        Self { agent: id, position, facing, radius, height }
    }
}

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
        let State { agents, walkers, roamers, society, .. } = &self.state;
        let fetch_all = |place| {
            fetch(agents.by_place(), place);
            fetch_start(walkers.by_place(), place, Walker::CRUISE_BYTES);
            fetch(roamers.by_place(), place);
            society.people.fetch(place);
        };
        agents.iter_fetching(fetch_all).map(|(id, agent)| self.describe(id, agent))
    }

    /// Every agent's pose, in the order of [`World::agents`].
    #[inline]
    pub fn poses(&self) -> impl Iterator<Item = Pose> {
        let agents = &self.state.agents;
        agents
            .iter_fetching(|place| fetch_start(agents.by_place(), place, POSE_BYTES))
            .map(|(id, agent)| self.pose(id, agent))
    }

    /// How many agents there are.
    pub fn agent_count(&self) -> usize {
        self.state.agents.len()
    }

    #[inline(always)]
    fn pose(&self, id: AgentId, agent: &Agent) -> Pose {
        let (body, lag) = (&agent.body, self.state.frames.lag());
        let position = body.position - (body.last_step * lag).as_dvec3();
        let (facing, velocity) =
            (wrapped(body.facing - body.last_turn * lag).to_degrees(), body.velocity);
        let (wanted_velocity, wanted_facing) = if agent.control == Control::Host {
            let walker = &self.state.walkers[id];
            (walker.wanted_velocity(), walker.wanted_facing(lag).to_degrees())
        } else {
            (velocity, facing)
        };
        Pose { agent: id, position, facing, velocity, wanted_velocity, wanted_facing }
    }

    #[inline(always)]
    fn describe(&self, id: AgentId, agent: &Agent) -> AgentState {
        let state = &self.state;
        let (place, body) = (state.agents.seating().place_of(id), &agent.body);
        let (walker, person) = (&state.walkers.by_place()[place], state.society.people.at(place));
        let lag = state.frames.lag();
        let Pose { position, facing, velocity, wanted_velocity, wanted_facing, .. } =
            self.pose(id, agent);
        let pause = state.roamers.by_place()[place].pause();
        let status = match (agent.progress, pause) {
            (Progress::Stuck(reason), _) => Status::Stuck(reason),
            (_, Some(Pause::Rest)) => Status::Resting,
            (_, Some(Pause::Knock)) => Status::Knocked,
            _ if walker.is_making_way() => Status::MakingWay,
            _ if agent.intent.aim == Aim::Halt => Status::Idle,
            _ if walker.is_waiting_for_route() => Status::WaitingForRoute,
            (Progress::Arrived, _) => Status::Arrived,
            _ => Status::Underway,
        };
        let activity = match pause {
            _ if body.is_walking() => Activity::Walking,
            _ if walker.is_turning() => Activity::Turning,
            Some(Pause::Rest) => Activity::LookingAround,
            _ => Activity::Standing,
        };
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
            activity,
            status,
            group: person.group(),
            joining: person.joining(),
            speaking: person.is_speaking,
            gaze: person.gaze(agent, &state.agents, &state.users, state.clock, lag),
        }
    }
}
