//! Body language as the host reads it.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::base::ids::AgentId;
use crate::social::GazeTarget;

/// An agent's part in its group's present turn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ConversationRole {
    /// It is in no group, or nobody there speaks.
    #[default]
    None,
    /// It has the turn.
    Speaker,
    /// It is spoken to, and is likely to speak next.
    Addressee,
    /// It listens to a member or a user.
    Listener,
}

/// A moment at which to start an animation.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ExpressionCue {
    /// No cue is in progress.
    #[default]
    None,
    /// A listener nods. [`Expression::nod`] is the same nod as an angle.
    Nod,
    /// A speaker stresses a word with a beat gesture.
    Beat,
    /// It greets somebody who has joined, or the group that it has joined.
    Greeting,
    /// It takes leave of somebody who is leaving, or of the group that it has left.
    Farewell,
}

/// An agent's body language, to be added to its pose and gaze. Every curve is evaluated at the
/// time of the poses, between ticks too.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Expression {
    /// Whose it is.
    pub agent: AgentId,
    /// Its part in the present turn.
    pub role: ConversationRole,
    /// Seconds since that turn began; 0 without a role.
    pub turn_elapsed: f32,
    /// Seconds until that turn ends, if that is known. It is not known for a user's turn, or for a
    /// line without a length.
    pub turn_remaining: Option<f32>,
    /// The latest cue, for as long as its motion lasts.
    pub cue: ExpressionCue,
    /// When the cue began, in seconds since the world began. Start an animation when it changes.
    pub cue_time: f64,
    /// How large the cue's motion should be, from 0 to 1.
    pub cue_strength: f32,
    /// The agent or user that a greeting or farewell is for.
    pub cue_target: GazeTarget,
    /// Degrees to add to the head's pitch. It is from -9 to 0, since a nod goes down.
    pub nod: f32,
    /// A speaker's mouth, from 0 for shut to 1 for an open "ah". It murmurs, or follows the loudness
    /// that the host reports. Use it when no face clip is playing.
    pub mouth_open: f32,
    /// Metres to move the pelvis, forward and to the left, while the feet stay put. It includes the
    /// weight shift, and fades out as the agent walks.
    pub sway: Vec2,
    /// The leg that bears the weight, from -1 for the right to 1 for the left.
    pub weight_shift: f32,
    /// Degrees to turn the shoulders to the left, in a squeeze. It is within ±50.
    pub shoulder_yaw: f32,
}
