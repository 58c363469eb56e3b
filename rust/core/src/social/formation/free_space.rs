//! Tests which spots near a group's centre are free for its members to stand on.
//!
//! A spot is free if it is clear of walls and unwalkable ground, no wall divides it from the
//! centre, and it lies inside one half-plane for each neighbouring group. The half-plane's boundary
//! is midway between the two rings.

use glam::{DVec3, Vec2};

use super::wall_side::is_open_to;
use crate::base::math::{offset, shifted};
use crate::space::{Edge, GroupDisc, GroupDiscs, Level, WallKind};

/// The clearance from a member to a wall, and to the border with another group, in metres.
const WALL_ROOM: f32 = 0.08;
const NEIGHBOUR_ROOM: f32 = 0.15;
/// Two rings make room for each other if their rims are within this many metres.
pub(in crate::social) const NEIGHBOUR_RANGE: f32 = 2.5;

pub(super) struct RingSpace<'a> {
    centre: DVec3,
    /// The offset from the centre to its [`side_of`](super::side_of) point, which is the origin of
    /// `edges`.
    to_side: Vec2,
    /// The radius of the widest member.
    body: f32,
    level: &'a Level,
    edges: Vec<Edge>,
    /// A half-plane for each neighbouring group: the direction to it, and the distance to the
    /// border.
    borders: Vec<(Vec2, f32)>,
}

impl<'a> RingSpace<'a> {
    /// The space within `reach` metres of a ring's centre, on the same side of the walls as `side`.
    pub(super) fn of(
        (ring, side): (GroupDisc, DVec3),
        reach: f32,
        body: f32,
        level: &'a Level,
        discs: &GroupDiscs,
    ) -> Self {
        let (to_side, mut edges) = (offset(ring.centre, side), Vec::new());
        level.around(side, to_side.length() + reach + body + WALL_ROOM, &mut edges);
        let borders = (discs.near(ring.centre, ring.radius + NEIGHBOUR_RANGE))
            .filter(|other| other.party != ring.party)
            .filter(|other| is_open_to(side, other.centre, level))
            .map(|other| border(&ring, other))
            .collect();
        Self { centre: ring.centre, to_side, body, level, edges, borders }
    }

    /// Whether a member may stand at a spot, which is relative to the centre.
    pub(super) fn is_free(&self, spot: Vec2) -> bool {
        let is_inside =
            |&(toward, limit): &(Vec2, f32)| toward.dot(spot) + self.body + NEIGHBOUR_ROOM <= limit;
        let is_clear_of = |edge: &Edge| {
            let spot = spot - self.to_side;
            edge.distance_from(spot) >= self.body + WALL_ROOM
                && (edge.kind == WallKind::Unwalkable || edge.crossing(spot).is_none())
        };
        self.borders.iter().all(is_inside)
            && self.edges.iter().all(is_clear_of)
            && self.level.way_off_unwalkable(shifted(self.centre, spot), self.body).is_none()
    }
}

/// The half-plane whose boundary is midway between two rims. Concentric rings take a side each.
fn border(ring: &GroupDisc, other: &GroupDisc) -> (Vec2, f32) {
    let way = offset(ring.centre, other.centre);
    let side = if ring.party.0 < other.party.0 { Vec2::X } else { Vec2::NEG_X };
    let midway = (way.length() + ring.radius - other.radius) / 2.0;
    (way.normalize_or(side), midway.clamp(0.0, way.length()))
}
