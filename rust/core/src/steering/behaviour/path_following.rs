//! Path following: asks for routes, passes their corners, and notices when one no longer serves.

use glam::{DVec3, Vec2};

use super::arrival;
use crate::agent::{Agent, Aim, Mover, Routing, StuckReason};
use crate::base::math::{Bounded, distance, offset, same_floor};
use crate::space::{WallCache, Walls};
use crate::steering::context::SteeringCtx;
use crate::steering::report::Reporter;
use crate::steering::state::{Parked, PathFollower, RouteSource, Walker, toward};
use crate::steering::tuning::TUNING;

/// A path is checked for walls on one decision in this many.
const CHECK_INTERVAL: u8 = 4;

/// Makes a moving target the agent's goal.
#[inline(always)]
pub(crate) fn track_target(agent: &Agent, walker: &mut Walker) {
    if walker.aim(agent).is_following() {
        walker.path.move_goal(agent.intent.target);
    }
}

/// Updates a travelling agent's course and remaining distance.
#[inline(always)]
pub(crate) fn update_course(agent: &Agent, walker: &mut Walker) {
    track_target(agent, walker);
    if walker.is_travelling() {
        walker.path.measure_from(agent.body.position);
        if let Some(wanted) = velocity_to_follow(agent, walker) {
            walker.path.set_course(wanted.normalize_or(Vec2::X));
        }
    }
}

/// The velocity that keeps up with a moving target, if the agent has one and no corner before it.
#[inline(always)]
pub(super) fn velocity_to_follow(agent: &Agent, walker: &Walker) -> Option<Vec2> {
    match walker.aim(agent) {
        Aim::Follow { velocity } if walker.path.route().corner().is_none() => {
            Some(velocity + offset(agent.body.position, walker.path.goal()) / TUNING.following_time)
        }
        _ => None,
    }
}

/// Keeps a travelling agent's route fit to follow. `period` is the seconds between its decisions.
#[inline(always)]
pub(crate) fn maintain_route(
    agent: &mut Agent,
    walker: &mut Walker,
    period: f32,
    (world, cache): (&SteeringCtx<'_>, &mut WallCache),
    reporter: &mut Reporter<'_>,
) {
    let is_plain = walker.path.source() == RouteSource::Straight
        && world.walls.is_empty()
        && walker.path.knows(world.walls);
    if !is_plain {
        review_route(agent, walker, period, (world, cache), reporter);
    }
}

/// Sweeps an agent's body along straight lines from where it is.
struct Probe<'a> {
    from: DVec3,
    radius: f32,
    walls: &'a Walls,
    cache: &'a mut WallCache,
}

impl Probe<'_> {
    fn reaches(&mut self, to: DVec3, radius: f32) -> bool {
        self.cache.can_walk(self.walls, self.from, to, radius)
    }

    /// Tests only the first metres of the line.
    fn starts_clear(&mut self, to: DVec3, metres: f32, radius: f32) -> bool {
        self.reaches(toward(self.from, to, metres), radius)
    }
}

