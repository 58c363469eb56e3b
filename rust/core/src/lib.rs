//! Social virtual humans for game engines.
//!
//! A [`World`] holds agents, users, conversation groups and walls. The host steps it once a
//! frame, then reads where everybody stands and looks, and what happened.
//!
//! ```
//! use mingle::glam::DVec3;
//! use mingle::{AgentDef, EventKind, GroupDef, SpawnDef, World, WorldDef};
//!
//! let mut world = World::new(&WorldDef::default())?;
//! let (chat, _members) = world.spawn_group(&GroupDef::at(DVec3::ZERO), &SpawnDef::of(3))?;
//! let guest = world.add_agent(&AgentDef::at(DVec3::new(6.0, 0.0, 0.0)))?;
//! world.join_group(guest, chat)?;
//!
//! for _ in 0..600 {
//!     world.step(1.0 / 60.0)?;
//! }
//! let joined = EventKind::Joined { group: chat, agent: guest };
//! assert!(world.drain_events().any(|event| event.kind == joined));
//! # Ok::<(), mingle::Error>(())
//! ```
//!
//! Lengths are metres and times are seconds. Space is right-handed with Z up, and angles are
//! degrees from +x toward +y. A call that returns an [`Error`] has changed nothing.

#![deny(unsafe_code)]

// Each module imports only from those listed above it.
pub mod limits;

mod error;

mod check;
mod ids;
mod math;
mod random;

mod area;
mod clock;
mod lanes;
mod storage;
mod vector_list;

mod sound;

mod tracker;

mod agent;
mod user;

mod event;
mod space;

mod ambient;
mod roll;
mod social;
mod steering;

mod world;

pub use glam;

pub use agent::{AgentDef, Control, Gender, Goal, PoseReport, Routing, StuckReason, Traits};
pub use ambient::{Panorama, PanoramaDef, PanoramaFigure, Sprite};
pub use area::Area;
pub use error::{Error, Result};
pub use event::{Event, EventKind, JoinFailure};
pub use ids::{AgentId, GroupId, UserId, WallId};
pub use social::{
    Dialogue, DialogueStatus, Gaze, GazeTarget, GroupDef, GroupSettings, GroupState, Line,
    SpawnDef, Spawned,
};
pub use space::WallKind;
pub use steering::{Marker, SteeringModel, paper};
pub use user::{Presence, User, UserDef, UserState};
pub use world::{
    Activity, AgentState, AgentStatus, DebugItem, DebugLayer, DebugShape, JobSystem, Pose,
    WallState, World, WorldDef,
};
