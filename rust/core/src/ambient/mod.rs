//! Background life: wandering, the drive that runs down, and the panorama. It states intents, and
//! leaves the walking to steering.

mod drive;
mod encounter;
mod legs;
mod panorama;
mod roamer;
mod wander;

pub use panorama::{Panorama, PanoramaDef, PanoramaFigure, Sprite};
pub(crate) use roamer::{Pause, Roamer, Street};
