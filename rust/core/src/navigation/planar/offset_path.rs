//! Gives a line through the corners the width of a body.
//!
//! Picture a round peg of the body's radius on each wall end, and the route as an elastic band
//! that passes every peg on the same side as the line does. The band is then straight tangents and
//! arcs round pegs. It cannot cut a wall between two pegs, since it clears both.

use std::f64::consts::FRAC_PI_2;

use glam::DVec2;

use super::budget::{Task, Work};
use super::bvh::SegmentIndex;
use super::funnel::{Bend, LEFT, RIGHT};
use super::segment::Segment;

/// Shallower contact is rounding error, metres.
const ROUNDING: f64 = 1.0e-6;

/// A smaller turn is rounding error, and needs no corner, radians.
const LEAST_TURN: f64 = 1.0e-12;

/// A band settles after a few moves for each peg. Far more means that it is cycling.
const MOVES_PER_PEG: usize = 32;

#[derive(Clone, Copy)]
struct Peg {
    centre: DVec2,
    /// As in [`Bend`].
    side: f64,
    /// The legs of the line that arrive here and leave: the same one, unless the line bends here.
    leg_before: usize,
    leg_after: usize,
}

/// A straight part of the band. It keeps its direction even at zero length.
#[derive(Clone, Copy)]
struct Tangent {
    segment: Segment,
    direction: DVec2,
}

pub(super) struct OffsetPath {
    radius: f64,
    /// The direction of each leg of the line.
    headings: Vec<DVec2>,
    /// The start, the pegs that the band bends round, and the goal.
    touched: Vec<Peg>,
}

impl OffsetPath {
    /// `line` must be taut, with both ends a `radius` clear of `walls`.
    pub(super) fn new(line: &[Bend], walls: &SegmentIndex, radius: f64, work: &Work) -> Self {
        let legs = line.windows(2).map(|leg| Segment::new(leg[0].point, leg[1].point));
        let headings: Vec<_> = legs.map(Segment::direction).collect();
        let bends = line.iter().enumerate().map(|(index, bend)| Peg {
            centre: bend.point,
            side: bend.side,
            leg_before: index.saturating_sub(1),
            leg_after: index.min(headings.len() - 1),
        });
        let touched: Vec<_> = bends.collect();

        let mut pegs = pegs_beside(0, line, walls, radius, work);
        for &bend in &touched[1..headings.len()] {
            pegs.push(bend);
            pegs.extend(pegs_beside(bend.leg_after, line, walls, radius, work));
        }
        let mut band = Self { radius, headings, touched };
        band.settle(&pegs, work);
        band
    }

    /// The band as a polyline from start to goal, outside each arc by at most `bulge` metres.
    pub(super) fn polyline(&self, bulge: f64) -> Vec<DVec2> {
        let widest_turn = (2.0 * libm::acos(self.radius / (self.radius + bulge))).min(FRAC_PI_2);
        let mut points = Vec::from_iter(self.touched.first().map(|start| start.centre));
        for pegs in self.touched.windows(3) {
            let (before, peg, after) = (pegs[0], pegs[1], pegs[2]);
            let turn = self.turn(before, peg, after);
            let corners = (turn / widest_turn).ceil().max(1.0);
            let step = turn / corners;
            let outward = self.tangent(before, peg).direction.perp() * -peg.side;
            let to_corner = outward * self.radius / libm::cos(step / 2.0);
            points.extend((0..corners as u32).map(|corner| {
                let (sin, cos) = libm::sincos(peg.side * step * (f64::from(corner) + 0.5));
                peg.centre + DVec2::new(cos, sin).rotate(to_corner)
            }));
        }
        points.extend(self.touched.last().map(|goal| goal.centre));
        points
    }

