//! Where an agent walks, by which route, and how far it has to go.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::route::Route;
use crate::base::clock::Tick;
use crate::base::math::{distance, offset};
use crate::base::validate;
use crate::space::Walls;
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
    /// The version of the walls that the route was checked against.
    walls_version: u32,
    goal: DVec3,
    /// Boxed, because an agent in the open never needs one.
    route: Option<Box<Route>>,
    trend: Vec2,
    /// When the agent stops waiting for the host's route, or asks again after a refusal.
    host_deadline: Tick,
    source: RouteSource,
}

impl PathFollower {
    pub(super) const FAST_PATH_BYTES: usize = std::mem::offset_of!(Self, walls_version);

    pub(super) fn standing_at(goal: DVec3) -> Self {
        Self { goal, ..Self::default() }
    }

    pub(super) fn is_valid(&self) -> bool {
        validate::position(self.goal)
            && [self.course, self.trend].into_iter().all(validate::vector)
            && validate::number(self.remaining)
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

    /// The direction of the next waypoint.
    #[inline(always)]
    pub(crate) fn course(&self) -> Vec2 {
        self.course
    }

    /// The direction of the path a few metres past the next waypoint. Agents who close in on a door
    /// from both sides have opposite courses but one trend, so they are not oncoming traffic.
    #[inline(always)]
    pub(crate) fn trend(&self) -> Vec2 {
        self.trend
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

    pub(crate) fn host_deadline(&self) -> Tick {
        self.host_deadline
    }

    #[inline(always)]
    pub(crate) fn knows(&self, walls: &Walls) -> bool {
        self.walls_version == walls.version()
    }

    pub(super) fn note_walls(&mut self, walls: &Walls) {
        self.walls_version = walls.version();
    }

    /// Has the route checked again, as if the walls had changed.
    pub(super) fn distrust_route(&mut self) {
        self.walls_version = self.walls_version.wrapping_sub(1);
    }

    pub(crate) fn set_source(&mut self, source: RouteSource) {
        self.source = source;
    }

    pub(crate) fn set_host_deadline(&mut self, tick: Tick) {
        self.host_deadline = tick;
    }

    #[inline(always)]
    pub(crate) fn set_trend(&mut self, trend: Vec2) {
        self.trend = trend;
    }

    #[inline(always)]
    pub(crate) fn set_course(&mut self, course: Vec2) {
        self.course = course;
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
    }

    pub(crate) fn clear_route(&mut self, source: RouteSource) {
        self.source = source;
        self.route.iter_mut().for_each(|route| route.replace(|_| ()));
    }

    /// See [`Route::replace`].
    pub(crate) fn replace_route<T>(
        &mut self,
        source: RouteSource,
        fill: impl FnOnce(&mut Vec<DVec3>) -> T,
    ) -> T {
        self.source = source;
        self.route.get_or_insert_default().replace(fill)
    }

    /// See [`Route::rejoin`].
    pub(crate) fn rejoin_route(&mut self, fill: impl FnOnce(&mut Vec<DVec3>) -> bool) -> bool {
        let has_rejoined = self.route.get_or_insert_default().rejoin(fill);
        if has_rejoined {
            self.source = RouteSource::Own;
        }
        has_rejoined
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
        self.course = if length > 1e-9 { way / length } else { Vec2::X };
        self.remaining = length + self.route().beyond();
    }

    /// Updates the remaining distance by dead reckoning, which needs no waypoint from memory.
    #[inline(always)]
    pub(crate) fn reckon(&mut self, velocity: Vec2, dt: f32) {
        self.remaining -= self.course.dot(velocity) * dt;
    }
}
