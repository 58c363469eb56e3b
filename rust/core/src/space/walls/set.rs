//! The walls of a world, and the queries on them.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use glam::{DVec2, DVec3, Vec2};
use rstar::{AABB, RTree, RTreeNode, RTreeObject};
use serde::{Deserialize, Serialize};

use super::kind::WallKind;
use super::segment::{Edge, Segment};
use crate::base::check;
use crate::base::error::Result;
use crate::base::ids::WallId;
use crate::base::limits;
use crate::base::math::{Bounded, offset, shifted};
use crate::storage::Arena;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Wall {
    pub(super) kind: WallKind,
    pub(super) points: Vec<DVec3>,
}

impl Wall {
    fn segment_count(&self) -> usize {
        self.points.len() - usize::from(self.kind != WallKind::Unwalkable)
    }

    fn segments(&self, id: WallId) -> impl Iterator<Item = Segment> {
        let ends = self.points.iter().zip(self.points.iter().cycle().skip(1));
        let segments = (0..).zip(ends).take(self.segment_count());
        segments.map(move |(index, (&from, &to))| Segment {
            from,
            to,
            kind: self.kind,
            rank: (id, index),
        })
    }

    fn patch(&self, id: WallId) -> Option<(WallId, (DVec2, DVec2))> {
        let points = self.points.iter().map(|point| point.truncate());
        let bounds = points
            .fold((DVec2::MAX, DVec2::MIN), |(min, max), point| (min.min(point), max.max(point)));
        (self.kind == WallKind::Unwalkable).then_some((id, bounds))
    }

    fn encloses(&self, id: WallId, point: DVec3) -> bool {
        let lies_east = |segment: &Segment| {
            let (start, end) = ((segment.from - point).truncate(), (segment.to - point).truncate());
            (start.y > 0.0) != (end.y > 0.0) && (start.perp_dot(end) > 0.0) == (end.y > start.y)
        };
        self.kind == WallKind::Unwalkable
            && self.segments(id).filter(lies_east).count() % 2 == 1
            && self.segments(id).any(|segment| segment.reaches_floor_of(point))
    }
}