#[inline(never)]
fn review_route(
    agent: &mut Agent,
    walker: &mut Walker,
    period: f32,
    (world, cache): (&SteeringCtx<'_>, &mut WallCache),
    reporter: &mut Reporter<'_>,
) {
    let (walls, clock) = (world.walls, world.clock);
    let probe = &mut Probe { from: agent.body.position, radius: agent.traits.radius, walls, cache };
    let walls_changed = walker.note_walls(walls);
    pass_corners(&mut walker.path, walker.motion.velocity().length() * period, probe);
    let asks_host = agent.routing == Routing::Host && !agent.intent.aim.is_following();
    match walker.path.source() {
        RouteSource::Unchecked if walker.parked() == Some(Parked::RefusedByHost) => {
            reporter.stuck(&mut agent.progress, StuckReason::NoRoute);
            walker.park(Parked::RefusedByHost);
            walker.path.set_host_deadline(clock.after(TUNING.host_route_retry));
        }
        RouteSource::Unchecked if asks_host => {
            walker.path.set_source(RouteSource::AskedOfHost);
            walker.path.set_host_deadline(clock.after(TUNING.host_route_patience));
            reporter.want_host_route();
        }
        RouteSource::AskedOfHost if clock.now < walker.path.host_deadline() => {}
        RouteSource::Unchecked | RouteSource::AskedOfHost => {
            find_own_way(agent, walker, probe, reporter);
        }
        RouteSource::Queued { is_open: true } => wait_in_queue(agent, &mut walker.path, probe),
        RouteSource::Own | RouteSource::Astray if walls_changed => {
            join_queue(agent, &mut walker.path, probe, reporter);
        }
        RouteSource::Straight if walls_changed => find_own_way(agent, walker, probe, reporter),
        RouteSource::Straight | RouteSource::Own | RouteSource::Host
            if walker.schedule.is_one_in(CHECK_INTERVAL) && is_astray(agent, walker, probe) =>
        {
            let path = &mut walker.path;
            let may_rejoin =
                path.source() == RouteSource::Own && path.route().rejoining_point().is_some();
            join_queue(agent, path, probe, reporter);
            if may_rejoin {
                path.set_source(RouteSource::Astray);
            }
        }
        _ => {}
    }
}

/// Drops the corners that the agent no longer needs. It covers `stride` metres between decisions.
fn pass_corners(path: &mut PathFollower, stride: f32, probe: &mut Probe<'_>) {
    while let &[corner, following, ..] = path.route().waypoints() {
        let to_corner = offset(probe.from, corner);
        let range = to_corner.length();
        let is_passed = if path.source() == RouteSource::Host {
            let previous = path.route().previous();
            let is_beyond = previous.is_some_and(|it| to_corner.dot(offset(it, corner)) < 0.0);
            let overshoot = if is_beyond { TUNING.host_overshoot_reach } else { 1.0 };
            range < overshoot * TUNING.host_waypoint_reach + stride
                && probe.walls.is_undivided(probe.from, following)
                || range < TUNING.waypoint_reach + stride
        } else {
            let gap = if range < TUNING.near_corner { 0.0 } else { TUNING.corner_cutting_gap };
            range < TUNING.waypoint_reach
                || range < TUNING.corner_cutting_distance + stride
                    && probe.starts_clear(following, TUNING.path_lookahead, probe.radius + gap)
        };
        if !is_passed {
            return;
        }
        path.pass_corner();
    }
}

/// Whether a wall has come between the agent and its next waypoint.
fn is_astray(agent: &Agent, walker: &Walker, probe: &mut Probe<'_>) -> bool {
    let waypoint = walker.path.route().corner().unwrap_or_else(|| line_end(agent, walker));
    // Half the radius forgives a crowd that has pushed the agent a little behind a corner.
    let clearance = match walker.path.source() {
        RouteSource::Host => 0.0,
        _ if walker.motion.stall() > TUNING.careful_stall => probe.radius,
        _ => probe.radius / 2.0,
    };
    !probe.starts_clear(waypoint, TUNING.path_lookahead, clearance) && walker.parked().is_none()
}

/// Where the straight line to the goal ends, which is short of the goal if passing near is enough.
fn line_end(agent: &Agent, walker: &Walker) -> DVec3 {
    let (position, goal) = (agent.body.position, walker.path.goal());
    match walker.aim(agent) {
        Aim::Pass { within } if walker.waypoints().is_empty() => {
            let share = (within / distance(position, goal).at_least(1e-3)).at_most(1.0);
            goal.lerp(position, f64::from(share))
        }
        _ => goal,
    }
}

fn find_own_way(
    agent: &mut Agent,
    walker: &mut Walker,
    probe: &mut Probe<'_>,
    reporter: &mut Reporter<'_>,
) {
    // A host-moved body may be walking up a hill, so its height proves nothing.
    if agent.body.mover == Mover::Mingle && !same_floor(probe.from, walker.path.goal()) {
        arrival::give_up(StuckReason::OtherFloor, &mut agent.progress, walker, reporter);
    } else if probe.reaches(line_end(agent, walker), probe.radius) {
        walker.path.clear_route(RouteSource::Straight);
    } else {
        join_queue(agent, &mut walker.path, probe, reporter);
    }
}

fn join_queue(
    agent: &Agent,
    path: &mut PathFollower,
    probe: &mut Probe<'_>,
    reporter: &mut Reporter<'_>,
) {
    wait_in_queue(agent, path, probe);
    reporter.want_own_route();
}

fn wait_in_queue(agent: &Agent, path: &mut PathFollower, probe: &mut Probe<'_>) {
    let metres = TUNING.open_way_time * agent.traits.speed;
    let is_open = probe.starts_clear(path.goal(), metres, probe.radius);
    path.set_source(RouteSource::Queued { is_open });
}
