//! An agent as the host reads it.

use glam::{DVec3, Vec2};

use crate::agent::{Activity, Posture, StuckReason};
use crate::base::ids::{AgentId, GroupId, PlaceId};
use crate::panorama::PanoramaFigure;
use crate::social::Gaze;

/// How an agent is getting on, and so why it stands still if it does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum AgentStatus {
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
    /// Its stamina has run out, and it rests.
    Resting,
    /// It has bumped into another wanderer, and pauses.
    Knocked,
    /// It cannot make progress.
    Stuck(StuckReason),
    /// It waits for its turn at a link.
    WaitingForLink,
    /// It is crossing a link. If the link has [`seconds`](crate::LinkDef::seconds), Mingle sets its
    /// position even if the host moves its body, and the host should copy that.
    OnLink,
    /// It waits, or backs out, while others come through a passage that is too narrow for two.
    WaitingForPassage,
    /// It has its turn in a place's queue.
    Queueing,
    /// It waits for a slot, at a place that has no queue or until a place of some kind has room.
    WaitingForSlot,
    /// It stands or leans at a slot.
    UsingSlot,
    /// It sits on a slot.
    Seated,
    /// It stands in an audience.
    Watching,
    /// It has stopped for a stimulus, or waits where it fled to.
    Reacting,
    /// It rests near the leader whom it follows.
    WaitingForLeader,
}

/// Why an agent is not where it was sent, or not getting there, while its status is
/// [`AgentStatus::Underway`] or [`AgentStatus::Arrived`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum HoldUp {
    /// It has all but stopped, because others leave it no room.
    NoRoom,
    /// Its group's last order to walk has failed.
    GroupStuck,
    /// It stands off its target: it is as near as it can get or likes to be, or gave the spot up.
    StoppedShort,
}

/// An agent as it is now. After [`World::step`](crate::world::World::step), poses and gaze lie between the last two ticks.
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
    pub status: AgentStatus,
    /// The group that it is a member of.
    pub group: Option<GroupId>,
    /// The group that it is walking to.
    pub joining: Option<GroupId>,
    /// Whether it has its group's turn: for a line, in small talk, or as the host has marked it.
    pub speaking: bool,
    /// Where it looks.
    pub gaze: Gaze,
    /// How it holds its body.
    pub posture: Posture,
    /// The place that it uses, waits for or walks to.
    pub place: Option<PlaceId>,
    /// The slot that it holds there, counted from 0.
    pub slot: Option<u32>,
    /// What holds it up, where its status does not say.
    pub hold_up: Option<HoldUp>,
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
