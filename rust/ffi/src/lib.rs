//! The C ABI of [Mingle](mingle). `include/mingle.h` is generated from this crate, so the comments
//! on public items are written for C readers. The header is what later releases keep: from Rust,
//! use [`mingle`] itself, since the structs here gain fields.
//!
//! # Safety
//!
//! Every function has the same *pointer contract*: each pointer, in an argument or in a struct, is
//! null or valid for the type and count that go with it; an output overlaps no other argument; text
//! ends in a zero; and a world, clip or lip-sync came from this library and has not been destroyed.
//! Everything else is checked.

#![expect(clippy::missing_safety_doc, reason = "the contract is the same for all, and is above")]
#![warn(clippy::wildcard_enum_match_arm, reason = "a new variant in the core needs a value here")]

// The header declares functions in this order. Each module imports only from those above it.
mod status;

mod boundary;

mod limits;
mod values;
mod version;

mod world;

mod jobs;
mod snapshot;

mod goal;

mod agent_def;
mod gaze;

mod agent_state;
mod agents;
mod expression;
mod routes;
mod trajectory;

mod users;

mod group_def;

mod dialogue;

mod group_state;
mod groups;
mod spawn;

mod place_def;

mod places;
mod routines;
mod sources;
mod stimulus;

mod orders;

mod event;
mod events;

mod ground;
mod links;
mod queries;
mod walls;
mod zones;

mod debug;
mod panorama;
mod paper;

mod face_shapes;

mod face_clip;
mod lip_sync;

#[cfg(test)]
mod every_field;

pub use agent_def::*;
pub use agent_state::*;
pub use agents::*;
pub use boundary::MingleWorld;
pub use debug::*;
pub use dialogue::*;
pub use event::*;
pub use events::*;
pub use expression::*;
pub use face_clip::*;
pub use face_shapes::*;
pub use gaze::*;
pub use goal::*;
pub use ground::*;
pub use group_def::*;
pub use group_state::*;
pub use groups::*;
pub use jobs::*;
pub use limits::*;
pub use links::*;
pub use lip_sync::*;
pub use orders::*;
pub use panorama::*;
pub use paper::*;
pub use place_def::*;
pub use places::*;
pub use queries::*;
pub use routes::*;
pub use routines::*;
pub use snapshot::*;
pub use sources::*;
pub use spawn::*;
pub use status::*;
pub use stimulus::*;
pub use trajectory::*;
pub use users::*;
pub use values::*;
pub use version::*;
pub use walls::*;
pub use world::*;
pub use zones::*;
