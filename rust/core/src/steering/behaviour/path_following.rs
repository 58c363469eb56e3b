//! Path following: asks for routes, passes their corners, and notices when one no longer serves.

use glam::{DVec3, Vec2};

use super::arrival;
use super::probe::Probe;
use crate::agent::{Agent, Aim, Mover, Routing, StuckReason};
use crate::base::clock::Clock;
use crate::base::math::{Bounded, distance, offset};
use crate::space::{Bounds, FaceId, Foothold, Girth, SNAP_REACH, WallCache, WallKind};
use crate::steering::context::SteeringCtx;
use crate::steering::report::Reporter;
use crate::steering::state::{Parked, PathFollower, RouteSource, Walker};
use crate::steering::tuning::TUNING;

/// A path is checked for walls on one decision in this many.
const CHECK_INTERVAL: u8 = 4;
/// An agent tells of the link ahead from this many metres, which is beyond any queue at it.
const LINK_NOTICE: f32 = 8.0;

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

/// The speed at which an agent would walk with nothing in its way, short of slowing for a goal.
#[inline(always)]
pub(crate) fn cruising_speed(agent: &Agent, walker: &Walker, world: &SteeringCtx<'_>) -> f32 {
    world
        .free_speed(agent)
        .at_most(velocity_to_follow(agent, walker).map_or(f32::MAX, Vec2::length))
}

