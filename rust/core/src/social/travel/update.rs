//! Moves a walking group for one tick.
//!
//! The centre is a virtual leader. It moves along the path at a speed set by the slowest member,
//! and slows for stragglers. Each member is given its station as a moving target.

use glam::Vec2;

use super::lookahead::Lookahead;
use super::orders::is_destination_moving;
use super::planning::replan_if_needed;
use crate::agent::{Aim, Intent, OrderOutcome, Owner, Progress, StuckReason};
use crate::base::ids::AgentId;
use crate::base::math::{Bounded, distance, easing, offset, ramp};
use crate::event::EventKind;
use crate::navigation::Pathfinder;
use crate::social::context::GroupCtx;
use crate::social::state::{FormationState, GroupPath, GroupWalk, WalkingFormation, party_of};
use crate::space::GroupDiscs;

/// The stretch that is checked for narrow places extends this far ahead of the first rank, and
/// `LOOKBACK` behind the last, in metres.
const LOOKAHEAD: f32 = 2.5;
const LOOKBACK: f32 = 0.3;
/// Seconds between checks of the path ahead.
const LOOKAHEAD_PERIOD: f32 = 0.4;
/// The group starts to slow when a member lags by the first distance, and stops at the second, in
/// metres.
const STRAGGLING: (f32, f32) = (0.5, 2.5);
/// The time constant of the group's changes of speed, in seconds.
const SPEED_LAG: f32 = 0.5;
/// A group that has caught up with a moving destination keeps this many seconds behind it.
const HEADWAY: f32 = 1.2;
/// A member within this many metres of its ring has got there.
const AT_THE_RING: f32 = 1.5;

/// A group's speed as a fraction of its slowest member's. Real groups of n walk at 1.26 - 0.04 n
/// m/s (Moussaïd et al. 2010), and the default agent walks at 1.3 m/s.
fn pace_of(members: usize) -> f32 {
    (1.26 - 0.04 * members as f32).at_least(0.9) / 1.3
}

pub(in crate::social) fn update_travel(
    ctx: &mut GroupCtx<'_, '_>,
    discs: &GroupDiscs,
    pathfinder: &mut Pathfinder,
) {
    let Some(mut walk) = ctx.group.walk.take() else { return };
    let (group, level) = (ctx.id, ctx.world.level);
    match advance(ctx, &mut walk, discs, pathfinder) {
        Ok(false) => ctx.group.walk = Some(walk),
        // The group arrives only once a path is known to lead to where the last waypoint now is.
        Ok(true) if walk.has_end_moved => {
            walk.is_outdated = true;
            ctx.group.walk = Some(walk);
        }
        Ok(true) => {
            ctx.group.stand_at(walk.waypoints[walk.waypoints.len() - 1], level);
            ctx.group.orders.is_arriving = true;
        }
        Err(reason) => {
            ctx.group.stand_at(ctx.group.position, level);
            ctx.group.orders.has_walk_failed = true;
            ctx.group.orders.log.end(OrderOutcome::Failed);
            // Bodies in the way may have gone by the time that the host asks again.
            if matches!(reason, StuckReason::Crowded | StuckReason::Blocked) {
                ctx.group.forget_failures();
            }
            ctx.world.emit(EventKind::GroupStuck { group, reason });
        }
    }
}

/// Announces the end of a walk once every member is at the ring, or cannot get there.
pub(in crate::social) fn update_arrival(ctx: &mut GroupCtx<'_, '_>) {
    let is_there = |&member: &AgentId| {
        let (agent, centre) = (&ctx.world.agents[member], ctx.group.position);
        !matches!(agent.progress, Progress::New | Progress::Underway)
            || distance(agent.body.position, centre) < ctx.group.radius + AT_THE_RING
                && ctx.world.level.same_floor(agent.body.position, centre)
    };
    if ctx.group.orders.is_arriving && ctx.group.members.iter().all(is_there) {
        ctx.group.orders.is_arriving = false;
        ctx.group.orders.log.end(OrderOutcome::Done);
        ctx.world.emit(EventKind::GroupArrived { group: ctx.id });
    }
}

