//! The waypoints that one agent follows.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use crate::base::math::{distance, offset};
use crate::base::validate;
use crate::space::{WallCache, Walls};
use crate::storage::prefetch_start;

/// This near, in metres, a waypoint counts as passed.
const PASSED: f32 = 0.1;
/// The same for the host's, which lie on corners that Mingle may not know of.
const PASSED_HOSTS: f32 = 0.35;
/// A corner is cut from this near, in metres, if that leaves this much room beside the body.
const CUTTING_RANGE: f32 = 3.0;
const CUTTING_ROOM: f32 = 0.05;
/// From this near it needs no room, or one who had overshot would circle back.
const NEAR_CORNER: f32 = 0.6;
/// How far ahead a way is checked for walls while it is walked, in metres.
pub(super) const LOOKAHEAD: f32 = 6.0;
/// How far past a corner the trend of a way is taken, in metres.
const TREND_REACH: f32 = 3.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Source {
    /// Nobody has yet looked whether the straight way will do.
    #[default]
    Unchecked,
    AskedOfHost,
    /// In the planner's queue. Meanwhile it follows any old waypoints, or else heads straight for
    /// its goal for as long as that way is open.
    Queued {
        is_open: bool,
    },
    /// In that queue too, but only for a way back onto its own waypoints.
    Astray,
    Straight,
    Own,
    Host,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Route {
    pub source: Source,
    /// The walls that it was checked against.
    pub walls_version: u32,
    /// The length beyond the next waypoint, in metres.
    pub(super) beyond: f32,
    pub(super) next: u32,
    pub(super) points: Vec<DVec3>,
}

impl Route {
    pub(super) fn is_valid(&self) -> bool {
        self.next as usize <= self.points.len()
            && validate::number(self.beyond)
            && self.points.iter().copied().all(validate::position)
    }

    pub(super) fn clear(&mut self, source: Source) {
        self.replace(source, |_| ());
    }

    /// Replaces the waypoints with those that `fill` adds, in the same memory.
    pub(super) fn replace<T>(
        &mut self,
        source: Source,
        fill: impl FnOnce(&mut Vec<DVec3>) -> T,
    ) -> T {
        self.points.clear();
        let result = fill(&mut self.points);
        self.begin(source);
        result
    }

    /// The length of the way beyond the next waypoint, in metres.
    #[inline]
    pub(super) fn beyond(&self) -> f32 {
        self.beyond
    }

    /// The waypoint at which one who has strayed rejoins its way, unless that is the last.
    pub(super) fn rejoining_point(&self) -> Option<DVec3> {
        if let &[_, point, _, ..] = self.waypoints() { Some(point) } else { None }
    }

    /// Replaces the way up to the rejoining point with what `fill` adds, unless that fails.
    pub(super) fn rejoin(&mut self, fill: impl FnOnce(&mut Vec<DVec3>) -> bool) -> bool {
        let (tail, old_len) = (self.next as usize + 2, self.points.len());
        let is_found = fill(&mut self.points);
        if is_found {
            self.points[tail..].rotate_left(old_len - tail);
            self.points.drain(..tail);
            self.begin(Source::Own);
        }
        is_found
    }

    fn begin(&mut self, source: Source) {
        self.beyond = self.points.windows(2).fold(0.0, |sum, leg| sum + distance(leg[0], leg[1]));
        (self.source, self.next) = (source, 0);
    }

    /// Starts to fetch the next few waypoints.
    #[inline(always)]
    pub(super) fn prefetch(&self) {
        if !self.points.is_empty() {
            prefetch_start(&self.points, self.next as usize, 4 * size_of::<DVec3>());
        }
    }

    /// The last is the end of the way.
    #[inline]
    pub(super) fn waypoints(&self) -> &[DVec3] {
        self.points.get(self.next as usize..).unwrap_or_default()
    }

    /// The next waypoint that is not the last, and the length of the way beyond it.
    #[inline]
    pub(super) fn corner(&self) -> Option<(DVec3, f32)> {
        match self.waypoints() {
            [corner, _, ..] => Some((*corner, self.beyond)),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn is_awaited(&self) -> bool {
        matches!(self.source, Source::AskedOfHost | Source::Queued { is_open: false })
            && self.points.is_empty()
    }

    /// The direction from `position` to a little past the next corner, if there is one.
    #[inline]
    pub(super) fn trend(&self, position: DVec3) -> Option<Vec2> {
        let &[corner, _, ..] = self.waypoints() else { return None };
        let mut onward = Vec2::ZERO;
        for &point in &self.waypoints()[1..] {
            onward = offset(corner, point);
            if onward.length() > TREND_REACH / 2.0 {
                break;
            }
        }
        (offset(position, corner) + onward.clamp_length_max(TREND_REACH)).try_normalize()
    }

    /// Drops the corners that an agent at `position` no longer needs.
    pub(super) fn advance(
        &mut self,
        position: DVec3,
        radius: f32,
        stride: f32,
        (walls, cache): (&Walls, &mut WallCache),
    ) {
        while let &[corner, following, ..] = self.waypoints() {
            let to_corner = offset(position, corner);
            let is_done = if self.source == Source::Host {
                let before = self.next.checked_sub(1).map(|index| self.points[index as usize]);
                let is_beyond =
                    before.is_some_and(|before| to_corner.dot(offset(before, corner)) < 0.0);
                let reach = if is_beyond { 4.0 * PASSED_HOSTS } else { PASSED_HOSTS };
                to_corner.length() < reach + stride && walls.is_undivided(position, following)
                    || to_corner.length() < PASSED + stride
            } else {
                to_corner.length() < PASSED
                    || to_corner.length() < CUTTING_RANGE + stride
                        && cache.can_walk(
                            walls,
                            position,
                            toward(position, following, LOOKAHEAD),
                            radius
                                + if to_corner.length() < NEAR_CORNER { 0.0 } else { CUTTING_ROOM },
                        )
            };
            if !is_done {
                return;
            }
            self.beyond -= distance(corner, following);
            self.next += 1;
            if self.corner().is_none() {
                self.beyond = 0.0;
            }
        }
    }
}

/// The point toward `target` that is at `most` this many metres off.
pub(super) fn toward(position: DVec3, target: DVec3, most: f32) -> DVec3 {
    let length = distance(position, target);
    if length > most { position.lerp(target, f64::from(most / length)) } else { target }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_way_back_replaces_only_the_next_two_waypoints() {
        let (mut route, on_x) = (Route::default(), |x| DVec3::X * x);
        route.replace(Source::Own, |points| points.extend([1.0, 2.0, 3.0, 4.0, 5.0].map(on_x)));
        route.next = 1;
        assert_eq!(route.rejoining_point(), Some(on_x(3.0)));
        assert!(!route.rejoin(|_| false));
        assert_eq!(route.waypoints(), [2.0, 3.0, 4.0, 5.0].map(on_x));
        assert!(route.rejoin(|points| {
            points.extend([0.0, 1.5, 3.0].map(on_x));
            true
        }));
        assert_eq!(route.waypoints(), [0.0, 1.5, 3.0, 4.0, 5.0].map(on_x));
        assert_eq!(route.beyond(), 5.0);
    }
}