    /// Works from start to goal, letting go of pegs that the band bends away from and catching on
    /// those that it cuts. Either changes the tangent before, so each takes a step back.
    fn settle(&mut self, pegs: &[Peg], work: &Work) {
        let mut at = 0;
        for _ in 0..MOVES_PER_PEG * (pegs.len() + 1) {
            let Some(&[peg, next]) = self.touched.get(at..at + 2) else { return };
            work.add(Task::FitTangent);
            if at > 0 && self.turn(self.touched[at - 1], peg, next) < LEAST_TURN {
                self.touched.remove(at);
                at -= 1;
            } else if let Some(cut) = self.deepest_cut(peg, next, pegs, work) {
                self.touched.insert(at + 1, cut);
                at = at.saturating_sub(1);
            } else {
                at += 1;
            }
            if work.is_exhausted() {
                return;
            }
        }
    }

    fn deepest_cut(&self, from: Peg, to: Peg, pegs: &[Peg], work: &Work) -> Option<Peg> {
        let Tangent { segment, direction } = self.tangent(from, to);
        let first = pegs.partition_point(|peg| peg.leg_before < from.leg_after);
        let between = pegs[first..].iter().take_while(|peg| peg.leg_after <= to.leg_before);
        let cuts = between.filter_map(|&peg| {
            work.add(Task::TestPoint);
            let offset = peg.side * direction.perp_dot(peg.centre - segment.foot_of(peg.centre)?);
            let is_cut = -self.radius - ROUNDING < offset && offset < self.radius - ROUNDING;
            is_cut.then_some((offset, peg))
        });
        cuts.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, peg)| peg)
    }

    fn tangent(&self, from: Peg, to: Peg) -> Tangent {
        let span = to.centre - from.centre;
        let sideways = (to.side - from.side) * self.radius;
        let length = (span.length_squared() - sideways * sideways).max(0.0).sqrt();
        let direction =
            (span * length - span.perp() * sideways).normalize_or(self.headings[from.leg_after]);
        let contact = |peg: Peg| peg.centre - direction.perp() * (peg.side * self.radius);
        Tangent { segment: Segment::new(contact(from), contact(to)), direction }
    }

    /// How far the band wraps round `peg`, radians: negative if it bends away.
    ///
    /// The two tangents alone cannot tell a wrap of more than half a circle from bending away, so
    /// this adds up three angles that are each less than that.
    fn turn(&self, before: Peg, peg: Peg, after: Peg) -> f64 {
        let angle = |from: DVec2, to: DVec2| libm::atan2(from.perp_dot(to), from.dot(to));
        let (line_in, line_out) = (self.headings[peg.leg_before], self.headings[peg.leg_after]);
        let arriving = angle(self.tangent(before, peg).direction, line_in);
        let leaving = angle(line_out, self.tangent(peg, after).direction);
        angle(line_in, line_out).abs() + peg.side * (arriving + leaving)
    }
}

/// The wall ends that the band could touch along one leg. The band stays within a radius of the
/// line, so these are within two.
fn pegs_beside(
    leg: usize,
    line: &[Bend],
    walls: &SegmentIndex,
    radius: f64,
    work: &Work,
) -> Vec<Peg> {
    let segment = Segment::new(line[leg].point, line[leg + 1].point);
    let (is_first, is_last) = (leg == 0, leg + 2 == line.len());
    let is_beside = |&end: &DVec2| {
        let fraction = segment.fraction_of(end);
        (is_first || fraction > 0.0)
            && (is_last || fraction < 1.0)
            && segment.distance_to(end) < 2.0 * radius
    };
    let side_of = |end| if segment.side_of(end) > 0.0 { LEFT } else { RIGHT };

    let mut pegs = Vec::new();
    walls.for_each_near(segment, 2.0 * radius, work, |wall| {
        let ends = wall.ends().into_iter().filter(is_beside);
        pegs.extend(ends.map(|centre| Peg {
            centre,
            side: side_of(centre),
            leg_before: leg,
            leg_after: leg,
        }));
    });
    pegs
}
