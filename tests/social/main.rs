//! Whole-world tests of groups, gaze, dialogue and background life. With `--nocapture` they print
//! the figures that the docs quote.

#[path = "../support/mod.rs"]
mod support;

#[path = "../support/snapshot_parts.rs"]
mod snapshot_parts;

mod heap;
mod setting;

mod body_language;
mod dialogue;
mod directing;
mod formation;
mod gaze;
mod membership;
mod mingling;
mod obstructed_centres;
mod orders;
mod panorama;
mod places;
mod posture;
mod random_calls;
mod small_talk;
mod traits;
mod trajectories;
mod users;
mod walking_together;
mod wandering;
