//! Body language: conversational roles, nods, gestures, a murmuring mouth, posture, and the
//! predicted trajectory. This layer reads the others and changes nothing of theirs.
//!
//! A tick only plans: it records when a nod, a gesture or a fade starts. The curves are evaluated
//! when the host reads them, so they are smooth at any frame rate. Times are seconds since the world
//! began. A world has none of this state until the host turns the layer on.
//!
//! Each module imports only from those listed before it:
//!
//! - `output`: the public types.
//! - `curves`: fades, waves and hashes that are cheap to evaluate.
//! - `nod`, `gesture`, `mouth`, `posture`: one motion each, as planned and as evaluated.
//! - `performer`: all of one agent's motions.
//! - `context`: the borrows that the behaviour is given.
//! - `squeeze`: how far a walker turns its shoulders.
//! - `backchannel`: which listeners nod.
//! - `greetings`: who greets whom, as a group's company changes.
//! - `loudness`: finds the peaks and pauses in the loudness that the host reports.
//! - `speech`: the pauses and beats of one turn.
//! - `watch`: notices which groups' conversations need a review.
//! - `conversation`: follows one group's turns.
//! - `layer`: the layer's state, and the order of its work within a tick.
//! - `trajectory`: the prediction for motion matching, which needs no state.

mod backchannel;
mod context;
mod conversation;
mod curves;
mod gesture;
mod greetings;
mod layer;
mod loudness;
mod mouth;
mod nod;
mod output;
mod performer;
mod posture;
mod speech;
mod squeeze;
mod trajectory;
mod watch;

pub(crate) use context::ExpressionCtx;
pub(crate) use layer::ExpressionLayer;
pub use output::{ConversationRole, Expression, ExpressionCue};
pub(crate) use trajectory::{Course, predict};
pub use trajectory::{Trajectory, TrajectoryPoint};
