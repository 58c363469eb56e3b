//! Ring layout: places a group's members round its centre. All positions are relative to the
//! centre.
//!
//! On open ground the places are evenly spaced, and the ring is rotated to minimise the members'
//! summed squared walking distance. If a place is obstructed or a user needs a gap, the circle is
//! sampled at fixed bearings, at each of several radii in turn, and the widest spacing that fits
//! the free samples wins. If no ring fits, the members are packed into the free spots nearest the
//! centre.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use crate::base::math::{Bounded, angle_of, direction, wrapped};

/// The least number of bearings at which an obstructed ring is sampled.
const BEARINGS: usize = 120;
/// The radii to try for an obstructed ring, as multiples of the usual radius, best first.
const RADII: [f32; 9] = [1.0, 0.85, 1.15, 0.7, 1.3, 1.5, 0.55, 1.8, 2.2];
/// For a huddle, in metres: how far it may reach beyond the widest ring, the radial step of the
/// search, and the spacing that it adds to the least possible.
const HUDDLE_REACH: f32 = 2.0;
const HUDDLE_STEP: f32 = 0.1;
const HUDDLE_GAP: f32 = 0.1;

pub(super) struct RingLayout<'a> {
    pub radius: f32,
    /// The members' positions, sorted by bearing.
    pub members: &'a [Vec2],
    /// The bearings of the users for whom to leave a gap.
    pub gaps: &'a [f32],
    /// The least distance between neighbours' centres that is comfortable, and that is possible.
    pub comfortable: f32,
    pub possible: f32,
    pub is_free: &'a dyn Fn(Vec2) -> bool,
}

impl RingLayout<'_> {
    /// The furthest from the centre that a place can be.
    pub(super) fn reach(radius: f32) -> f32 {
        radius * RADII[RADII.len() - 1] + HUDDLE_REACH
    }

    /// A place for each member, in the members' order. The list is shorter if they cannot all fit.
    pub(super) fn places(&self) -> Vec<Vec2> {
        let even = self
            .gaps
            .is_empty()
            .then(|| self.even())
            .filter(|even| even.iter().all(|&place| (self.is_free)(place)));
        even.or_else(|| self.fitted(self.gaps, self.comfortable))
            .or_else(|| self.fitted(self.gaps, self.possible))
            .or_else(|| self.fitted(&[], self.possible))
            .unwrap_or_else(|| self.huddled())
    }

    /// Evenly spaced places, rotated to minimise the summed squared walking distance.
    fn even(&self) -> Vec<Vec2> {
        let bearing = |index: usize| TAU * index as f32 / self.members.len() as f32;
        let unwound = self
            .members
            .iter()
            .enumerate()
            .map(|(index, at)| at.rotate(direction(-bearing(index))));
        let turn = angle_of(unwound.fold(Vec2::ZERO, |sum, at| sum + at));
        (0..self.members.len())
            .map(|index| direction(turn + bearing(index)) * self.radius)
            .collect()
    }

    /// The most widely spaced free places, on the first radius that keeps them `apart` metres
    /// apart.
    fn fitted(&self, gaps: &[f32], apart: f32) -> Option<Vec<Vec2>> {
        // The sample count is a multiple of the place count, so an even ring is a candidate.
        let per_place = BEARINGS.div_ceil(self.members.len() + gaps.len());
        let count = per_place * (self.members.len() + gaps.len());
        let (step, first) = (TAU / count as f32, gaps.first().copied().unwrap_or(0.0));
        let is_in_gap = |bearing: f32| {
            gaps.iter().any(|gap| wrapped(bearing - gap).abs() < (per_place as f32 - 0.5) * step)
        };
        RADII.into_iter().find_map(|share| {
            let radius = self.radius * share;
            let bearings = (0..count).map(|index| wrapped(first + index as f32 * step));
            let spots: Vec<_> = bearings
                .map(|bearing| {
                    Some(direction(bearing) * radius)
                        .filter(|&spot| !is_in_gap(bearing) && (self.is_free)(spot))
                })
                .collect();
            let is_far_enough = |&spacing: &usize| {
                self.members.len() == 1
                    || 2.0 * radius * direction((spacing as f32 * step).at_most(PI) / 2.0).y
                        >= apart
            };
            let spacings = (1..=count / self.members.len()).rev().take_while(is_far_enough);
            spacings.into_iter().find_map(|spacing| self.best_spread(&spots, spacing))
        })
    }

    /// Picks free spots at least `spacing` samples apart, greedily from each possible start, and
    /// returns the choice with the least summed squared walking distance.
    fn best_spread(&self, spots: &[Option<Vec2>], spacing: usize) -> Option<Vec<Vec2>> {
        let (mut best, mut places) = (None::<(f32, Vec<Vec2>)>, Vec::new());
        for start in (0..spots.len()).filter(|&start| spots[start].is_some()) {
            places.clear();
            let mut index = start;
            while places.len() < self.members.len() && index + spacing <= start + spots.len() {
                let spot = spots[index % spots.len()];
                places.extend(spot);
                index += if spot.is_some() { spacing } else { 1 };
            }
            if places.len() < self.members.len() {
                continue;
            }
            for _ in 0..places.len() {
                let walking = self
                    .members
                    .iter()
                    .zip(&places)
                    .fold(0.0, |sum, (at, place)| sum + at.distance_squared(*place));
                if best.as_ref().is_none_or(|(least, _)| walking < *least) {
                    best = Some((walking, places.clone()));
                }
                places.rotate_left(1);
            }
        }
        best.map(|(_, places)| places)
    }

    /// The last resort, as in a narrow passage: the free spots nearest to the centre.
    fn huddled(&self) -> Vec<Vec2> {
        let (mut places, apart) = (Vec::<Vec2>::new(), self.possible + HUDDLE_GAP);
        let radii = (0..)
            .map(|index| index as f32 * HUDDLE_STEP)
            .take_while(|&radius| radius < Self::reach(self.radius));
        let spots = radii.flat_map(|radius| {
            (0..BEARINGS).map(move |at| direction(TAU * at as f32 / BEARINGS as f32) * radius)
        });
        for spot in spots {
            if places.len() == self.members.len() {
                break;
            } else if places.iter().all(|place| place.distance(spot) >= apart)
                && (self.is_free)(spot)
            {
                places.push(spot);
            }
        }
        places.sort_by(|a, b| angle_of(*a).total_cmp(&angle_of(*b)));
        places
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bearings(members: &[f32], gaps: &[f32], is_free: &dyn Fn(Vec2) -> bool) -> Vec<i32> {
        let members: Vec<_> =
            members.iter().map(|degrees| direction(degrees.to_radians())).collect();
        let ring = RingLayout {
            radius: 1.0,
            members: &members,
            gaps,
            comfortable: 0.7,
            possible: 0.55,
            is_free,
        };
        ring.places().into_iter().map(|place| angle_of(place).to_degrees().round() as i32).collect()
    }

    #[test]
    fn an_open_ring_turns_to_meet_its_members() {
        assert_eq!(bearings(&[-100.0, 10.0, 120.0], &[], &|_| true), [-110, 10, 130]);
    }

    #[test]
    fn a_user_gets_one_more_place() {
        assert_eq!(
            bearings(&[-135.0, -45.0, 45.0, 135.0], &[0.0], &|_| true),
            [-144, -72, 72, 144]
        );
    }

    #[test]
    fn a_wall_leaves_a_horseshoe() {
        assert_eq!(bearings(&[10.0, 90.0, 170.0], &[], &|spot| spot.y > 0.1), [6, 90, 174]);
    }
}
