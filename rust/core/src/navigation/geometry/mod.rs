//! Plane geometry.

mod line;
mod polygon;

pub(super) use line::Line;
pub(super) use polygon::{INNER, Polygon, Splitter};

/// Two things nearer than this, in metres, touch. It is far above the rounding error anywhere in a world.
pub(super) const TOUCHING: f64 = 1e-7;
/// Two points nearer than this, in metres, are one that was worked out in two ways.
pub(super) const SAME_PLACE: f64 = 1e-6;
