//! Whole-world tests of ground, links, zones, changing levels and repeated orders.

#![allow(clippy::disallowed_methods, reason = "tests may use the platform's trigonometry")]

#[path = "../support/snapshot_parts.rs"]
mod snapshot_parts;
#[path = "../support/mod.rs"]
mod support;

mod meshes;

mod changes;
mod gaze;
mod ground;
mod group_orders;
mod groups;
mod links;
mod orders;
mod queries;
mod random_levels;
mod wandering;
mod zones;
