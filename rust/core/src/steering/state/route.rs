//! A polyline of waypoints, and how far along it an agent is.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use crate::base::clock::Tick;
use crate::base::math::{distance, offset};
use crate::base::validate;
use crate::navigation::{LinkStep, Path};
use crate::space::{Bounds, LinkWay};
use crate::storage::prefetch_start;

const MOST_SETBACKS: u8 = 2;

/// A waypoint at which a route turns.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Corner {
    pub point: DVec3,
    /// 1 for a turn to the left, and -1 for one to the right.
    pub side: f32,
    /// The direction away from what the route goes round.
    pub outward: Vec2,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Route {
    /// The length beyond the next waypoint, in metres.
    beyond: f32,
    next: u32,
    points: Vec<DVec3>,
    /// The first link on the route. The agent gets a new route once it has crossed that.
    link: Option<LinkStep>,
    /// See [`Path::dead_end`]. It outlasts the waypoints, since an agent that has stopped needs it.
    dead_end: Option<Bounds>,
    /// No crowd makes the agent look for another route before this tick.
    kept_until: Tick,
    /// How often a change to the level has blocked the way to this goal.
    setbacks: u8,
}

impl Route {
    pub(super) const EMPTY: Self = Self {
        beyond: 0.0,
        next: 0,
        points: Vec::new(),
        link: None,
        dead_end: None,
        kept_until: 0,
        setbacks: 0,
    };

    pub(super) fn is_valid(&self) -> bool {
        self.next as usize <= self.points.len()
            && validate::number(self.beyond)
            && self.points.iter().copied().all(validate::position)
            && self.link.is_none_or(|link| {
                link.entry >= self.next && link.entry as usize + 1 < self.points.len()
            })
            && self.dead_end.is_none_or(|bounds| bounds.is_valid())
    }

    /// Replaces the waypoints, in the same memory.
    pub(super) fn replace(
        &mut self,
        points: impl IntoIterator<Item = DVec3>,
        link: Option<LinkStep>,
    ) {
        self.points.clear();
        self.points.extend(points);
        self.link = link;
        self.restart();
    }

    pub(super) fn follow(&mut self, Path { points, links, dead_end }: Path) {
        self.replace(points, links.first().copied());
        self.dead_end = dead_end;
    }

    pub(crate) fn dead_end(&self) -> Option<&Bounds> {
        self.dead_end.as_ref()
    }

    pub(super) fn set_dead_end(&mut self, dead_end: Option<Bounds>) {
        self.dead_end = dead_end;
    }

    /// Whether the agent has been turned away so often that it now keeps to a route that works,
    /// even if a shorter way opens. It would otherwise go to and fro for ever before a door that
    /// keeps opening and shutting.
    pub(crate) fn ignores_openings(&self) -> bool {
        self.setbacks >= MOST_SETBACKS && self.dead_end.is_none()
    }

    pub(super) fn count_setback(&mut self) {
        self.setbacks = self.setbacks.saturating_add(1);
    }

    pub(super) fn forget_setbacks(&mut self) {
        self.setbacks = 0;
    }

    pub(super) fn kept_until(&self) -> Tick {
        self.kept_until
    }

    pub(super) fn keep_until(&mut self, tick: Tick) {
        self.kept_until = tick;
    }

    /// The first link, counted from the next waypoint.
    pub(crate) fn link_ahead(&self) -> Option<LinkStep> {
        self.link.map(|link| LinkStep { entry: link.entry - self.next, ..link })
    }

    /// The link that the next waypoint is the entry of, with that entry and the exit.
    #[inline]
    pub(crate) fn link_at_corner(&self) -> Option<(LinkWay, [DVec3; 2])> {
        let link = self.link.filter(|link| link.entry == self.next)?;
        Some((link.way, *self.waypoints().first_chunk()?))
    }

    /// Moves the last waypoint.
    pub(super) fn move_end(&mut self, end: DVec3) {
        if let &[.., corner, old] = self.waypoints() {
            self.beyond += distance(corner, end) - distance(corner, old);
        }
        self.points.last_mut().into_iter().for_each(|last| *last = end);
    }

