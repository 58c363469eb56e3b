//! Questions about straight walks, for those who choose their own way: groups, wanderers and minglers.

use std::ops::ControlFlow;

use glam::{DVec3, Vec2};

use super::Level;
use super::footing::Foothold;
use crate::base::math::{Bounded, distance, offset, shifted};
use crate::space::bounds::Bounds;
use crate::space::ground::FaceId;
use crate::space::outline;
use crate::space::walls::{Edge, Girth, WallKind};

/// Heights that differ by less than this many metres are the same.
const LEVEL: f64 = 1e-3;

impl Level {
    /// Where the surface leads from a point along `way`. The walk stops at a border, but not at a wall.
    pub(crate) fn moved_along(&self, from: DVec3, way: Vec2) -> DVec3 {
        let start = self.foothold(from, FaceId::NONE).unwrap_or_else(|| self.start(from));
        self.follow(start, shifted(from, way).truncate()).end.position
    }

    /// Whether the surface leads straight from a point to within `reach` metres of another.
    pub(crate) fn leads_near(&self, from: DVec3, to: DVec3, reach: f32) -> bool {
        !self.has_ground() || {
            let end = self.moved_along(from, offset(from, to));
            distance(end, to) <= reach && self.is_within_half_storey(end.z, to.z)
        }
    }

    /// Whether a body of `radius` can walk straight to a point, and is then on that point's floor.
    pub(crate) fn can_walk_onto(&self, from: DVec3, to: DVec3, radius: f32) -> bool {
        self.can_walk(from, to, radius)
            && self.foothold(from, FaceId::NONE).is_some_and(|from| self.leads_to(from, to))
    }

    /// Visits the points between which the surface under a line is straight, after the line's start.
    /// Level ground has none, and a step has two.
    pub(crate) fn for_each_bend(&self, from: DVec3, to: DVec3, mut visit: impl FnMut(DVec3)) {
        let Some(start) = self.foothold_under(from, FaceId::NONE) else { return };
        let (line, mut entry, mut visited) = ((from.truncate(), to.truncate()), from, from);
        self.ground.trace(start.face, line.0, line.1, |id, share| {
            let Some(face) = self.ground.face(id) else { return ControlFlow::Break(()) };
            for plan in [entry.truncate(), line.0.lerp(line.1, share)] {
                let next = plan.extend(face.height_at(plan));
                if (next.z - visited.z).abs() > LEVEL {
                    (entry != visited)
                        .then_some(entry)
                        .into_iter()
                        .chain([next])
                        .for_each(&mut visit);
                    visited = next;
                }
                entry = next;
            }
            ControlFlow::Continue(())
        });
    }

    /// How far a body can go in a direction before it touches a wall or a border, up to `most` metres.
    pub(crate) fn clear_run(
        &self,
        from: Foothold,
        direction: Vec2,
        most: f32,
        girth: Girth,
    ) -> f32 {
        let meets = |edge: &Edge| {
            let metres = run_to(edge, direction, girth.clearance_from(edge.inset))?;
            (metres < most).then(|| metres / most)
        };
        let (sweep, mut run) = ((direction * most, girth.radius + girth.gap), most);
        self.any_on_surface(from, sweep, meets, |share, _| {
            run = run.at_most(share * most);
            false
        });
        run
    }

    /// How far a stroll goes in a direction before it enters a zone that is dearer than its start, or
    /// one-way, up to `most` metres. It is 0 against a one-way zone that the stroll starts in.
    pub(crate) fn run_outside_zones(&self, from: DVec3, direction: Vec2, most: f32) -> f32 {
        if self.zones.is_empty() {
            return most;
        }
        let (way, here) = (direction * most, self.zones.rules_at(from));
        let mut run = if here.allow(way.as_dvec2()) { most } else { 0.0 };
        self.zones.for_each_in(&Bounds::of([from, self.moved_along(from, way)]), |_, zone| {
            let is_shunned = zone.cost > here.cost || zone.direction.is_some();
            if is_shunned && !outline::encloses(&zone.outline, from) {
                for (start, end) in zone.sides() {
                    let (start, end) = (offset(from, start), offset(from, end));
                    let side =
                        Edge { start, end, kind: WallKind::Fence, inset: 0.0, is_border: false };
                    run = side.crossing(way).map_or(run, |share| run.at_most(share * most));
                }
            }
        });
        run
    }
}

/// The metres that a disc goes from the origin in a direction before it touches an edge, if it does.
/// A disc that touches the edge already may still leave.
fn run_to(edge: &Edge, direction: Vec2, radius: f32) -> Option<f32> {
    let radius = radius.at_most(edge.nearest().length() - 1e-3).at_least(0.0);
    let to_end = |end: Vec2| {
        let (ahead, miss) = (direction.dot(end), direction.perp_dot(end));
        (ahead > 0.0 && miss.abs() < radius).then(|| ahead - (radius * radius - miss * miss).sqrt())
    };
    let (along, length) = (edge.end - edge.start).normalize_and_length();
    let toward = if along.perp_dot(edge.start) > 0.0 { along.perp() } else { -along.perp() };
    let metres = (toward.dot(edge.start) - radius) / toward.dot(direction);
    let is_side_met = toward.dot(direction) > 0.0
        && metres >= 0.0
        && (0.0..=length).contains(&along.dot(direction * metres - edge.start));
    let runs = [to_end(edge.start), to_end(edge.end), is_side_met.then_some(metres)];
    runs.into_iter().flatten().min_by(f32::total_cmp)
}
