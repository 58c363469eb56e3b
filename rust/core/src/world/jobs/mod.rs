//! Runs a tick's parallel phases on the caller, the world's thread pool or the host's job system.

mod pool;
mod workers;

pub use workers::JobSystem;
pub(super) use workers::{Team, Workers};
