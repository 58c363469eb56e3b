//! Where agents look.

use mingle::{Gaze, GazeTarget};

use crate::boundary::{Choice, MingleWorld, change};
use crate::status::MingleStatus;
use crate::values::{MingleAgentId, MingleUserId, MingleVec3};

/// What an agent looks at.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleGazeTarget(pub u32);

impl MingleGazeTarget {
    /// Nothing in particular: the way ahead, or off to one side.
    pub const NOTHING: MingleGazeTarget = MingleGazeTarget(0);
    /// Another agent's eyes.
    pub const AGENT: MingleGazeTarget = MingleGazeTarget(1);
    /// A user's eyes.
    pub const USER: MingleGazeTarget = MingleGazeTarget(2);
    /// A fixed point.
    pub const POINT: MingleGazeTarget = MingleGazeTarget(3);
}

/// Where an agent looks, and how the turn is shared out. Angles are degrees, to the left and up,
/// each relative to the part below it: the torso to the body's facing, the head to the torso, and
/// the eyes to the head.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleGaze {
    /// The point that it looks at, or turns toward, in the world.
    pub point: MingleVec3,
    /// The agent or user that it looks at, or 0.
    pub target_id: u64,
    /// What it looks at.
    pub target: MingleGazeTarget,
    /// Within 30 degrees either way.
    pub torso_yaw: f32,
    /// Within 70 degrees either way.
    pub head_yaw: f32,
    /// Within 40 degrees either way.
    pub head_pitch: f32,
    /// Within 45 degrees either way.
    pub eye_yaw: f32,
    /// Within 30 degrees either way.
    pub eye_pitch: f32,
    /// From 0 for open eyes to 1 for closed.
    pub blink: f32,
    /// Unused.
    pub padding: u32,
}

/// A target's kind, and its id or 0.
#[inline]
pub(crate) fn split_target(target: GazeTarget) -> (MingleGazeTarget, u64) {
    match target {
        GazeTarget::Agent(agent) => (MingleGazeTarget::AGENT, agent.to_bits()),
        GazeTarget::User(user) => (MingleGazeTarget::USER, user.to_bits()),
        GazeTarget::Point(_) => (MingleGazeTarget::POINT, 0),
        GazeTarget::Nothing | _ => (MingleGazeTarget::NOTHING, 0),
    }
}

impl From<Gaze> for MingleGaze {
    #[inline]
    fn from(gaze: Gaze) -> Self {
        let (target, target_id) = split_target(gaze.target);
        Self {
            point: gaze.point.into(),
            target_id,
            target,
            torso_yaw: gaze.torso_yaw,
            head_yaw: gaze.head_yaw,
            head_pitch: gaze.head_pitch,
            eye_yaw: gaze.eye_yaw,
            eye_pitch: gaze.eye_pitch,
            blink: gaze.blink,
            padding: 0,
        }
    }
}

/// Makes an agent look at another until `mingle_stop_gazing`, or until the other is removed. While
/// a wall hides the target, the agent looks ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_gaze_at_agent(
    world: *mut MingleWorld,
    agent: MingleAgentId,
    target: MingleAgentId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            Ok(world.gaze_at(agent.read("agent")?, GazeTarget::Agent(target.read("target")?))?)
        })
    }
}

/// Like `mingle_gaze_at_agent`, for a user.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_gaze_at_user(
    world: *mut MingleWorld,
    agent: MingleAgentId,
    target: MingleUserId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            Ok(world.gaze_at(agent.read("agent")?, GazeTarget::User(target.read("target")?))?)
        })
    }
}

/// Like `mingle_gaze_at_agent`, for a fixed point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_gaze_at_point(
    world: *mut MingleWorld,
    agent: MingleAgentId,
    point: MingleVec3,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            Ok(world.gaze_at(agent.read("agent")?, GazeTarget::Point(point.into()))?)
        })
    }
}

/// Makes an agent look at nobody until `mingle_stop_gazing`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_gaze_at_nothing(
    world: *mut MingleWorld,
    agent: MingleAgentId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.gaze_at(agent.read("agent")?, GazeTarget::Nothing)?)) }
}

/// Lets an agent choose where to look again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_stop_gazing(
    world: *mut MingleWorld,
    agent: MingleAgentId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.stop_gazing(agent.read("agent")?)?)) }
}
