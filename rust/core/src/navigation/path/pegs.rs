//! The corners of obstacles and zones, which a route can catch on.

use glam::DVec2;

use crate::navigation::geometry::{Line, TOUCHING};
use crate::space::{Bounds, Foothold, Level};

#[derive(Debug, Clone, Copy)]
pub(super) struct Vertex {
    pub point: DVec2,
    /// The other end of a side that ends here.
    other_end: DVec2,
    /// Infinite for a zone, which a body may overhang by any amount.
    pub inset: f32,
    /// The heights between which it concerns a body.
    floors: (f32, f32),
}

impl Vertex {
    /// How far to the left of a line it lies, in metres. If it is on the line, its side decides the
    /// sign. With that on the line too, this is 0.
    pub(super) fn offset_from(&self, line: Line) -> f64 {
        let [own, other] = [self.point, self.other_end].map(|it| line.side_of(it) / line.length());
        match (own.abs() > TOUCHING, other.abs() > TOUCHING) {
            (true, _) => own,
            (false, true) => TOUCHING.copysign(other),
            (false, false) => 0.0,
        }
    }

    pub(super) fn concerns(&self, at: Foothold) -> bool {
        self.floors.0 < at.position.z as f32 && (at.position.z as f32) < self.floors.1
    }

    /// An order that depends on nothing but the vertices.
    pub(super) fn order(&self) -> impl Ord + use<> {
        let numbers =
            [self.point.x, self.point.y, self.inset.into(), self.other_end.x, self.other_end.y];
        numbers.map(f64::to_bits)
    }
}

/// Visits the vertices, on any floor, that may lie within `margin` of a line. They come in no fixed
/// order, and once for each side that ends there.
pub(super) fn for_each_near(level: &Level, line: Line, margin: f64, mut visit: impl FnMut(Vertex)) {
    let mut visit_ends = |from, to, inset, floors| {
        visit(Vertex { point: from, other_end: to, inset, floors });
        visit(Vertex { point: to, other_end: from, inset, floors });
    };
    level.any_segment_near((line.from, line.to), margin, |segment| {
        visit_ends(segment.from, segment.to, segment.inset, segment.floors);
        false
    });
    if !level.zones().is_empty() {
        let column =
            Bounds::of([line.from.extend(f64::MIN), line.to.extend(f64::MAX)]).grown(margin, 0.0);
        level.zones().for_each_in(&column, |_, zone| {
            let Bounds { min, max } = zone.bounds();
            for (from, to) in zone.sides() {
                visit_ends(
                    from.truncate(),
                    to.truncate(),
                    f32::INFINITY,
                    (min.z as f32, max.z as f32),
                );
            }
        });
    }
}
