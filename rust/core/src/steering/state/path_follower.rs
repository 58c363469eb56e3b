//! Where an agent walks, by which route, and how far it has to go.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::lane::Lane;
use super::route::Route;
use crate::base::clock::Tick;
use crate::base::math::{distance, offset};
use crate::base::validate;
use crate::navigation::{LinkStep, Path};
use crate::space::Bounds;
use crate::storage::prefetch;

/// Where the route came from, or where it is awaited from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum RouteSource {
    /// The straight line to the goal has not been checked yet.
    #[default]
    Unchecked,
    AskedOfHost,
    /// The agent is in the route queue. Meanwhile it follows any old waypoints, or else heads
    /// straight for its goal while that way is open.
    Queued {
        is_open: bool,
    },
    /// The agent is in that queue only for a way back onto its waypoints.
    Astray,
    /// The agent will join that queue, because its way is blocked or crowded.
    NeedsReplan,
    Straight,
    Own,
    Host,
}

/// The first two fields are all that the fast path reads.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[repr(C)]
pub(crate) struct PathFollower {
    course: Vec2,
    remaining: f32,
    /// The metres that the goal has moved since the route was asked for.
    drift: f32,
    goal: DVec3,
    /// Boxed, because an agent in the open never needs one.
    route: Option<Box<Route>>,
    lane: Lane,
    /// Whether the course leads round something, and so holds until the next decision.
    is_course_held: bool,
    /// When the agent stops waiting for the host's route, or asks again after a refusal.
    host_deadline: Tick,
    source: RouteSource,
    /// Whether the level has changed near the agent or its route since it last looked.
    must_recheck: bool,
    /// Whether the goal has moved since the last leg was checked.
    is_end_unchecked: bool,
}

impl PathFollower {
    pub(super) const FAST_PATH_BYTES: usize = std::mem::offset_of!(Self, drift);

    pub(super) fn standing_at(goal: DVec3) -> Self {
        Self { goal, ..Self::default() }
    }

    pub(super) fn is_valid(&self) -> bool {
        validate::position(self.goal)
            && validate::vector(self.course)
            && [self.remaining, self.drift].into_iter().all(validate::number)
            && self.route().is_valid()
    }

    /// The end of the path, or the spot on which the agent stands.
    #[inline(always)]
    pub(crate) fn goal(&self) -> DVec3 {
        self.goal
    }

    /// The next corner, or else the goal.
    #[inline(always)]
    pub(crate) fn waypoint(&self) -> DVec3 {
        self.route().corner().unwrap_or(self.goal)
    }

    /// The direction of the next waypoint, or of the way round a corner or a group.
    #[inline(always)]
    pub(crate) fn course(&self) -> Vec2 {
        self.course
    }

    #[inline(always)]
    pub(crate) fn lane(&self) -> Lane {
        self.lane
    }

    /// The metres to the goal, along the path.
    #[inline(always)]
    pub(crate) fn remaining(&self) -> f32 {
        self.remaining
    }

    /// The metres to the next waypoint.
    #[inline(always)]
    pub(crate) fn remaining_on_leg(&self) -> f32 {
        self.remaining - self.route().beyond()
    }

    #[inline(always)]
    pub(crate) fn route(&self) -> &Route {
        static EMPTY: Route = Route::EMPTY;
        self.route.as_deref().unwrap_or(&EMPTY)
    }

    #[inline(always)]
    pub(crate) fn prefetch_route(&self) {
        self.route.iter().for_each(|route| prefetch(std::slice::from_ref(&**route), 0));
    }

    #[inline(always)]
    pub(crate) fn source(&self) -> RouteSource {
        self.source
    }

    /// Whether the agent has nowhere to walk until it gets its route.
    #[inline]
    pub(crate) fn awaits_route(&self) -> bool {
        matches!(self.source, RouteSource::AskedOfHost | RouteSource::Queued { is_open: false })
            && self.route().is_empty()
    }

    /// Whether the agent has yet to get the route that it needs.
    #[inline(always)]
    pub(crate) fn is_pending(&self) -> bool {
        !matches!(
            self.source,
            RouteSource::Straight | RouteSource::Own | RouteSource::Host | RouteSource::Astray
        )
    }

    pub(crate) fn host_deadline(&self) -> Tick {
        self.host_deadline
    }

    #[inline(always)]
    pub(crate) fn must_recheck(&self) -> bool {
        self.must_recheck
    }

    pub(super) fn set_must_recheck(&mut self, must_recheck: bool) {
        self.must_recheck = must_recheck;
    }

    /// Whether the route ends short of the intent's target, because there is no way there.
    #[inline]
    pub(crate) fn is_partial(&self) -> bool {
        self.route().dead_end().is_some()
    }

    pub(crate) fn set_dead_end(&mut self, dead_end: Option<Bounds>) {
        if dead_end.is_some() || self.route.is_some() {
            self.route.get_or_insert_default().set_dead_end(dead_end);
        }
    }