fn check_points(kind: WallKind, points: &[DVec3]) -> Result<()> {
    let least = if kind == WallKind::Unwalkable { 3 } else { 2 };
    check::path("points", points, least, limits::WALL_SEGMENTS + 1)
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Walls {
    pub(super) walls: Arena<WallId, Wall>,
    /// Counts changes, so that whatever was worked out from the walls can tell that it is stale.
    pub(super) version: u32,
    #[serde(skip)]
    pub(super) tree: RTree<Segment>,
    /// The bounds of each patch of unwalkable ground.
    #[serde(skip)]
    pub(super) patches: BTreeMap<WallId, (DVec2, DVec2)>,
}

impl Walls {
    pub(crate) fn add(&mut self, kind: WallKind, points: &[DVec3]) -> Result<WallId> {
        check_points(kind, points)?;
        let wall = Wall { kind, points: points.to_vec() };
        check::at_most(
            "wall segments",
            self.tree.size() + wall.segment_count(),
            limits::WALL_SEGMENTS,
        )?;
        let id = self.walls.insert(wall);
        self.walls[id].segments(id).for_each(|segment| self.tree.insert(segment));
        self.patches.extend(self.walls[id].patch(id));
        self.version = self.version.wrapping_add(1);
        Ok(id)
    }

    pub(crate) fn remove(&mut self, id: WallId) -> Result<()> {
        let wall = self.walls.remove(id)?;
        for segment in wall.segments(id) {
            self.tree.remove(&segment);
        }
        self.patches.remove(&id);
        self.version = self.version.wrapping_add(1);
        Ok(())
    }

    /// Checks restored walls, as adding them would.
    pub(crate) fn check(&self) -> Result<()> {
        self.walls.check_ids()?;
        self.walls.iter().try_for_each(|(_, wall)| check_points(wall.kind, &wall.points))?;
        check::at_most("wall segments", self.segments().count(), limits::WALL_SEGMENTS)
    }

    /// Rebuilds what a snapshot leaves out.
    pub(crate) fn reindex(&mut self) {
        self.tree = RTree::bulk_load(self.segments().collect());
        self.patches = self.walls.iter().filter_map(|(id, wall)| wall.patch(id)).collect();
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (WallId, WallKind, &[DVec3])> {
        self.walls.iter().map(|(id, wall)| (id, wall.kind, wall.points.as_slice()))
    }

    pub(crate) fn segments(&self) -> impl Iterator<Item = Segment> {
        self.walls.iter().flat_map(|(id, wall)| wall.segments(id))
    }

    /// The segments whose bounds meet a square, on any floor and in no fixed order.
    pub(super) fn segments_in_square(
        &self,
        centre: DVec2,
        half_side: f64,
    ) -> impl Iterator<Item = &Segment> {
        let square = AABB::from_corners((centre - half_side).into(), (centre + half_side).into());
        self.tree.locate_in_envelope_intersecting(square)
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.segment_count() == 0
    }

    #[inline]
    pub(super) fn segment_count(&self) -> usize {
        self.tree.size()
    }

    #[inline]
    pub(crate) fn version(&self) -> u32 {
        self.version
    }

    /// Fills `edges` with those within `reach` of a point, relative to it, in a fixed order.
    pub(crate) fn around(&self, point: DVec3, reach: f32, edges: &mut Vec<Edge>) {
        edges.clear();
        self.for_each_near(point, reach, |edge| edges.push(edge));
        edges.sort_unstable_by_key(|edge| edge.rank);
    }

    /// Visits the edges within `reach` of a point, relative to it, in no fixed order.
    pub(crate) fn for_each_near(&self, point: DVec3, reach: f32, mut visit: impl FnMut(Edge)) {
        self.any_along(point, Vec2::ZERO, reach, |edge| {
            if edge.nearest().length_squared() < reach * reach {
                visit(edge);
            }
            false
        });
    }

    /// Whether no solid wall hides one point from another.
    pub(crate) fn can_see(&self, from: DVec3, to: DVec3) -> bool {
        !self.is_crossed(from, to, |kind| kind == WallKind::Solid)
    }

    /// Whether no wall or fence divides two points. Unwalkable ground may lie between them.
    pub(crate) fn is_undivided(&self, from: DVec3, to: DVec3) -> bool {
        !self.is_crossed(from, to, |kind| kind != WallKind::Unwalkable)
    }

    /// Whether a body of `radius` can walk straight from one point to another.
    pub(crate) fn can_walk(&self, from: DVec3, to: DVec3, radius: f32) -> bool {
        let way = offset(from, to);
        !self.any_along(from, way, radius, |edge| edge.obstructs(way, radius))
    }

    /// How far a point can go in a direction before it meets a wall, up to `most`.
    pub(crate) fn free_run(&self, from: DVec3, direction: Vec2, most: f32) -> f32 {
        let mut share = 1.0_f32;
        self.any_along(from, direction * most, 0.0, |edge| {
            share = share.at_most(edge.crossing(direction * most).unwrap_or(1.0).abs());
            false
        });
        most * share
    }

    /// The way from a point to the nearest wall within `reach`.
    pub(crate) fn nearest(&self, point: DVec3, reach: f32) -> Option<Vec2> {
        let mut best: Option<(f32, Edge)> = None;
        self.for_each_near(point, reach, |edge| {
            let distance = edge.nearest().length();
            if best.is_none_or(|(least, other)| (distance, edge.rank) < (least, other.rank)) {
                best = Some((distance, edge));
            }
        });
        best.map(|(_, edge)| edge.nearest())
    }

    /// Whether a body of `radius` fits at a point.
    pub(crate) fn can_stand(&self, point: DVec3, radius: f32) -> bool {
        self.nearest(point, radius).is_none() && self.way_off_unwalkable(point, radius).is_none()
    }

    /// Whether a point is on the unwalkable ground that a wall bounds.
    pub(crate) fn encloses(&self, wall: WallId, point: DVec3) -> bool {
        self.walls[wall].encloses(wall, point)
    }

    /// If a point is on unwalkable ground, the nearest spot where a body is off that patch.
    pub(crate) fn way_off_unwalkable(&self, point: DVec3, radius: f32) -> Option<DVec3> {
        let plan = point.truncate();
        let bounding = self
            .patches
            .iter()
            .filter(|(_, (min, max))| (plan.cmpge(*min) & plan.cmple(*max)).all());
        let (id, wall) = bounding
            .map(|(&id, _)| (id, &self.walls[id]))
            .find(|(id, wall)| wall.encloses(*id, point))?;
        let ways = wall.segments(id).map(|segment| segment.seen_from(point, 1.0).nearest());
        let way = ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?;
        Some(shifted(point, way + way.normalize_or(Vec2::X) * (radius + 0.05)))
    }

    fn is_crossed(&self, from: DVec3, to: DVec3, counts: impl Fn(WallKind) -> bool) -> bool {
        let way = offset(from, to);
        self.any_along(from, way, 0.0, |edge| counts(edge.kind) && edge.crossing(way).is_some())
    }

    /// Whether `test` holds for any edge that may lie within `margin` of the line from a point
    /// along `way`. Edges come in no fixed order.
    #[inline]
    fn any_along(
        &self,
        from: DVec3,
        way: Vec2,
        margin: f32,
        mut test: impl FnMut(Edge) -> bool,
    ) -> bool {
        if self.is_empty() {
            return false;
        }
        let reach = way.length() + margin + 1.0;
        let strip = Strip::new(from.truncate(), way.as_dvec2(), f64::from(margin) + 1e-3);
        let mut visit = |segment: &Segment| {
            segment.reaches_floor_of(from) && test(segment.seen_from(from, reach))
        };
        strip.search(self.tree.root().children(), &mut visit).is_break()
    }
}

/// A line with a margin, for choosing the branches of the tree that it passes through.
struct Strip {
    middle: DVec2,
    half_way: DVec2,
    margin: f64,
}

impl Strip {
    fn new(from: DVec2, way: DVec2, margin: f64) -> Self {
        Self { middle: from + way / 2.0, half_way: way / 2.0, margin }
    }

    #[inline]
    fn meets(&self, bounds: &AABB<[f64; 2]>) -> bool {
        let (lower, upper) = (DVec2::from(bounds.lower()), DVec2::from(bounds.upper()));
        let (apart, half_size) =
            ((lower + upper) / 2.0 - self.middle, (upper - lower) / 2.0 + self.margin);
        apart.abs().cmple(half_size + self.half_way.abs()).all()
            && self.half_way.perp_dot(apart).abs() <= self.half_way.perp().abs().dot(half_size)
    }

    fn search(
        &self,
        nodes: &[RTreeNode<Segment>],
        visit: &mut impl FnMut(&Segment) -> bool,
    ) -> ControlFlow<()> {
        for node in nodes.iter().filter(|node| self.meets(&node.envelope())) {
            match node {
                RTreeNode::Parent(parent) => self.search(parent.children(), visit)?,
                RTreeNode::Leaf(segment) if visit(segment) => return ControlFlow::Break(()),
                RTreeNode::Leaf(_) => {}
            }
        }
        ControlFlow::Continue(())
    }
}
