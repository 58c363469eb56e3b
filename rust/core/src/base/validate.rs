//! Bounds on the values in a restored world. A checksum catches damage; these, through each
//! layer's `is_valid`, catch a snapshot that was made wrong, before it can hang or panic a tick.

use std::f32::consts::PI;

use glam::{DVec3, Vec2};

use super::clock::Tick;
use super::limits;

/// Bodies can be pushed, and slots laid, a little beyond the coordinates that a host may give.
pub(crate) fn position(point: DVec3) -> bool {
    point.abs().cmple(DVec3::splat(2.0 * limits::COORDINATE.end())).all()
}

/// A length, a speed, a share or a number of seconds.
pub(crate) fn number(value: f32) -> bool {
    value.abs() <= 1e12
}

/// A velocity, a direction or a short offset.
pub(crate) fn vector(value: Vec2) -> bool {
    value.abs().cmple(Vec2::splat(1e3)).all()
}

/// In radians.
pub(crate) fn angle(value: f32) -> bool {
    value.abs() <= PI + 1e-3
}

/// Far beyond any real run, and far from overflowing.
pub(crate) fn tick(tick: Tick) -> bool {
    tick < 1 << 48
}
