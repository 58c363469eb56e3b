//! What must hold of Mingle whatever the input. Each check takes any bytes, and panics if Mingle is
//! at fault. The tests here give them seeded bytes, and tests/fuzz gives them a fuzzer's.
//!
//! With `MINGLE_TRACE` set, a check prints what it draws from the bytes, and each call.

mod draw;
mod host;
#[path = "../../support/snapshot_parts.rs"]
mod snapshot_parts;

mod calls;
mod faces;
mod levels;
mod scenes;
mod snapshots;

#[cfg(test)]
mod limits;
#[cfg(test)]
mod tests;

pub use calls::{check_calls, check_calls_in_a_crowd};
pub use faces::{check_edited_face_file, check_face_file, check_sound};
pub use levels::{check_bake, check_edited_level, check_level_file};
pub use scenes::{check_edited_scene, check_scene};
pub use snapshots::check_edited_snapshot;

/// How Mingle took what a check gave it. A run in which either count stays 0 has shown little.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    /// Inputs or calls that succeeded.
    pub accepted: usize,
    /// Those that got an error.
    pub refused: usize,
}

impl Tally {
    fn of(is_accepted: bool) -> Self {
        Self { accepted: is_accepted.into(), refused: (!is_accepted).into() }
    }

    fn add(&mut self, other: Self) {
        self.accepted += other.accepted;
        self.refused += other.refused;
    }
}
