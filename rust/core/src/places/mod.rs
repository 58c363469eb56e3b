//! Places: seats, counters and audiences, whose slots agents claim, use and release.
//!
//! An agent's dealings with one place are a visit. The visits are the only record of who holds what:
//! each slot's holder and each queue are indices over them, so a claim ends with its visit.
//!
//! Each module imports only from those listed before it:
//!
//! - `def`: the public types that define a place.
//! - `context`: the parts of the world that this layer uses.
//! - `layout`: puts slots on the level, and lays out an audience's arcs and a queue's line.
//! - `state`: the places, the visits, and the indices over them.
//! - `dismount`: the slide from a seat back to walkable ground.
//! - `intent`: where each stage of a visit sends its agent.
//! - `visit`: the changes from one stage to the next.
//! - `choice`: which place of a kind an agent goes to.
//! - `queue`: serves a queue, and shuffles it up.
//! - `attraction`: draws passers-by.
//! - `update`: the order of this work within a tick.
//! - `persist`: converts the state to and from a snapshot's stored types, and checks it.

mod attraction;
mod choice;
mod context;
mod def;
mod dismount;
mod intent;
mod layout;
mod persist;
mod queue;
mod state;
mod update;
mod visit;

pub(crate) use choice::seek;
pub(crate) use context::PlacesCtx;
pub use def::{Audience, PlaceDef, SlotDef};
pub(crate) use dismount::{restate_dismount, stand_up};
pub(crate) use intent::restate;
pub use state::PlaceState;
pub(crate) use state::{Place, Places, Purpose, Standstill};
pub(crate) use update::update;
pub(crate) use visit::{accompany, begin, end, finish, remove_agent, remove_place};
