//! Agents as the host reads them, every frame.

use mingle::{
    Activity, AgentState, AgentStatus, GroupId, HoldUp, PlaceId, Pose, Posture, StuckReason,
};

use crate::boundary::{Choice, MingleWorld, Out, choice, growable, inspect, per_agent};
use crate::gaze::MingleGaze;
use crate::status::MingleStatus;
use crate::values::{
    MingleAgentId, MingleBool, MingleGroupId, MinglePlaceId, MingleVec2, MingleVec3,
};

/// What a body does, for an animation graph.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleActivity(pub u32);

impl MingleActivity {
    /// Stands still.
    pub const STANDING: MingleActivity = MingleActivity(0);
    /// Moves over the ground.
    pub const WALKING: MingleActivity = MingleActivity(1);
    /// Turns on the spot.
    pub const TURNING: MingleActivity = MingleActivity(2);
    /// Rests, and looks about.
    pub const LOOKING_AROUND: MingleActivity = MingleActivity(3);
}
choice!(MingleActivity for Activity:
    STANDING = Standing, WALKING = Walking, TURNING = Turning, LOOKING_AROUND = LookingAround);

/// How the user of a slot holds its body.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MinglePosture(pub u32);

impl MinglePosture {
    /// Upright, as everybody is who uses no slot.
    pub const STANDING: MinglePosture = MinglePosture(0);
    /// On a chair or a bench.
    pub const SEATED: MinglePosture = MinglePosture(1);
    /// Against a bar or a wall.
    pub const LEANING: MinglePosture = MinglePosture(2);
}
choice!(MinglePosture for Posture: STANDING = Standing, SEATED = Seated, LEANING = Leaning);

/// How an agent is getting on, and so why it stands still if it does.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleAgentStatus(pub u32);

impl MingleAgentStatus {
    /// It has nowhere to go.
    pub const IDLE: MingleAgentStatus = MingleAgentStatus(0);
    /// It is on its way.
    pub const UNDERWAY: MingleAgentStatus = MingleAgentStatus(1);
    /// It waits for its route, from the host or from Mingle's queue.
    pub const WAITING_FOR_ROUTE: MingleAgentStatus = MingleAgentStatus(2);
    /// It stands on its goal or its slot, or as near to a gathering as it likes.
    pub const ARRIVED: MingleAgentStatus = MingleAgentStatus(3);
    /// It has stepped aside for someone, and will return.
    pub const MAKING_WAY: MingleAgentStatus = MingleAgentStatus(4);
    /// Its stamina has run out, and it rests.
    pub const RESTING: MingleAgentStatus = MingleAgentStatus(5);
    /// It has bumped into another wanderer, and pauses.
    pub const KNOCKED: MingleAgentStatus = MingleAgentStatus(6);
    /// It cannot make progress: see `stuck_reason`.
    pub const STUCK: MingleAgentStatus = MingleAgentStatus(7);
    /// It waits for its turn at a link.
    pub const WAITING_FOR_LINK: MingleAgentStatus = MingleAgentStatus(8);
    /// It is crossing a link. If the link has `seconds`, Mingle sets its position even if the host
    /// moves its body, and the host should copy that.
    pub const ON_LINK: MingleAgentStatus = MingleAgentStatus(9);
    /// It waits, or backs out, while others come through a passage that is too narrow for two.
    pub const WAITING_FOR_PASSAGE: MingleAgentStatus = MingleAgentStatus(10);
    /// It has its turn in a place's queue.
    pub const QUEUEING: MingleAgentStatus = MingleAgentStatus(11);
    /// It waits for a slot, at a place that has no queue or until a place of some kind has room.
    pub const WAITING_FOR_SLOT: MingleAgentStatus = MingleAgentStatus(12);
    /// It stands or leans at a slot.
    pub const USING_SLOT: MingleAgentStatus = MingleAgentStatus(13);
    /// It sits on a slot.
    pub const SEATED: MingleAgentStatus = MingleAgentStatus(14);
    /// It stands in an audience.
    pub const WATCHING: MingleAgentStatus = MingleAgentStatus(15);
    /// It has stopped for a stimulus, or waits where it fled to.
    pub const REACTING: MingleAgentStatus = MingleAgentStatus(16);
    /// It rests near the leader whom it follows.
    pub const WAITING_FOR_LEADER: MingleAgentStatus = MingleAgentStatus(17);
}

