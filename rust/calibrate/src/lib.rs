//! Measures how Mingle's default model walks, and compares it with real people.
//!
//! A [`Scene`](scene::Scene) draws a layout for each seed, plays it through Mingle's public API,
//! and takes its measures from the tracks. `docs/calibration.md` is the manual.

// Each module imports only from those listed above it.
pub mod layout;
pub mod random;
pub mod target;
pub mod tracks;

pub mod play;

pub mod export;
pub mod measures;
pub mod report;

pub mod scene;

pub mod scenes;

pub mod fit;
pub mod recordings;
