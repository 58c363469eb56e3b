//! Body language: roles, nods, gestures, a murmuring mouth and posture.

use mingle::{ConversationRole, Expression, ExpressionCue};

use crate::boundary::{Choice, MingleWorld, Out, change, choice, growable, inspect, per_agent};
use crate::gaze::{MingleGazeTarget, split_target};
use crate::status::MingleStatus;
use crate::values::{MingleAgentId, MingleBool, MingleVec2};

/// An agent's part in its group's present turn.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleConversationRole(pub u32);

impl MingleConversationRole {
    /// It is in no group, or nobody there speaks.
    pub const NONE: MingleConversationRole = MingleConversationRole(0);
    /// It has the turn.
    pub const SPEAKER: MingleConversationRole = MingleConversationRole(1);
    /// It is spoken to, and is likely to speak next.
    pub const ADDRESSEE: MingleConversationRole = MingleConversationRole(2);
    /// It listens to a member or a user.
    pub const LISTENER: MingleConversationRole = MingleConversationRole(3);
}
choice!(MingleConversationRole for ConversationRole:
    NONE = None, SPEAKER = Speaker, ADDRESSEE = Addressee, LISTENER = Listener);

/// A moment at which to start an animation.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleExpressionCue(pub u32);

impl MingleExpressionCue {
    /// No cue is in progress.
    pub const NONE: MingleExpressionCue = MingleExpressionCue(0);
    /// A listener nods. The field `nod` is the same nod as an angle.
    pub const NOD: MingleExpressionCue = MingleExpressionCue(1);
    /// A speaker stresses a word with a beat gesture.
    pub const BEAT: MingleExpressionCue = MingleExpressionCue(2);
    /// It greets somebody who has joined, or the group that it has joined.
    pub const GREETING: MingleExpressionCue = MingleExpressionCue(3);
    /// It takes leave of somebody who is leaving, or of the group that it has left.
    pub const FAREWELL: MingleExpressionCue = MingleExpressionCue(4);
}
choice!(MingleExpressionCue for ExpressionCue:
    NONE = None, NOD = Nod, BEAT = Beat, GREETING = Greeting, FAREWELL = Farewell);

/// An agent's body language, to be added to its pose and gaze. Every curve is evaluated at the
/// time of the poses, between ticks too.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleExpression {
    /// Whose it is.
    pub agent: MingleAgentId,
    /// When the cue began, in seconds since the world began. Start an animation when it changes.
    pub cue_time: f64,
    /// The agent or user that a greeting or farewell is for, or 0.
    pub cue_target_id: u64,
    /// Which of the two that is.
    pub cue_target: MingleGazeTarget,
    /// The latest cue, for as long as its motion lasts.
    pub cue: MingleExpressionCue,
    /// How large the cue's motion should be, from 0 to 1.
    pub cue_strength: f32,
    /// Its part in the present turn.
    pub role: MingleConversationRole,
    /// Seconds since that turn began; 0 without a role.
    pub turn_elapsed: f32,
    /// Seconds until that turn ends. It is -1 without a role, for a user's turn, and for a line
    /// without a length.
    pub turn_remaining: f32,
    /// Degrees to add to the head's pitch. It is from -9 to 0, since a nod goes down.
    pub nod: f32,
    /// A speaker's mouth, from 0 for shut to 1 for an open "ah". It murmurs, or follows the loudness
    /// that the host reports. Use it when no face clip is playing.
    pub mouth_open: f32,
    /// Metres to move the pelvis, forward (x) and to the left (y), while the feet stay put. It
    /// includes the weight shift, and fades out as the agent walks.
    pub sway: MingleVec2,
    /// The leg that bears the weight, from -1 for the right to 1 for the left.
    pub weight_shift: f32,
    /// Degrees to turn the shoulders to the left, in a squeeze. It is within 50 either way.
    pub shoulder_yaw: f32,
}
growable!(MingleExpression, up to shoulder_yaw);

impl From<Expression> for MingleExpression {
    #[inline]
    fn from(expression: Expression) -> Self {
        let (cue_target, cue_target_id) = split_target(expression.cue_target);
        Self {
            agent: expression.agent.to_bits(),
            cue_time: expression.cue_time,
            cue_target_id,
            cue_target,
            cue: expression.cue.into(),
            cue_strength: expression.cue_strength,
            role: expression.role.into(),
            turn_elapsed: expression.turn_elapsed,
            turn_remaining: expression.turn_remaining.unwrap_or(-1.0),
            nod: expression.nod,
            mouth_open: expression.mouth_open,
            sway: expression.sway.into(),
            weight_shift: expression.weight_shift,
            shoulder_yaw: expression.shoulder_yaw,
        }
    }
}

per_agent!(MingleExpression from Expression:
    |world, cells| all: world.expressions()?, copy: world.copy_expressions(cells).unwrap_or(0));

/// Turns body language on or off. It is off in a new world, where it costs no time or memory. It
/// never changes where anybody walks or looks, or any event.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_expression_enabled(
    world: *mut MingleWorld,
    is_enabled: MingleBool,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            is_enabled.read("is_enabled").map(|it| world.set_expression_enabled(it))
        })
    }
}

/// Says whether body language is on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_is_expression_enabled(
    world: *const MingleWorld,
    is_enabled: *mut MingleBool,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            Out::new("is_enabled", is_enabled)?.set(world.is_expression_enabled())
        })
    }
}

/// Gives one agent's body language, which must be on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_expression(
    world: *const MingleWorld,
    agent: MingleAgentId,
    expression: *mut MingleExpression,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            Out::sized("expression", expression, item_size)?
                .set(world.expression(agent.read("agent")?)?)
        })
    }
}

/// Lists every agent's body language, which must be on, in the order of `mingle_get_agents`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_expressions(
    world: *const MingleWorld,
    expressions: *mut MingleExpression,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { MingleExpression::list_all(world, expressions, item_size, capacity, count) }
}

/// Reports how loud a speaker's sound is now, from 0 to 1 on any linear scale, such as its RMS.
/// While reports come at least twice a second, beats fall on the sound's peaks, nods in its pauses,
/// and the mouth follows it. A report for an agent that does not have the turn does nothing,
/// because a sound can outlast its line. Body language must be on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_report_loudness(
    world: *mut MingleWorld,
    agent: MingleAgentId,
    loudness: f32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.report_loudness(agent.read("agent")?, loudness)?)) }
}
