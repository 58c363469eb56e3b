//! Notices when an agent gets nowhere, and decides what it does about that.

use super::{arrival, yielding};
use crate::agent::{Agent, Aim, Claim, Progress, StuckReason, WALKING_SPEED};
use crate::space::{Neighbour, Role};
use crate::steering::context::AgentCtx;
use crate::steering::report::Reporter;
use crate::steering::state::{PathFollower, StuckDetector, Walker};
use crate::steering::tuning::TUNING;

/// An agent that wants less than this speed, in metres a second, is not trying to move.
const NO_EFFORT: f32 = 0.05;

/// Measures a travelling agent's progress over `period` seconds. If it is held up, the agent asks
/// for room, gives up, or reports that it is stuck.
#[inline(always)]
pub(crate) fn update(
    (agent, walker): (&mut Agent, &mut Walker),
    period: f32,
    has_standers_near: bool,
    ctx: AgentCtx<'_>,
    reporter: &mut Reporter<'_>,
) {
    if walker.stuck.awaits_route(walker.path.is_pending()) {
        return;
    }
    let remaining = walker.path.remaining();
    let is_trying = ctx.world.free_speed(agent) > NO_EFFORT && !walker.path.awaits_route();
    if walker.stuck.measure(remaining, if is_trying { period } else { 0.0 })
        && matches!(agent.progress, Progress::Stuck(_))
        && walker.parked().is_none()
        && !walker.path.is_partial()
    {
        agent.progress = Progress::Underway;
    }
    let is_untroubled = walker.motion.hindrance() < TUNING.untroubled_hindrance
        && walker.stuck.time_without_progress() < TUNING.trouble_delay
        && remaining > TUNING.avoidance_full_distance;
    if is_untroubled && walker.is_obeyed(&agent.body) {
        walker.stuck.time_ignoring(false, period);
        walker.stuck.end_jam();
        return;
    }
    handle_trouble(agent, walker, period, ctx, reporter);
    let is_as_near_as_others = walker.aim(agent).is_gathering_at(remaining)
        || walker.path.is_partial() && remaining < TUNING.dead_end_distance;
    if has_standers_near && walker.is_travelling() && !is_as_near_as_others {
        yielding::ask_for_way(agent, walker, ctx, reporter);
    }
}

#[inline(never)]
fn handle_trouble(
    agent: &mut Agent,
    walker: &mut Walker,
    period: f32,
    ctx: AgentCtx<'_>,
    reporter: &mut Reporter<'_>,
) {
    let (wanted, real) = (walker.motion.velocity(), agent.body.velocity);
    let is_ignored = wanted.length() > NO_EFFORT
        && real.dot(wanted) < TUNING.ignored_share * wanted.length_squared();
    let is_pinned = walker.stuck.time_ignoring(is_ignored, period);
    let (aim, remaining) = (walker.aim(agent), walker.path.remaining());
    if aim.is_following() && remaining < TUNING.avoidance_full_distance {
        walker.stuck.keep_up(remaining);
    }

    let (position, radius) = (agent.body.position, agent.traits.radius);
    let waited = walker.stuck.time_without_progress();
    let within = |gap: f32| ctx.others_under(position, radius + gap).map(|(_, body)| body.role);
    let is_beside_stander = || within(TUNING.beside_gap).any(|role| role != Role::Walker);
    let is_close = remaining < 2.0 * radius + TUNING.beside_gap || waited > TUNING.trouble_delay;
    let is_goal_taken = || is_close && arrival::is_taken(walker.path.goal(), agent, ctx);
    match aim {
        Aim::Stand { claim: Claim::Loitering }
            if waited > TUNING.loitering_patience || is_goal_taken() =>
        {
            walker.halt();
        }
        _ if walker.path.is_partial()
            && waited > TUNING.loitering_patience
            && is_beside_stander() =>
        {
            let reason = arrival::reason_for_no_way(agent, ctx.world.level);
            arrival::give_up(reason, &mut agent.progress, walker, reporter);
        }
        Aim::Stand { .. }
            if !walker.path.is_partial() && is_goal_taken() && is_beside_stander() =>
        {
            arrival::give_up(StuckReason::GoalTaken, &mut agent.progress, walker, reporter);
        }
        Aim::Gather { .. } if waited > 2.0 * TUNING.gathering_patience && is_beside_stander() => {
            arrival::accept_spot(&mut agent.progress, walker, reporter);
        }
        _ => {
            let is_stuck =
                is_pinned || is_jammed(agent, &walker.path, &mut walker.stuck, period, ctx);
            if is_stuck && !matches!(agent.progress, Progress::Stuck(_)) {
                let is_crowded = within(TUNING.crowded_gap).next().is_some();
                let reason = if is_crowded { StuckReason::Crowded } else { StuckReason::Blocked };
                reporter.stuck(&mut agent.progress, reason);
            }
        }
    }
}

/// Times the jam. An agent that waits in a moving queue is not jammed, unless it is passed over
/// for very long.
fn is_jammed(
    agent: &Agent,
    path: &PathFollower,
    stuck: &mut StuckDetector,
    period: f32,
    ctx: AgentCtx<'_>,
) -> bool {
    let moves_on = |body: &Neighbour| {
        let course = body.course.vector();
        body.velocity.dot(course) > WALKING_SPEED && course.dot(path.course()) > 0.0
    };
    let mut near = ctx.crowd.near(agent.body.position, TUNING.sight_radius);
    if stuck.time_without_progress() < TUNING.trouble_delay
        || agent.body.velocity.dot(path.course()) > ctx.world.free_speed(agent) / 2.0
        || near.any(|(index, body)| index != ctx.index && moves_on(body))
    {
        stuck.end_jam();
    } else {
        stuck.prolong_jam(period);
    }
    stuck.jam_time() > TUNING.stuck_time || stuck.time_without_progress() > TUNING.passed_over_time
}
