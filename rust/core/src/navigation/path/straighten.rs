//! Pulls a line taut, so that it bends only round the corners of obstacles.
//!
//! A slack bend is replaced by the convex hull of the corners inside the triangle that it makes with
//! its neighbours. That passes every obstacle on the same side as before, and is shorter, so the
//! process ends with the shortest line of its kind.

use super::pegs::{self, Vertex};
use crate::navigation::geometry::{Line, SAME_PLACE, TOUCHING};
use crate::navigation::search::Bend;
use crate::space::Level;

/// A line settles after a move or two for each bend. Far more means that rounding makes it cycle.
const MOVES_PER_BEND: usize = 16;

pub(super) fn straighten(level: &Level, line: &mut Vec<Bend>) {
    let mut at = 1;
    for _ in 0..MOVES_PER_BEND * line.len() {
        let Some(&[before, bend, after]) = line.get(at - 1..at + 2) else { return };
        match replacement(level, [before, bend, after]) {
            Some(hull) => {
                line.splice(at..=at, hull);
                at = (at - 1).max(1);
            }
            None => at += 1,
        }
    }
}

/// What takes the place of the middle bend, unless that is taut.
fn replacement(level: &Level, [before, bend, after]: [Bend; 3]) -> Option<Vec<Bend>> {
    let is_repeat = |other: Bend| {
        other.point().distance(bend.point()) < SAME_PLACE
            && (bend.inset.is_none() || other.inset.is_some() || other.side == 0.0)
    };
    if is_repeat(before) || is_repeat(after) {
        return Some(Vec::new());
    }
    let chord = Line::new(before.point(), after.point());
    // The bend lies to the right of the chord if the line turns left there.
    let bulge = -chord.direction().perp_dot(bend.point() - chord.from);
    if bend.inset.is_some() && bend.side * bulge >= -TOUCHING {
        return None;
    }
    let side = if bulge.abs() <= TOUCHING { bend.side } else { bulge.signum() };
    Some(hull(chord, side, corners_inside(level, chord, bend, side)))
}

/// The corners in the triangle of a chord and a bend, on the bend's floor.
fn corners_inside(level: &Level, chord: Line, bend: Bend, side: f64) -> Vec<Bend> {
    let legs = [Line::new(chord.from, bend.point()), Line::new(bend.point(), chord.to)];
    let reach = chord.distance_to(bend.point());
    // A wall that lies along a leg is on the edge of the cells that the line was found in, as the bend is.
    let is_within = |vertex: &Vertex, leg: Line| match vertex.offset_from(leg) {
        0.0 => bend.side == side,
        offset => side * offset > 0.0,
    };
    let is_inside = |vertex: &Vertex| {
        side * chord.direction().perp_dot(vertex.point - chord.from) <= TOUCHING
            && legs.iter().all(|&leg| is_within(vertex, leg))
            && chord.distance_to(vertex.point) <= reach + TOUCHING
            && [chord.from, bend.point(), chord.to]
                .iter()
                .all(|it| it.distance(vertex.point) > SAME_PLACE)
    };
    let mut inside = Vec::new();
    pegs::for_each_near(level, chord, reach + TOUCHING, |vertex| {
        if is_inside(&vertex) {
            inside.push(vertex);
        }
    });
    inside.sort_unstable_by_key(Vertex::order);
    // A corner of the hull can be seen from the bend, so one that cannot is hidden or on another floor.
    let on_floor = inside.into_iter().filter_map(|vertex| {
        let stretch = level.follow(bend.at, vertex.point);
        (stretch.has_arrived && vertex.concerns(stretch.end)).then_some(Bend {
            at: stretch.end,
            side,
            inset: Some(vertex.inset),
        })
    });
    let mut corners: Vec<_> = on_floor.collect();
    corners.dedup_by_key(|corner| corner.point());
    corners
}

/// The chain from one end of the chord to the other that has all the corners on this side, by gift
/// wrapping. A corner that it grazes is part of it.
fn hull(chord: Line, side: f64, mut corners: Vec<Bend>) -> Vec<Bend> {
    let (mut chain, mut here) = (Vec::new(), chord.from);
    loop {
        let mut next: Option<usize> = None;
        for (index, corner) in corners.iter().enumerate() {
            let way = Line::new(here, next.map_or(chord.to, |it| corners[it].point()));
            let outward = -side * way.direction().perp_dot(corner.point() - here);
            let is_on_the_way = (0.0..1.0).contains(&way.fraction_of(corner.point()));
            if outward > TOUCHING || outward >= -TOUCHING && is_on_the_way {
                next = Some(index);
            }
        }
        let Some(index) = next else { return chain };
        here = corners[index].point();
        chain.push(corners.remove(index));
    }
}
