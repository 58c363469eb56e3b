//! Background life: agents who wander, tire and rest. This layer sets intents, and steering does
//! the walking.
//!
//! Each module imports only from those listed before it:
//!
//! - `context`: the parts of the world that this layer reads.
//! - `encounter`: detects whom a wanderer is about to meet, or has bumped into.
//! - `stamina`: the cycle of walking and resting.
//! - `wander_path`: chooses each straight leg of a wanderer's path.
//! - `wander`: decides when a wanderer needs a new leg, or must pause.
//! - `roamer`: one agent's ambient state, and its update for a tick.
//! - `persist`: converts that state to and from a snapshot's stored types.

mod context;
mod encounter;
mod persist;
mod roamer;
mod stamina;
mod wander;
mod wander_path;

pub(crate) use context::AmbientCtx;
pub(crate) use roamer::{Pause, Roamer};