    pub(super) fn keep_next_route_until(&mut self, tick: Tick) {
        self.route.get_or_insert_default().keep_until(tick);
    }

    /// A change to the level lies across the way.
    pub(crate) fn note_setback(&mut self) {
        self.route.get_or_insert_default().count_setback();
        if self.source == RouteSource::Own {
            self.source = RouteSource::NeedsReplan;
        }
    }

    pub(super) fn forget_setbacks(&mut self) {
        self.route.iter_mut().for_each(|route| route.forget_setbacks());
    }

    pub(crate) fn drift(&self) -> f32 {
        self.drift
    }

    #[inline(always)]
    pub(crate) fn is_end_unchecked(&self) -> bool {
        self.is_end_unchecked
    }

    pub(crate) fn note_end_checked(&mut self) {
        self.is_end_unchecked = false;
    }

    /// Notes that a route is being asked for, or checked whole, to the goal as it is now.
    pub(crate) fn reset_drift(&mut self) {
        (self.drift, self.is_end_unchecked) = (0.0, false);
    }

    /// Follows a target that has moved so many metres, and returns how many that adds to the path.
    pub(super) fn move_end(&mut self, position: DVec3, target: DVec3, moved: f32) -> f32 {
        (self.drift, self.is_end_unchecked) = (self.drift + moved, true);
        let length = |path: &Self| distance(position, path.waypoint()) + path.route().beyond();
        let before = length(self);
        if !self.is_partial() {
            self.goal = target;
            self.route.iter_mut().for_each(|route| route.move_end(target));
        }
        let added = length(self) - before;
        self.remaining += added;
        added
    }

    pub(crate) fn set_source(&mut self, source: RouteSource) {
        self.source = source;
    }

    pub(crate) fn set_host_deadline(&mut self, tick: Tick) {
        self.host_deadline = tick;
    }

    #[inline(always)]
    pub(crate) fn set_lane(&mut self, lane: Lane) {
        self.lane = lane;
    }

    #[inline(always)]
    pub(crate) fn set_course(&mut self, course: Vec2) {
        if !self.is_course_held {
            self.course = course;
        }
    }

    /// Sets a course that lasts until it is released.
    #[inline(always)]
    pub(crate) fn hold_course(&mut self, course: Vec2) {
        (self.course, self.is_course_held) = (course, true);
    }

    #[inline(always)]
    pub(crate) fn release_course(&mut self) {
        (self.lane, self.is_course_held) = (Lane::default(), false);
    }

    /// Moves the goal, and keeps the route.
    #[inline(always)]
    pub(crate) fn move_goal(&mut self, goal: DVec3) {
        self.goal = goal;
    }

    /// Starts a path without waypoints.
    pub(super) fn restart(&mut self, from: DVec3, goal: DVec3, source: RouteSource) {
        (self.goal, self.remaining) = (goal, distance(from, goal));
        self.clear_route(source);
        self.reset_drift();
    }

    pub(crate) fn clear_route(&mut self, source: RouteSource) {
        self.source = source;
        self.release_course();
        self.route.iter_mut().for_each(|route| route.replace([], None));
    }

    pub(super) fn replace_route(
        &mut self,
        source: RouteSource,
        points: impl IntoIterator<Item = DVec3>,
        link: Option<LinkStep>,
    ) {
        self.source = source;
        self.route.get_or_insert_default().replace(points, link);
    }

    /// Takes a path that was found to the goal, or else back onto the present route.
    pub(super) fn take_path(&mut self, path: Path, is_way_back: bool) {
        self.source = RouteSource::Own;
        let route = self.route.get_or_insert_default();
        if is_way_back { route.rejoin(path.points) } else { route.follow(path) }
    }

    /// Makes the end of a new route the goal, and returns how many metres that adds to the path.
    pub(super) fn adopt_route(&mut self, position: DVec3) -> f32 {
        self.goal = self.route().waypoints().last().copied().unwrap_or(self.goal);
        let remaining = distance(position, self.waypoint()) + self.route().beyond();
        remaining - std::mem::replace(&mut self.remaining, remaining)
    }

    pub(crate) fn pass_corner(&mut self) {
        self.route.iter_mut().for_each(|route| route.pass_corner());
    }

    /// Measures the course and the remaining distance from where the agent is.
    #[inline(always)]
    pub(crate) fn measure_from(&mut self, position: DVec3) {
        let way = offset(position, self.waypoint());
        let length = way.length();
        self.set_course(if length > 1e-9 { way / length } else { Vec2::X });
        self.remaining = length + self.route().beyond();
    }

    /// Updates the remaining distance by dead reckoning, which needs no waypoint from memory.
    #[inline(always)]
    pub(crate) fn reckon(&mut self, velocity: Vec2, dt: f32) {
        self.remaining -= self.course.dot(velocity) * dt;
    }
}
