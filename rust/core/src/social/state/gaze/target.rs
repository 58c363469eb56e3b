//! Gaze as the host sets and reads it.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::base::ids::{AgentId, UserId};

/// What an agent looks at.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GazeTarget {
    /// Nothing in particular: the way ahead, or off to one side.
    #[default]
    Nothing,
    /// Another agent's eyes.
    Agent(AgentId),
    /// A user's eyes.
    User(UserId),
    /// A fixed point.
    Point(DVec3),
}

/// Where an agent looks, and how the turn is shared out. Angles are degrees, to the left and up,
/// each relative to the part below it: the torso to the body's facing, the head to the torso, and
/// the eyes to the head.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct Gaze {
    /// What the agent looks at.
    pub target: GazeTarget,
    /// The point that the agent looks at, or turns toward, in the world.
    pub point: DVec3,
    /// Within ±30°.
    pub torso_yaw: f32,
    /// Within ±70°.
    pub head_yaw: f32,
    /// Within ±40°.
    pub head_pitch: f32,
    /// Within ±45°.
    pub eye_yaw: f32,
    /// Within ±30°.
    pub eye_pitch: f32,
    /// From 0 for open eyes to 1 for closed.
    pub blink: f32,
}
