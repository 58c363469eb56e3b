//! Gives a taut line the width of a body.
//!
//! Picture a round peg on each corner of an obstacle, as wide as the body must keep from it, and the
//! route as an elastic band that passes every peg on the same side as the line does. The band is then
//! straight tangents and arcs round pegs. It cannot cut a wall between two pegs, since it clears both.

use std::f64::consts::FRAC_PI_2;

use glam::{DVec2, DVec3};

use super::pegs::{self, Vertex};
use crate::base::math::Bounded;
use crate::navigation::free_spot::MARGIN;
use crate::navigation::geometry::Line;
use crate::navigation::search::Bend;
use crate::space::{Foothold, Level, clearance_from};

/// The room left at a corner beyond the body, in metres, where there is that much.
const CORNER_ROOM: f64 = 0.07;
/// A bend whose cosine is below this gets all that room, since no body turns so far on the spot.
const SHARP: f64 = 0.25;
/// How far a waypoint may stand outside its arc, in metres. The most gives few waypoints, and the
/// least fits every gap.
const BULGE: (f64, f64) = (0.005, 0.05);
/// Shallower contact is rounding error, in metres.
const ROUNDING: f64 = 1.0e-6;
/// A smaller turn is rounding error, and needs no waypoint, in radians.
const LEAST_TURN: f64 = 1.0e-9;
/// A band settles after a few moves for each peg. Far more means that it is cycling.
const MOVES_PER_PEG: usize = 32;

#[derive(Debug, Clone, Copy)]
struct Peg {
    at: Foothold,
    centre: DVec2,
    radius: f64,
    bulge: f64,
    /// As in [`Bend`].
    side: f64,
    /// The legs of the line that arrive here and leave: the same one, unless the line bends here.
    leg_before: usize,
    leg_after: usize,
}

impl Peg {
    /// A point beside the peg, at the height of the surface.
    fn raise(&self, level: &Level, point: DVec2) -> DVec3 {
        let near = point.extend(self.at.position.z);
        match level.ground().face(self.at.face) {
            Some(face) if self.radius < BULGE.1 => near.with_z(face.height_at(point)),
            _ => level.follow(self.at, point).end.position,
        }
    }
}

/// A straight part of the band. It keeps its direction even at zero length.
#[derive(Clone, Copy)]
struct Tangent {
    line: Line,
    direction: DVec2,
}

pub(super) struct Band {
    /// The direction of each leg of the line.
    headings: Vec<DVec2>,
    /// The start, the pegs that the band bends round, and the goal.
    touched: Vec<Peg>,
}

impl Band {
    /// `line` must be taut, with both ends clear of the obstacles.
    pub(super) fn new(level: &Level, line: &[Bend], radius: f32) -> Self {
        let legs = line.windows(2).map(|leg| Line::new(leg[0].point(), leg[1].point()));
        let headings: Vec<_> = legs.map(Line::direction).collect();
        let sizer = Sizer { level, radius, ends: [line[0].point(), line[line.len() - 1].point()] };
        let bends = line.iter().enumerate().map(|(index, bend)| {
            let legs = (index.saturating_sub(1), index.min(headings.len() - 1));
            sizer.peg(*bend, legs, headings[legs.0].dot(headings[legs.1]) < SHARP)
        });
        let touched: Vec<_> = bends.collect();

        let of_bends = touched.iter().map(|peg| peg.radius).fold(0.0, Bounded::at_least);
        let of_any = sizer.widest(level.least_inset());
        let beside = vertices_beside(level, line, of_any + of_any.at_least(of_bends));
        let of_beside = beside.iter().map(|it| sizer.widest(it.vertex.inset));
        let widest = of_beside.fold(of_bends, Bounded::at_least);
        let mut pegs = touched[1..headings.len()].to_vec();
        // The band stays within the widest peg's radius of the line.
        for near in
            beside.iter().filter(|it| it.offset.abs() < widest + sizer.widest(it.vertex.inset))
        {
            pegs.extend(sizer.peg_beside(near, line));
        }
        pegs.sort_by_key(|peg| (peg.leg_before, peg.leg_after));
        let mut band = Self { headings, touched };
        band.settle(&pegs);
        band
    }