/// Why an agent or a group cannot make progress.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleStuckReason(pub u32);

impl MingleStuckReason {
    /// It is not stuck.
    pub const NONE: MingleStuckReason = MingleStuckReason(0);
    /// Walls or unwalkable ground leave no way there, or the host refused a route.
    pub const NO_ROUTE: MingleStuckReason = MingleStuckReason(1);
    /// The level has no ground, the goal is on another floor, and no link or route of the
    /// host's leads there.
    pub const OTHER_FLOOR: MingleStuckReason = MingleStuckReason(2);
    /// Somebody else stands on the goal.
    pub const GOAL_TAKEN: MingleStuckReason = MingleStuckReason(3);
    /// Other bodies have held it up for many seconds.
    pub const CROWDED: MingleStuckReason = MingleStuckReason(4);
    /// The body does not move as asked: most likely it is against something that Mingle was not
    /// told of.
    pub const BLOCKED: MingleStuckReason = MingleStuckReason(5);
}
choice!(MingleStuckReason for StuckReason:
    NO_ROUTE = NoRoute, OTHER_FLOOR = OtherFloor, GOAL_TAKEN = GoalTaken, CROWDED = Crowded,
    BLOCKED = Blocked);

/// Why an agent is not where it was sent, or not getting there, while its status is
/// `MINGLE_AGENT_STATUS_UNDERWAY` or `MINGLE_AGENT_STATUS_ARRIVED`.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleHoldUp(pub u32);

impl MingleHoldUp {
    /// Nothing holds it up, or its status says what does.
    pub const NONE: MingleHoldUp = MingleHoldUp(0);
    /// It has all but stopped, because others leave it no room.
    pub const NO_ROOM: MingleHoldUp = MingleHoldUp(1);
    /// Its group's last order to walk has failed.
    pub const GROUP_STUCK: MingleHoldUp = MingleHoldUp(2);
    /// It stands off its target: it is as near as it can get or likes to be, or gave the spot up.
    pub const STOPPED_SHORT: MingleHoldUp = MingleHoldUp(3);
}
choice!(MingleHoldUp for HoldUp:
    NO_ROOM = NoRoom, GROUP_STUCK = GroupStuck, STOPPED_SHORT = StoppedShort);

/// Just what a host needs to place or move an agent's body.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MinglePose {
    /// Whose it is.
    pub agent: MingleAgentId,
    /// Where the feet are.
    pub position: MingleVec3,
    /// Metres a second.
    pub velocity: MingleVec2,
    /// The velocity that a host which moves the body should give it.
    pub wanted_velocity: MingleVec2,
    /// Degrees from +x toward +y, from -180 to 180.
    pub facing: f32,
    /// The facing that a host which moves the body should give it.
    pub wanted_facing: f32,
}
growable!(MinglePose, up to wanted_facing);

/// An agent as it is now. After `mingle_step`, poses and gaze lie between the last two ticks.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleAgentState {
    /// Which agent it is.
    pub id: MingleAgentId,
    /// The host's number from `MingleAgentDef`.
    pub tag: u64,
    /// Where the feet are.
    pub position: MingleVec3,
    /// Metres a second.
    pub velocity: MingleVec2,
    /// The velocity that a host which moves the body should give it.
    pub wanted_velocity: MingleVec2,
    /// Degrees from +x toward +y, from -180 to 180.
    pub facing: f32,
    /// The facing that a host which moves the body should give it.
    pub wanted_facing: f32,
    /// In metres.
    pub radius: f32,
    /// In metres.
    pub height: f32,
    /// Where it is going or means to stand: its goal, its slot, or the end of a stroll.
    pub target: MingleVec3,
    /// The group that it is a member of, or 0.
    pub group: MingleGroupId,
    /// The group that it is walking to, or 0.
    pub joining: MingleGroupId,
    /// What the body does.
    pub activity: MingleActivity,
    /// How it is getting on.
    pub status: MingleAgentStatus,
    /// Why it is stuck, if it is.
    pub stuck_reason: MingleStuckReason,
    /// Whether it has its group's turn: for a line, in small talk, or as the host has marked it.
    pub speaking: MingleBool,
    /// Where it looks.
    pub gaze: MingleGaze,
    /// The place that it uses, waits for or walks to, or 0.
    pub place: MinglePlaceId,
    /// The slot that it holds there, counted from 0, or -1.
    pub slot: i32,
    /// How it holds its body.
    pub posture: MinglePosture,
    /// What holds it up, where its status does not say.
    pub hold_up: MingleHoldUp,
    /// Unused.
    pub padding: u32,
}
growable!(MingleAgentState, up to gaze);

