//! Background life: wandering, the drive that runs down, and the panorama. It states intents, and
//! leaves the walking to steering.

mod drive;
mod encounter;
mod legs;
mod roamer;
mod wander;

pub(crate) use roamer::{Pause, Roamer, Street};
