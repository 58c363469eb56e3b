//! Social virtual humans for game engines.
//!
//! A [`World`] holds agents, users, conversation groups and a level. The host steps it once a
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
mod snapshot;

mod base;

mod storage;

mod agent;

mod event;
mod panorama;
mod space;

mod navigation;

mod ambient;
mod directing;
mod places;
mod social;
mod steering;

mod expression;

mod world;

pub use glam;

pub use agent::{
    Activity, AgentDef, Area, Control, Gender, Goal, Leader, OrderOutcome, PoseReport, Posture,
    Presence, Routing, StuckReason, Traits, User, UserDef, UserState,
};
pub use base::error::{Error, Result};
pub use base::float_mode::with_default_float_mode;
pub use base::ids::{
    AgentId, GroundId, GroupId, LinkId, PlaceId, RoutineId, SourceId, UserId, WallId, ZoneId,
};
pub use base::limits;
pub use base::time_range::TimeRange;
pub use directing::{Response, RoutineDef, RoutineStep, SourceDef, SourceState, StimulusDef};
pub use event::{Event, EventKind, JoinFailure, UseFailure};
pub use expression::{ConversationRole, Expression, ExpressionCue, Trajectory, TrajectoryPoint};
pub use panorama::{Panorama, PanoramaDef, PanoramaFigure, Sprite};
pub use places::{Audience, PlaceDef, PlaceState, SlotDef};
pub use social::{
    Addressee, Dialogue, DialogueStatus, Gaze, GazeTarget, GroupDef, GroupSettings, GroupState,
    Line, SpawnDef, Spawned,
};
pub use space::{GroundDef, LinkDef, WallKind, ZoneDef};
pub use steering::{Marker, PassingSide, SteeringModel, paper};
pub use world::{
    AgentState, AgentStatus, DebugItem, DebugLayer, DebugShape, FoundRoute, HoldUp, JobSystem,
    Pose, RayEnd, WallState, World, WorldDef,
};
