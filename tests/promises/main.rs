//! Whole-world tests of what Mingle promises a host: the same bits, whole snapshots, refusals that
//! change nothing, and costs that follow the agents.

#[path = "../support/snapshot_parts.rs"]
mod snapshot_parts;
#[path = "../support/mod.rs"]
mod support;

mod costs;
mod extremes;
mod refusals;
mod sameness;
mod snapshots;
mod town;
