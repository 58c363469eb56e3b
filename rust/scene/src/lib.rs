//! Scenes: RON files that stand in for a game level, and a player that runs them on a
//! [`mingle::World`].
//!
//! ```
//! use mingle_scene::{Player, Scene};
//!
//! let scene = Scene::parse(r#"(agents: [(name: "ada", at: (0, 0), goal: GoTo(to: (3, 0)))])"#)?;
//! let mut player = Player::new(&scene);
//! while !player.is_finished() {
//!     player.tick()?;
//! }
//! let arrival = player.drain_records().next().unwrap();
//! assert_eq!((arrival.event, arrival.agent.as_deref()), ("arrived", Some("ada")));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A scene gives the same bits on every platform. This crate opens no files: see
//! [`Scene::parse_with`] for a scene whose ground is in one.

#![forbid(unsafe_code)]

// Each module imports only from those listed above it.
pub mod limits;

mod error;
mod footing;
mod spelling;

mod roster;

mod file;

mod plan;
mod source;

mod play;
mod scene;

#[cfg(test)]
mod every_field;

pub use error::Error;
pub use plan::GroundFile;
pub use play::{Player, Record};
pub use roster::Named;
pub use scene::Scene;

// These serve the viewer and the playground, and may change in any release.
#[doc(hidden)]
pub use {play::Label, source::edit};
