//! Questions about the walls and borders near a point or along a line.
//!
//! A line is tested in plan first. Only a segment that it meets there is asked whether it stands on
//! the line's floor, at the height that the surface has at that place.

use std::ops::Range;

use glam::{DVec2, DVec3, Vec2};

use super::Level;
use super::footing::Foothold;
use crate::base::math::{Bounded, offset, shifted};
use crate::space::ground::FaceId;
use crate::space::walls::{Edge, Girth, Segment, WallKind, clearance_from};

impl Level {
    /// Whether `test` holds for any segment, on any floor, whose bounds meet a rectangle. Segments
    /// come in no fixed order.
    pub(crate) fn any_segment_in(
        &self,
        rectangle: (DVec2, DVec2),
        test: impl FnMut(&Segment) -> bool,
    ) -> bool {
        self.segments.any_in(rectangle, test)
    }

    /// The same for those that may lie within `margin` of a line.
    pub(crate) fn any_segment_near(
        &self,
        line: (DVec2, DVec2),
        margin: f64,
        test: impl FnMut(&Segment) -> bool,
    ) -> bool {
        self.segments.any_near_line(line, margin, test)
    }

    /// Fills `edges` with those within `reach` of a point, relative to it, in a fixed order.
    pub(crate) fn around(&self, point: DVec3, reach: f32, edges: &mut Vec<Edge>) {
        edges.clear();
        self.for_each_near(point, reach, |edge| edges.push(edge));
        edges.sort_unstable_by_key(Edge::order);
    }

    /// Visits the edges within `reach` of a point, relative to it, in no fixed order.
    pub(crate) fn for_each_near(&self, point: DVec3, reach: f32, mut visit: impl FnMut(Edge)) {
        self.visit_near(point.truncate(), reach, |it| it.blocks_at(point.z), |edge, _| visit(edge));
    }

    /// The edges within `reach` of a point in plan, relative to it and in no fixed order. Each comes
    /// with the heights strictly between which it blocks feet.
    pub(crate) fn around_on_any_floor(&self, point: DVec3, reach: f32) -> Vec<(Edge, Range<f32>)> {
        let mut edges = Vec::new();
        let add = |edge, segment: &Segment| edges.push((edge, segment.floors.0..segment.floors.1));
        self.visit_near(point.truncate(), reach, |_| true, add);
        edges
    }

    fn visit_near(
        &self,
        point: DVec2,
        reach: f32,
        is_wanted: impl Fn(&Segment) -> bool,
        mut visit: impl FnMut(Edge, &Segment),
    ) {
        let margin = f64::from(reach) + 1e-3;
        self.segments.any_in((point - margin, point + margin), |segment| {
            if is_wanted(segment) {
                let edge = segment.seen_from(point, reach + 1.0);
                if edge.nearest().length_squared() < reach * reach {
                    visit(edge, segment);
                }
            }
            false
        });
    }

    /// Whether no wall or fence divides two points. Borders and unwalkable ground may lie between.
    pub(crate) fn is_unwalled(&self, from: DVec3, to: DVec3) -> bool {
        let way = offset(from, to);
        let is_wall = |edge: &Edge| !edge.is_border && edge.kind != WallKind::Unwalkable;
        let meets = |edge: &Edge| edge.crossing(way).filter(|_| is_wall(edge));
        !self.any_on_surface(self.start(from), (way, 0.0), meets, |_, _| true)
    }

    /// The way from a point to the nearest wall or border within `reach`.
    pub(crate) fn nearest(&self, point: DVec3, reach: f32) -> Option<Vec2> {
        let rank = |edge: &Edge| (edge.nearest().length().to_bits(), edge.order());
        let mut best: Option<Edge> = None;
        self.for_each_near(point, reach, |edge| {
            if best.is_none_or(|other| rank(&edge) < rank(&other)) {
                best = Some(edge);
            }
        });
        best.map(|edge| edge.nearest())
    }

    /// Whether a body of `radius` fits at a point: on the ground, and clear of every obstacle.
    pub(crate) fn can_stand(&self, point: DVec3, radius: f32) -> bool {
        let feet = match self.foothold_under(point, FaceId::NONE) {
            Some(foothold) => foothold.position,
            None if self.has_ground() => return false,
            None => point,
        };
        let mut is_clear = true;
        self.for_each_near(feet, radius, |edge| {
            is_clear &= edge.nearest().length() >= clearance_from(radius, edge.inset);
        });
        is_clear && !self.is_unwalkable(feet)
    }

