//! Orders that unfold over time: following, fleeing, reacting to a stimulus, routines, and the
//! sources that add agents. This layer sets intents, and asks the world for all else by notices.
//!
//! Each module imports only from those listed before it:
//!
//! - `context`: the parts of the world that this layer uses.
//! - `arrival`: holds back an arrival until the agent faces the way that it was told to.
//! - `flight`: chooses where to flee to.
//! - `stimulus`: each agent's reaction to a stimulus.
//! - `addressing`: makes a stimulus of the speech of a user.
//! - `stations`: where a follower walks, beside or behind its leader.
//! - `following`: who follows whom, and keeps them with their leaders.
//! - `routine`: lists of goals, and each agent's position in one.
//! - `source`: when and where a source adds agents.
//! - `state`: the root, which holds all of these.
//! - `persist`: converts them to and from a snapshot's stored types.

mod addressing;
mod arrival;
mod context;
mod flight;
mod following;
mod persist;
mod routine;
mod source;
mod state;
mod stations;
mod stimulus;

pub(crate) use context::DirectingCtx;
pub(crate) use flight::{flee_from, is_safe};
pub use routine::{RoutineDef, RoutineStep};
pub(crate) use source::Source;
pub use source::{SourceDef, SourceState};
pub(crate) use state::Directing;
pub use stimulus::{Response, StimulusDef};
