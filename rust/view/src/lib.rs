//! What the replay viewer and the playground draw.
//!
//! A frame is a few tables of numbers, filled from a playing scene by a [`Camera`]. The playground
//! takes one for each picture; a [`Recorder`] keeps many, and packs them into one HTML file with
//! the viewer in `web/`. This crate serves those two, and promises nothing to others.

#![forbid(unsafe_code)]

mod camera;
mod colours;
mod fixtures;
mod replay;
mod tables;

pub use camera::{Camera, Frame};
pub use replay::{Backdrop, Recorder};
pub use tables::{Caption, Legend};
