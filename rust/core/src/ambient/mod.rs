//! Background life: wandering, the drive that runs down, and the panorama. It states intents, and
//! leaves the walking to steering.

mod context;
mod encounter;
mod roamer;
mod stamina;
mod wander;
mod wander_path;

pub(crate) use context::AmbientCtx;
pub(crate) use roamer::{Pause, Roamer};