    /// Whether a body of `radius` can walk straight toward a point, as far as that point in plan.
    pub(crate) fn can_walk(&self, from: DVec3, to: DVec3, radius: f32) -> bool {
        self.foothold(from, FaceId::NONE).is_some_and(|from| {
            self.follow(from, to.truncate()).has_arrived
                && self.is_clear(from, to, Girth::of(radius))
        })
    }

    /// Whether such a body meets no wall or border on a line that the surface carries.
    pub(crate) fn is_clear(&self, from: Foothold, to: DVec3, girth: Girth) -> bool {
        let way = offset(from.position, to);
        let meets = |edge: &Edge| edge.obstruction(way, girth.clearance_from(edge.inset));
        !self.any_on_surface(from, (way, girth.radius + girth.gap), meets, |_, _| true)
    }

    /// How far a body of `radius` could go in a direction before its centre met a wall, up to
    /// `most`. A border counts as lying as far out as that body may overhang it.
    pub(crate) fn free_run(&self, from: DVec3, direction: Vec2, most: f32, radius: f32) -> f32 {
        let (way, mut run) = (direction * most, most);
        self.any_on_surface(
            self.start(from),
            (way, 0.0),
            |edge| edge.crossing(way),
            |share, edge| {
                run =
                    run.at_most(most * share.abs() + (radius - clearance_from(radius, edge.inset)));
                false
            },
        );
        run
    }

    /// Whether no wall, fence or border divides two points. Unwalkable ground may lie between them.
    pub(crate) fn is_undivided(&self, from: DVec3, to: DVec3) -> bool {
        let way = offset(from, to);
        let meets = |edge: &Edge| edge.crossing(way).filter(|_| edge.kind != WallKind::Unwalkable);
        !self.any_on_surface(self.start(from), (way, 0.0), meets, |_, _| true)
    }

    /// Whether a wall of which `counts` holds lies across a leg that runs straight in space, as those
    /// of a host's route do. Borders are left out, since such a leg may graze or leap them.
    pub(crate) fn blocks_leg(
        &self,
        from: DVec3,
        to: DVec3,
        counts: impl Fn(WallKind) -> bool,
    ) -> bool {
        let way = offset(from, to);
        let meets =
            |edge: &Edge| edge.crossing(way).filter(|_| !edge.is_border && counts(edge.kind));
        let height = |share: f32| from.z + (to.z - from.z) * f64::from(share);
        self.has_walls() && self.any_along((from, way, 0.0), height, meets, |_, _| true)
    }

    /// The start of a line: a point, with the face under it if there is one.
    pub(super) fn start(&self, position: DVec3) -> Foothold {
        (self.foothold_under(position, FaceId::NONE))
            .unwrap_or(Foothold { position, face: FaceId::NONE })
    }

    /// [`Level::any_along`] for a line that follows the surface.
    #[inline]
    pub(super) fn any_on_surface(
        &self,
        from: Foothold,
        (way, margin): (Vec2, f32),
        meets: impl Fn(&Edge) -> Option<f32>,
        visit: impl FnMut(f32, &Edge) -> bool,
    ) -> bool {
        let height = |share: f32| {
            self.follow(from, shifted(from.position, way * share).truncate()).end.position.z
        };
        self.any_along((from.position, way, margin), height, meets, visit)
    }

    /// Whether `visit` holds for any edge that a line meets on its own floor, in no fixed order.
    /// `meets` gives the share of the way at which an edge within `margin` of the line is met.
    #[inline]
    fn any_along(
        &self,
        (from, way, margin): (DVec3, Vec2, f32),
        height: impl Fn(f32) -> f64,
        meets: impl Fn(&Edge) -> Option<f32>,
        mut visit: impl FnMut(f32, &Edge) -> bool,
    ) -> bool {
        let (start, reach) = (from.truncate(), way.length() + margin + 1.0);
        let line = (start, start + way.as_dvec2());
        self.segments.any_near_line(line, f64::from(margin) + 1e-3, |segment| {
            let edge = segment.seen_from(start, reach);
            meets(&edge)
                .is_some_and(|share| segment.blocks_at(height(share)) && visit(share, &edge))
        })
    }
}