/// The velocity that keeps up with a moving target, if the agent has one and no corner before it.
#[inline(always)]
fn velocity_to_follow(agent: &Agent, walker: &Walker) -> Option<Vec2> {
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
        && !world.level.has_obstacles()
        && world.level.zones().is_empty()
        && !walker.path.must_recheck();
    if !is_plain {
        review_route(agent, walker, period, (world, cache), reporter);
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
    let (level, clock, has_changed) = (world.level, world.clock, walker.take_change());
    // An agent that found no way may only be walking back to where it stopped.
    if has_changed && walker.parked().is_some_and(Parked::is_for_lack_of_route) {
        walker.set_out(agent);
    }
    let from = level.foothold(agent.body.position, walker.motion.face());
    let Some(from) = from.or_else(|| off_the_ground(agent, walker, reporter)) else { return };
    walker.motion.set_face(from.face);
    let probe = &mut Probe { from, radius: agent.traits.radius, level, cache };
    pass_corners(&mut walker.path, walker.motion.velocity().length() * period, probe);
    if walker
        .path
        .route()
        .link_at_corner()
        .is_some_and(|(_, [entry, _])| distance(from.position, entry) < LINK_NOTICE)
    {
        reporter.near_link();
    }
    let asks_host = agent.routing == Routing::Host
        && !agent.intent.aim.is_following()
        && !walker.is_waiting_for_passage();
    match walker.path.source() {
        RouteSource::Unchecked if walker.parked() == Some(Parked::RefusedByHost) => {
            reporter.stuck(&mut agent.progress, StuckReason::NoRoute);
            walker.park(Parked::RefusedByHost);
            walker.path.set_host_deadline(clock.after(TUNING.host_route_retry));
        }
        RouteSource::Unchecked if asks_host => ask_host(&mut walker.path, clock, reporter),
        RouteSource::Host if asks_host && has_drifted(&walker.path) => {
            ask_host(&mut walker.path, clock, reporter);
        }
        RouteSource::AskedOfHost if clock.now < walker.path.host_deadline() => {}
        RouteSource::Unchecked | RouteSource::AskedOfHost => {
            find_own_way(agent, walker, probe, reporter);
        }
        RouteSource::Queued { is_open: true } => wait_in_queue(agent, &mut walker.path, probe),
        RouteSource::NeedsReplan => join_queue(agent, &mut walker.path, probe, reporter),
        RouteSource::Own | RouteSource::Astray
            if has_changed && !walker.path.route().ignores_openings()
                || !repair_end(&mut walker.path, probe) =>
        {
            join_queue(agent, &mut walker.path, probe, reporter);
        }
        RouteSource::Straight if has_changed || walker.path.is_end_unchecked() => {
            find_own_way(agent, walker, probe, reporter);
        }
        RouteSource::Straight | RouteSource::Own | RouteSource::Host
            if walker.schedule.is_one_in(CHECK_INTERVAL) && is_astray(agent, walker, probe) =>
        {
            let path = &mut walker.path;
            let may_rejoin =
                path.source() == RouteSource::Own && path.route().rejoining_point().is_some();
            join_queue(agent, path, probe, reporter);
            if may_rejoin && path.is_pending() {
                path.set_source(RouteSource::Astray);
            }
        }
        _ => {}
    }
}

/// Deals with an agent that has no ground near. A host-moved body may be in a jump, or on scenery that
/// the mesh leaves out, so it walks on. One that Mingle moves waits until ground comes.
#[cold]
fn off_the_ground(
    agent: &mut Agent,
    walker: &mut Walker,
    reporter: &mut Reporter<'_>,
) -> Option<Foothold> {
    let position = agent.body.position;
    if agent.body.mover == Mover::Host {
        return Some(Foothold { position, face: FaceId::NONE });
    }
    walker.path.set_dead_end(Some(Bounds::of([position]).grown(SNAP_REACH, SNAP_REACH)));
    arrival::give_up(StuckReason::NoRoute, &mut agent.progress, walker, reporter);
    None
}

fn ask_host(path: &mut PathFollower, clock: Clock, reporter: &mut Reporter<'_>) {
    path.set_source(RouteSource::AskedOfHost);
    path.set_host_deadline(clock.after(TUNING.host_route_patience));
    path.reset_drift();
    reporter.want_host_route();
}

fn has_drifted(path: &PathFollower) -> bool {
    path.drift() > TUNING.replan_drift.at_least(TUNING.retarget_share * path.remaining())
}

/// Checks the last leg of a route whose goal has moved, and returns whether the route still serves.
fn repair_end(path: &mut PathFollower, probe: &mut Probe<'_>) -> bool {
    if !path.is_end_unchecked() {
        return true;
    }
    path.note_end_checked();
    let last_corner = match path.route().waypoints() {
        &[.., corner, _] => probe.level.foothold(corner, FaceId::NONE),
        _ => Some(probe.from),
    };
    !has_drifted(path)
        && last_corner.is_some_and(|from| probe.moved_to(from).is_way_to(path.goal(), path.goal()))
}

/// Drops the corners that the agent no longer needs. It covers `stride` metres between decisions.
fn pass_corners(path: &mut PathFollower, stride: f32, probe: &mut Probe<'_>) {
    while let &[corner, following, ..] = path.route().waypoints()
        && path.route().link_at_corner().is_none()
    {
        let to_corner = offset(probe.from.position, corner);
        let range = to_corner.length();
        let is_passed = if path.source() == RouteSource::Host {
            let previous = path.route().previous();
            let is_beyond = previous.is_some_and(|it| to_corner.dot(offset(it, corner)) < 0.0);
            let overshoot = if is_beyond { TUNING.host_overshoot_reach } else { 1.0 };
            range < overshoot * TUNING.host_waypoint_reach + stride
                && !probe
                    .level
                    .blocks_leg(probe.from.position, following, |kind| kind != WallKind::Unwalkable)
                || range < TUNING.waypoint_reach + stride
        } else {
            let gap = if range < TUNING.near_corner { 0.0 } else { TUNING.corner_cutting_gap };
            range < TUNING.waypoint_reach && probe.has_rounded(range, following)
                || range < TUNING.corner_cutting_distance + stride + path.lane().metres()
                    && probe.is_shortcut_to([corner, following], gap)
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
    let is_stalled = walker.motion.stall() > TUNING.careful_stall;
    let is_clear = match walker.path.source() {
        RouteSource::Host if is_stalled && probe.level.has_ground() => {
            probe.starts_clear(waypoint, TUNING.path_lookahead, Girth::of(0.0))
        }
        RouteSource::Host => probe.is_leg_clear(waypoint),
        // Half the radius forgives a crowd that has pushed the agent a little behind a corner.
        _ => {
            let radius = if is_stalled { probe.radius } else { probe.radius / 2.0 };
            probe.starts_clear(waypoint, TUNING.path_lookahead, Girth::of(radius))
                && probe.is_on_floor_of(waypoint)
        }
    };
    !is_clear && walker.parked().is_none()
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
    let (level, goal) = (probe.level, probe.level.snapped(walker.path.goal()));
    walker.path.move_goal(goal);
    walker.path.reset_drift();
    let is_other_floor = !level.has_ground() && !level.same_floor(probe.from.position, goal);
    // A host-moved body may be walking up a hill, so its height proves nothing.
    if is_other_floor && agent.body.mover == Mover::Mingle && !level.spans_floors() {
        arrival::give_up(StuckReason::OtherFloor, &mut agent.progress, walker, reporter);
    } else if !(is_other_floor && level.spans_floors())
        && probe.is_way_to(goal, line_end(agent, walker))
    {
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
    path.reset_drift();
    wait_in_queue(agent, path, probe);
    reporter.want_own_route();
}

fn wait_in_queue(agent: &Agent, path: &mut PathFollower, probe: &mut Probe<'_>) {
    let metres = TUNING.open_way_time * agent.traits.speed;
    let is_open = probe.starts_clear(path.goal(), metres, Girth::of(probe.radius))
        && probe.level.zones().is_empty()
        && (!probe.level.spans_floors()
            || probe.level.same_floor(probe.from.position, path.goal()));
    path.set_source(RouteSource::Queued { is_open });
}