    /// Appends the band as a polyline, with both its ends.
    pub(super) fn append_to(&self, level: &Level, points: &mut Vec<DVec3>) {
        points.push(self.touched[0].at.position);
        for pegs in self.touched.windows(3) {
            let (before, peg, after) = (pegs[0], pegs[1], pegs[2]);
            let turn = self.turn(before, peg, after);
            let widest_turn = 2.0 * libm::acos(peg.radius / (peg.radius + peg.bulge));
            let corners = (turn / widest_turn.at_most(FRAC_PI_2)).ceil().at_least(1.0);
            let (sin, cos) = libm::sincos(peg.side * turn / corners / 2.0);
            let half_step = DVec2::new(cos, sin);
            let outward = self.tangent(before, peg).direction.perp() * -peg.side;
            let mut to_corner = half_step.rotate(outward * peg.radius / cos);
            for _ in 0..corners as u32 {
                points.push(peg.raise(level, peg.centre + to_corner));
                to_corner = half_step.rotate(half_step.rotate(to_corner));
            }
        }
        points.push(self.touched[self.touched.len() - 1].at.position);
    }

    /// Works from start to goal, letting go of pegs that the band bends away from and catching on
    /// those that it cuts. Either changes the tangent before, so each takes a step back.
    fn settle(&mut self, pegs: &[Peg]) {
        let mut at = 0;
        for _ in 0..MOVES_PER_PEG * (pegs.len() + 1) {
            let Some(&[peg, next]) = self.touched.get(at..at + 2) else { return };
            if at > 0 && self.is_slack(self.touched[at - 1], peg, next) {
                self.touched.remove(at);
                at -= 1;
            } else if let Some(cut) = self.deepest_cut(peg, next, pegs) {
                self.touched.insert(at + 1, cut);
                at = at.saturating_sub(1);
            } else {
                at += 1;
            }
        }
    }

    /// A peg is slack if the band bends away from it, or if a neighbour on its side encloses it.
    fn is_slack(&self, before: Peg, peg: Peg, after: Peg) -> bool {
        let encloses = |other: Peg| {
            other.side == peg.side
                && other.centre.distance(peg.centre) + peg.radius <= other.radius + ROUNDING
        };
        encloses(before) || encloses(after) || self.turn(before, peg, after) < LEAST_TURN
    }

    fn deepest_cut(&self, from: Peg, to: Peg, pegs: &[Peg]) -> Option<Peg> {
        let Tangent { line, direction } = self.tangent(from, to);
        let first = pegs.partition_point(|peg| peg.leg_before < from.leg_after);
        let between = pegs[first..].iter().take_while(|peg| peg.leg_after <= to.leg_before);
        let cuts = between.filter_map(|&peg| {
            let offset = peg.side * direction.perp_dot(peg.centre - line.foot_of(peg.centre)?);
            let is_cut = -from.radius.at_least(to.radius) - ROUNDING < offset
                && offset < peg.radius - ROUNDING;
            is_cut.then_some((offset - peg.radius, peg))
        });
        cuts.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, peg)| peg)
    }

    fn tangent(&self, from: Peg, to: Peg) -> Tangent {
        let span = to.centre - from.centre;
        let sideways = to.side * to.radius - from.side * from.radius;
        let length = (span.length_squared() - sideways * sideways).at_least(0.0).sqrt();
        let direction =
            (span * length - span.perp() * sideways).normalize_or(self.headings[from.leg_after]);
        let contact = |peg: Peg| peg.centre - direction.perp() * (peg.side * peg.radius);
        Tangent { line: Line::new(contact(from), contact(to)), direction }
    }

    /// How far the band wraps round `peg`, in radians: negative if it bends away.
    ///
    /// The two tangents alone cannot tell a wrap of more than half a circle from bending away, so
    /// this adds up three angles that are each less than that.
    fn turn(&self, before: Peg, peg: Peg, after: Peg) -> f64 {
        let angle = |from: DVec2, to: DVec2| libm::atan2(from.perp_dot(to), from.dot(to));
        let (line_in, line_out) = (self.headings[peg.leg_before], self.headings[peg.leg_after]);
        let (arriving, leaving) =
            (self.tangent(before, peg).direction, self.tangent(peg, after).direction);
        // Three angles under 60° cannot add up to half a circle, so one angle then says it all.
        if [arriving.dot(line_in), line_in.dot(line_out), line_out.dot(leaving)]
            .iter()
            .all(|&it| it > 0.5)
        {
            return peg.side * angle(arriving, leaving);
        }
        angle(line_in, line_out).abs()
            + peg.side * (angle(arriving, line_in) + angle(line_out, leaving))
    }
}

