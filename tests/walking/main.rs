//! Whole-world tests of walking.

#![allow(clippy::disallowed_methods, reason = "tests may use the platform's trigonometry")]

#[path = "../support/mod.rs"]
mod support;

mod alone;
mod handover;
mod hosts;
mod meeting;
mod passages;
mod personality;
mod precedence;
mod rig;
mod rooms;
mod standing;
mod walls;
