//! Tests which spots near a group's centre are free for its members to stand on.
//!
//! A spot is free if the ground leads to it from the centre, it is clear of walls, borders and
//! unwalkable ground, no wall divides it from the centre, and it lies inside one half-plane for each
//! neighbouring group. The half-plane's boundary is midway between the two rings.

use std::ops::Range;

use glam::{DVec3, Vec2};

use super::wall_side::is_open_to;
use crate::base::math::{offset, shifted};
use crate::space::{Edge, GroupDisc, GroupDiscs, Level, Site, WallKind, clearance_from};

/// The clearance from a member to a wall or a drop, and to the border with another group, in metres.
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
    site: Site,
    /// Each edge, with the heights between which it is in the way.
    edges: Vec<(Edge, Range<f32>)>,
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
        let (to_side, site) = (offset(ring.centre, side), level.site(side));
        let edges = level.around_on_any_floor(side, to_side.length() + reach + body + WALL_ROOM);
        let shares_ground = |other: &&GroupDisc| {
            let exit = site.exit(level, offset(side, other.centre));
            exit.is_none_or(|exit| is_open_to(exit.position, other.centre, level))
        };
        let borders = (discs.near(level, ring.centre, ring.radius + NEIGHBOUR_RANGE))
            .filter(|other| other.party != ring.party)
            .filter(shares_ground)
            .map(|other| border(&ring, other))
            .collect();
        Self { centre: ring.centre, to_side, body, level, site, edges, borders }
    }

    /// Where a member's feet would be at a spot, if the member may stand there. The spot is relative
    /// to the centre.
    pub(super) fn feet_at(&self, spot: Vec2) -> Option<DVec3> {
        let is_inside =
            |&(toward, limit): &(Vec2, f32)| toward.dot(spot) + self.body + NEIGHBOUR_ROOM <= limit;
        if !self.borders.iter().all(is_inside) {
            return None;
        }
        let from_side = spot - self.to_side;
        let height = self.site.ground_at(self.level, from_side)?.z;
        let is_clear_of = |(edge, floors): &(Edge, Range<f32>)| {
            let is_on_floor = floors.start < height as f32 && (height as f32) < floors.end;
            let divides = !edge.is_border && edge.kind != WallKind::Unwalkable;
            !is_on_floor
                || edge.distance_from(from_side)
                    >= clearance_from(self.body + WALL_ROOM, edge.inset)
                    && !(divides && edge.crossing(from_side).is_some())
        };
        let feet = shifted(self.centre, spot).with_z(height);
        (self.edges.iter().all(is_clear_of) && !self.level.is_unwalkable(feet)).then_some(feet)
    }
}

/// The half-plane whose boundary is midway between two rims. Concentric rings take a side each.
fn border(ring: &GroupDisc, other: &GroupDisc) -> (Vec2, f32) {
    let way = offset(ring.centre, other.centre);
    let side = if ring.party.0 < other.party.0 { Vec2::X } else { Vec2::NEG_X };
    let midway = (way.length() + ring.radius - other.radius) / 2.0;
    (way.normalize_or(side), midway.clamp(0.0, way.length()))
}