/// A vertex beside a leg of the line, and how far to the left of it.
struct Beside {
    vertex: Vertex,
    leg: usize,
    offset: f64,
}

/// The vertices within `reach` of the line, on any floor, in a fixed order.
fn vertices_beside(level: &Level, line: &[Bend], reach: f64) -> Vec<Beside> {
    let mut found = Vec::new();
    for (leg, bends) in line.windows(2).enumerate() {
        let (along, first) = (Line::new(bends[0].point(), bends[1].point()), found.len());
        let (is_first, is_last) = (leg == 0, leg + 2 == line.len());
        pegs::for_each_near(level, along, reach, |vertex| {
            let fraction = along.fraction_of(vertex.point);
            let is_beside = (is_first || fraction > 0.0)
                && (is_last || fraction < 1.0)
                && along.distance_to(vertex.point) < reach
                && !along.ends().contains(&vertex.point);
            let offset = if is_beside { vertex.offset_from(along) } else { 0.0 };
            if offset != 0.0 && offset.is_finite() {
                found.push(Beside { vertex, leg, offset });
            }
        });
        found[first..].sort_unstable_by_key(|it| it.vertex.order());
    }
    found
}

/// Decides how wide each peg is.
struct Sizer<'a> {
    level: &'a Level,
    radius: f32,
    /// The ends of the line, which no peg may cover.
    ends: [DVec2; 2],
}

impl Sizer<'_> {
    fn least(&self, inset: f32) -> f64 {
        f64::from(clearance_from(self.radius, inset)) + MARGIN
    }

    fn widest(&self, inset: f32) -> f64 {
        self.least(inset) + self.room(inset)
    }

    /// A body that the inset keeps from the scenery already needs no more room.
    fn room(&self, inset: f32) -> f64 {
        f64::from(self.radius - inset).at_least(0.0).at_most(CORNER_ROOM)
    }

    /// The peg on a vertex beside the line, if the vertex is on the line's floor there.
    fn peg_beside(&self, &Beside { vertex, leg, offset }: &Beside, line: &[Bend]) -> Option<Peg> {
        let along = Line::new(line[leg].point(), line[leg + 1].point());
        let abeam = self.level.follow(line[leg].at, along.nearest_to(vertex.point)).end;
        let (at, side) = (self.level.follow(abeam, vertex.point).end, offset.signum());
        let bend = Bend {
            at: Foothold { position: vertex.point.extend(at.position.z), ..at },
            side,
            inset: Some(vertex.inset),
        };
        vertex.concerns(abeam).then(|| self.peg(bend, (leg, leg), false))
    }

    fn peg(&self, bend: Bend, (leg_before, leg_after): (usize, usize), is_sharp: bool) -> Peg {
        let (Bend { at, side, inset }, centre) = (bend, bend.point());
        let mut peg = Peg { at, centre, radius: 0.0, bulge: BULGE.0, side, leg_before, leg_after };
        let Some((least, wanted)) =
            inset.map(|it| (self.least(it), if is_sharp { CORNER_ROOM } else { self.room(it) }))
        else {
            return peg;
        };
        let spare = if wanted > 0.0 { self.spare_room(at, least, wanted + BULGE.1) } else { 0.0 };
        let room = spare.at_most(wanted);
        let to_ends = self.ends[0].distance(centre).at_most(self.ends[1].distance(centre));
        (peg.radius, peg.bulge) =
            ((least + room).at_most(to_ends), (spare - room).at_least(BULGE.0));
        peg
    }

    /// Half of the room that the body has to spare beside a peg of the least radius, up to `most` metres.
    fn spare_room(&self, at: Foothold, least: f64, most: f64) -> f64 {
        let (centre, mut spare) = (at.position.truncate(), 2.0 * most);
        let reach = least + self.least(0.0) + spare;
        self.level.any_segment_in((centre - reach, centre + reach), |segment| {
            let distance = Line::new(segment.from, segment.to).distance_to(centre);
            // The route does not pass between the peg and an obstacle that leaves no room for it.
            let gap = distance - least - self.least(segment.inset);
            if gap >= 0.0 && segment.blocks_at(at.position.z) {
                spare = spare.at_most(gap);
            }
            false
        });
        spare / 2.0
    }
}
