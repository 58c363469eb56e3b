//! Whole-world tests of walking.

#[path = "../support/mod.rs"]
mod support;

mod alone;
mod hosts;
mod meeting;
mod personality;
mod rooms;
mod standing;
mod walls;
