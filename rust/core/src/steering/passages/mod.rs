//! Traffic in doors, gates and corridors.
//!
//! A passage is surveyed when an agent is held up in it, and forgotten once it has been quiet for a
//! while, so open ground and free-flowing doors cost nothing. A few times a second, each known passage
//! takes a census of the agents who are in it or walk toward it. The census decides whose turn it is,
//! if only one fits, and what the passage adds to the cost of a route.

// Each module imports only from those listed above it.
mod census;

mod turns;

mod traffic;

pub(crate) use census::PassageCtx;
pub(crate) use traffic::PassageTraffic;