    /// The length of the route beyond the next waypoint, in metres.
    #[inline]
    pub(super) fn beyond(&self) -> f32 {
        self.beyond
    }

    /// The waypoint at which an agent that has strayed rejoins the route, unless that is the last.
    pub(crate) fn rejoining_point(&self) -> Option<DVec3> {
        match self.waypoints() {
            &[_, point, _, ..] if self.link.is_none() => Some(point),
            _ => None,
        }
    }

    /// Replaces the route up to the rejoining point with a way back to that.
    pub(super) fn rejoin(&mut self, way_back: Vec<DVec3>) {
        self.points.splice(..self.next as usize + 2, way_back);
        self.restart();
    }

    fn restart(&mut self) {
        self.beyond = self.points.windows(2).fold(0.0, |sum, leg| sum + distance(leg[0], leg[1]));
        self.next = 0;
    }

    /// Prefetches the next few waypoints.
    #[inline(always)]
    pub(crate) fn prefetch(&self) {
        if !self.points.is_empty() {
            prefetch_start(&self.points, self.next as usize, 4 * size_of::<DVec3>());
        }
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.points.is_empty()
    }

    /// The waypoints that are yet to be passed. The last is the end of the route.
    #[inline]
    pub(crate) fn waypoints(&self) -> &[DVec3] {
        self.points.get(self.next as usize..).unwrap_or_default()
    }

    /// The next waypoint, unless it is the last.
    #[inline]
    pub(crate) fn corner(&self) -> Option<DVec3> {
        if let &[corner, _, ..] = self.waypoints() { Some(corner) } else { None }
    }

    /// The waypoint that was passed last.
    pub(crate) fn previous(&self) -> Option<DVec3> {
        self.next.checked_sub(1).map(|index| self.points[index as usize])
    }

    /// The waypoint that was passed last if it still lies ahead on this course, and otherwise the next.
    #[inline]
    pub(crate) fn corner_to_round(&self, position: DVec3, course: Vec2) -> Option<Corner> {
        let corner_at = |index: usize| {
            let &[point, after] = self.points.get(index..)?.first_chunk()?;
            let before = index.checked_sub(1).map_or(position, |it| self.points[it]);
            let [arriving, leaving] =
                [offset(before, point), offset(point, after)].map(Vec2::normalize_or_zero);
            let side = if arriving.perp_dot(leaving) > 0.0 { 1.0 } else { -1.0 };
            Some(Corner {
                point,
                side,
                outward: (arriving + leaving).perp() * -side + arriving - leaving,
            })
        };
        let way_to = |point| offset(position, point);
        let passed = (self.next as usize)
            .checked_sub(1)
            .filter(|&index| course.dot(way_to(self.points[index])) > 0.0)
            .and_then(corner_at)
            .filter(|corner| course.perp_dot(way_to(corner.point)) * corner.side > 0.0);
        passed.or_else(|| corner_at(self.next as usize).filter(|_| self.link_at_corner().is_none()))
    }

    pub(super) fn pass_corner(&mut self) {
        if let &[corner, following, ref rest @ ..] = self.waypoints() {
            self.beyond =
                if rest.is_empty() { 0.0 } else { self.beyond - distance(corner, following) };
            self.next += 1;
        }
    }
}

/// The point toward `target` that is at `most` this many metres from `position`.
pub(crate) fn toward(position: DVec3, target: DVec3, most: f32) -> DVec3 {
    let length = distance(position, target);
    if length > most { position.lerp(target, f64::from(most / length)) } else { target }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_way_back_replaces_only_the_next_two_waypoints() {
        let (mut route, on_x) = (Route::default(), |x| DVec3::X * x);
        route.replace([1.0, 2.0, 3.0, 4.0, 5.0].map(on_x), None);
        route.next = 1;
        assert_eq!(route.rejoining_point(), Some(on_x(3.0)));
        route.rejoin([0.0, 1.5, 3.0].map(on_x).to_vec());
        assert_eq!(route.waypoints(), [0.0, 1.5, 3.0, 4.0, 5.0].map(on_x));
        assert_eq!(route.beyond(), 5.0);
    }
}
