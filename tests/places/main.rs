//! Whole-world tests of places, routines, sources, following, fleeing and stimuli.

#![allow(clippy::disallowed_methods, reason = "tests may use the platform's trigonometry")]

#[path = "../support/snapshot_parts.rs"]
mod snapshot_parts;
#[path = "../support/mod.rs"]
mod support;

mod furniture;

mod audiences;
mod following;
mod queues;
mod refusals;
mod routines;
mod seats;
mod snapshots;
mod sources;
mod stimuli;
mod traits;
mod users;