/// Moves the centre and the stations on by one tick, and returns whether the group has arrived.
fn advance(
    ctx: &mut GroupCtx<'_, '_>,
    walk: &mut GroupWalk,
    discs: &GroupDiscs,
    pathfinder: &mut Pathfinder,
) -> Result<bool, StuckReason> {
    if walk.path.is_none() {
        give_members_a_new_try(ctx);
    }
    replan_if_needed(ctx, walk, pathfinder)?;
    let GroupWalk { path: Some(path), travelled, speed, formation, .. } = walk else {
        return Ok(false);
    };
    let is_stale = std::mem::replace(&mut ctx.group.formation_state, FormationState::Forming)
        == FormationState::Stale;
    if is_stale {
        formation.reset(&ctx.group.members, 2.0 * ctx.widest_radius());
    }
    if is_stale || ctx.world.clock.is_turn_of(ctx.id, LOOKAHEAD_PERIOD) {
        fit_formation(ctx, formation, path, *travelled, discs);
    }
    let lag = send_to_stations(ctx, formation, path, *travelled, *speed)?;

    let speeds = formation.order.iter().map(|&member| ctx.world.agents[member].traits.speed);
    let Some(slowest) = speeds.min_by(f32::total_cmp) else { return Ok(true) };
    let throttle = 1.0 - ramp(lag, STRAGGLING.0, STRAGGLING.1);
    let dt = ctx.world.clock.dt();
    let mut wanted = slowest * pace_of(formation.order.len()) * throttle;
    let is_following = is_destination_moving(ctx.group, ctx.world.clock);
    if is_following {
        let ahead = path.length() - *travelled - formation.depth() / 2.0;
        wanted = wanted.at_most(ahead.at_least(0.0) / HEADWAY);
    }
    *speed += (wanted - *speed) * easing(dt, SPEED_LAG);
    *travelled = (*travelled + *speed * dt).at_most(path.length());
    ctx.group.position = path.point_at(*travelled);
    // The walk ends early, because the members cover the last stretch by going to their ring slots.
    Ok(!is_following && *travelled + formation.depth() / 2.0 + ctx.group.radius >= path.length())
}

/// Being stuck on an earlier walk must not end a new one.
fn give_members_a_new_try(ctx: &mut GroupCtx<'_, '_>) {
    for &member in &ctx.group.members {
        let agent = &ctx.world.agents[member];
        if agent.intent.aim.is_following() && matches!(agent.progress, Progress::Stuck(_)) {
            ctx.world.agents[member].progress = Progress::New;
        }
    }
}

/// Diverts the path round rings ahead, and fits the formation to the free width.
fn fit_formation(
    ctx: &GroupCtx<'_, '_>,
    formation: &mut WalkingFormation,
    path: &mut GroupPath,
    travelled: f32,
    discs: &GroupDiscs,
) {
    let lookahead = Lookahead { level: ctx.world.level, discs, body: ctx.widest_radius() };
    let (front, back) = (travelled + formation.depth() / 2.0, travelled - formation.depth() / 2.0);
    lookahead.avoid_rings(path, front + LOOKBACK, formation.relaxed_span());
    let room = lookahead.room(path, back - LOOKBACK..front + LOOKAHEAD, formation.relaxed_span());
    formation.fit(room, |member| path.project(ctx.world.agents[member].body.position, back..front));
}

/// Sends each member to its station, and returns the largest lag in metres. A stuck member is left
/// behind, and the group is stuck only when all its members are.
fn send_to_stations(
    ctx: &mut GroupCtx<'_, '_>,
    formation: &WalkingFormation,
    path: &GroupPath,
    travelled: f32,
    speed: f32,
) -> Result<f32, StuckReason> {
    let (level, mut worst, mut stuck) = (ctx.world.level, None::<f32>, None);
    for (index, &member) in formation.order.iter().enumerate() {
        let (station, agent) = (formation.station(index), &mut ctx.world.agents[member]);
        let (metres, radius) = (travelled + station.x, agent.traits.radius);
        let (on_path, course) = (path.point_at(metres), path.course_at(metres));
        let off_path = course.rotate(Vec2::new(metres.at_most(0.0), station.y));
        let (way, length) = off_path.normalize_and_length();
        let run = level.free_run(on_path, way, length + radius, radius) - radius;
        let target = level.moved_along(on_path, way * run.at_least(0.0));

        let follow = Intent::new(Aim::Follow { velocity: course * speed }, target);
        let (party, abreast) = (party_of(ctx.id), formation.left_of_middle(index));
        agent.keep_up(Owner::Group, Intent { party, abreast, ..follow });
        if let (Progress::Stuck(reason), Owner::Group) = (agent.progress, agent.owner()) {
            stuck = Some(reason);
        } else {
            // Distance ahead of a station is not lag, so it does not slow the group.
            let to_go = offset(agent.body.position, target);
            let lag = to_go.length() + course.dot(to_go).at_most(0.0);
            // A member above or below its station has the stairs still to walk.
            let is_near = !level.has_ground() || level.same_floor(agent.body.position, target);
            let lag = if is_near { lag } else { STRAGGLING.1 };
            worst = Some(lag.at_least(worst.unwrap_or(0.0)));
        }
    }
    match (worst, stuck) {
        (None, Some(reason)) => Err(reason),
        _ => Ok(worst.unwrap_or(0.0)),
    }
}