impl From<Pose> for MinglePose {
    #[inline]
    fn from(pose: Pose) -> Self {
        Self {
            agent: pose.agent.to_bits(),
            position: pose.position.into(),
            velocity: pose.velocity.into(),
            wanted_velocity: pose.wanted_velocity.into(),
            facing: pose.facing,
            wanted_facing: pose.wanted_facing,
        }
    }
}

per_agent!(MinglePose from Pose:
    |world, cells| all: world.poses(), copy: world.copy_poses(cells));

per_agent!(MingleAgentState from AgentState:
    |world, cells| all: world.agents(), copy: world.copy_agents(cells));

impl From<AgentState> for MingleAgentState {
    #[inline]
    fn from(state: AgentState) -> Self {
        let mut stuck_reason = MingleStuckReason::NONE;
        let status = match state.status {
            AgentStatus::Underway => MingleAgentStatus::UNDERWAY,
            AgentStatus::WaitingForRoute => MingleAgentStatus::WAITING_FOR_ROUTE,
            AgentStatus::Arrived => MingleAgentStatus::ARRIVED,
            AgentStatus::MakingWay => MingleAgentStatus::MAKING_WAY,
            AgentStatus::Resting => MingleAgentStatus::RESTING,
            AgentStatus::Knocked => MingleAgentStatus::KNOCKED,
            AgentStatus::WaitingForLink => MingleAgentStatus::WAITING_FOR_LINK,
            AgentStatus::OnLink => MingleAgentStatus::ON_LINK,
            AgentStatus::WaitingForPassage => MingleAgentStatus::WAITING_FOR_PASSAGE,
            AgentStatus::Queueing => MingleAgentStatus::QUEUEING,
            AgentStatus::WaitingForSlot => MingleAgentStatus::WAITING_FOR_SLOT,
            AgentStatus::UsingSlot => MingleAgentStatus::USING_SLOT,
            AgentStatus::Seated => MingleAgentStatus::SEATED,
            AgentStatus::Watching => MingleAgentStatus::WATCHING,
            AgentStatus::Reacting => MingleAgentStatus::REACTING,
            AgentStatus::WaitingForLeader => MingleAgentStatus::WAITING_FOR_LEADER,
            AgentStatus::Stuck(reason) => {
                stuck_reason = reason.into();
                MingleAgentStatus::STUCK
            }
            AgentStatus::Idle | _ => MingleAgentStatus::IDLE,
        };
        Self {
            id: state.id.to_bits(),
            tag: state.tag,
            position: state.position.into(),
            velocity: state.velocity.into(),
            wanted_velocity: state.wanted_velocity.into(),
            facing: state.facing,
            wanted_facing: state.wanted_facing,
            radius: state.radius,
            height: state.height,
            target: state.target.into(),
            group: state.group.map_or(0, GroupId::to_bits),
            joining: state.joining.map_or(0, GroupId::to_bits),
            activity: state.activity.into(),
            status,
            stuck_reason,
            speaking: state.speaking.into(),
            gaze: state.gaze.into(),
            place: state.place.map_or(0, PlaceId::to_bits),
            slot: state.slot.map_or(-1, u32::cast_signed),
            posture: state.posture.into(),
            hold_up: state.hold_up.map_or(MingleHoldUp::NONE, Into::into),
            padding: 0,
        }
    }
}

/// Reads one agent's state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_agent(
    world: *const MingleWorld,
    agent: MingleAgentId,
    state: *mut MingleAgentState,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            Out::sized("state", state, item_size)?.set(world.agent(agent.read("agent")?)?)
        })
    }
}

/// Lists every agent's state. Agents keep their order for as long as they live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_agents(
    world: *const MingleWorld,
    states: *mut MingleAgentState,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { MingleAgentState::list_all(world, states, item_size, capacity, count) }
}

/// Lists every agent's pose alone, in the order of `mingle_get_agents` and for less.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_poses(
    world: *const MingleWorld,
    poses: *mut MinglePose,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { MinglePose::list_all(world, poses, item_size, capacity, count) }
}
