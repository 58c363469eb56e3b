//! Arriving, coming to rest, and what ends a rest.

use glam::{DVec3, Vec2, Vec3};

use crate::agent::{Agent, Aim, Claim, Mover, Progress, StuckReason};
use crate::base::math::{distance, offset, wrapped};
use crate::space::{Level, Neighbour, PriorityClass, Role};
use crate::steering::context::AgentCtx;
use crate::steering::rates::DEEP_SLEEP;
use crate::steering::report::Reporter;
use crate::steering::state::{Mode, Parked, RouteSource, Walker};
use crate::steering::tuning::TUNING;

/// A body slower than this, in metres a second, has stopped.
const STOPPED: f32 = 0.02;
/// A facing within this many radians of the wanted one is good enough.
const FACING: f32 = 0.01;
/// A stuck agent whose body is this many metres from its spot tries again.
const CARRIED_AWAY: f64 = 0.5;

/// Ends an agent's walk if its step has brought it to the goal.
#[inline(always)]
pub(crate) fn check(
    agent: &mut Agent,
    walker: &mut Walker,
    level: &Level,
    reporter: &mut Reporter<'_>,
) {
    let (position, goal) = (agent.body.position, walker.path.goal());
    let is_within = |point, reach: f32| offset(position, point).length_squared() < reach * reach;
    let has_arrived = match walker.aim(agent) {
        Aim::Pass { within } => {
            is_within(agent.intent.target, within) || is_within(goal, TUNING.host_arrival_distance)
        }
        Aim::Follow { .. } => false,
        _ if agent.body.mover == Mover::Host => {
            is_within(goal, TUNING.host_arrival_distance)
                && agent.body.velocity.length() < TUNING.host_arrival_speed
        }
        _ => is_within(goal, TUNING.arrival_distance),
    };
    if has_arrived {
        reach_goal(agent, walker, level, reporter);
    }
}

/// Acts on being at the goal in plan.
#[inline(never)]
fn reach_goal(agent: &mut Agent, walker: &mut Walker, level: &Level, reporter: &mut Reporter<'_>) {
    let (position, path) = (agent.body.position, &walker.path);
    let is_level = level.is_level_with(position, path.goal());
    // A route may wind past the goal on another floor, and the host's may be a round trip.
    let is_exit = matches!(agent.intent.aim, Aim::Pass { .. });
    let may_end_early = is_level && (is_exit || path.source() != RouteSource::Host);
    let is_pending = path.is_pending();
    if !may_end_early && (path.route().corner().is_some() || is_pending && level.spans_floors()) {
        return;
    }
    if path.is_partial() || !is_level {
        let reason = reason_for_no_way(agent, level);
        return give_up(reason, &mut agent.progress, walker, reporter);
    }
    if walker.parked().is_none() {
        reporter.arrived(&mut agent.progress);
    }
    match walker.aim(agent) {
        Aim::Pass { .. } | Aim::Gather { .. } => walker.park(Parked::Content),
        _ => walker.settle(),
    }
}

/// Why an agent that has no way to its target is stuck.
pub(crate) fn reason_for_no_way(agent: &Agent, level: &Level) -> StuckReason {
    let is_in_reach =
        level.has_ground() || level.same_floor(agent.body.position, agent.intent.target);
    if is_in_reach { StuckReason::NoRoute } else { StuckReason::OtherFloor }
}

/// Stops an agent short of its goal, and counts that as arriving.
pub(crate) fn accept_spot(
    progress: &mut Progress,
    walker: &mut Walker,
    reporter: &mut Reporter<'_>,
) {
    if walker.path.is_partial() {
        return give_up(StuckReason::NoRoute, progress, walker, reporter);
    }
    reporter.arrived(progress);
    walker.park(Parked::Content);
}

/// Stops an agent short of its goal, and reports why.
pub(crate) fn give_up(
    reason: StuckReason,
    progress: &mut Progress,
    walker: &mut Walker,
    reporter: &mut Reporter<'_>,
) {
    reporter.stuck(progress, reason);
    walker.park(Parked::Stuck(reason));
}

/// Moves an agent that is awake but not travelling on to its next mode, if it is ready.
#[inline(never)]
pub(crate) fn come_to_rest(
    agent: &mut Agent,
    walker: &mut Walker,
    ctx: AgentCtx<'_>,
    reporter: &mut Reporter<'_>,
) {
    let motion = &walker.motion;
    let has_stopped = motion.velocity().length() < STOPPED && motion.is_known_to_be_clear();
    match walker.mode() {
        Mode::Halting if has_stopped && !agent.body.is_walking() => {
            stay_here(agent, walker, ctx.world.level, reporter);
            walker.settle();
        }
        Mode::Yielding if may_return(agent, walker, ctx) => walker.return_to_goal(agent),
        Mode::Settling if has_stopped => {
            let slack = match agent.body.mover {
                Mover::Host => TUNING.host_rest_slack,
                Mover::Mingle => TUNING.rest_slack * TUNING.arrival_distance,
            };
            let face = agent.intent.face.unwrap_or(motion.heading());
            if distance(agent.body.position, walker.path.goal()) > slack {
                recover_spot(agent, walker, ctx.world.level, reporter);
            } else if wrapped(face - motion.heading()).abs() < FACING
                && (walker.activity.is_still() || agent.body.mover == Mover::Host)
            {
                if walker.is_pinned(agent) {
                    reporter.arrived(&mut agent.progress);
                }
                fall_asleep(agent, walker);
            }
        }
        _ => {}
    }
}

/// A sleeping agent's decision: whether anything calls for it to move.
#[inline(never)]
pub(crate) fn review_rest(
    agent: &mut Agent,
    walker: &mut Walker,
    ctx: AgentCtx<'_>,
    reporter: &mut Reporter<'_>,
) {
    let (position, radius, intent) = (agent.body.position, agent.traits.radius, agent.intent);
    let level = ctx.world.level;
    let has_changed = walker.take_change();
    let may_go_on = match walker.parked() {
        Some(Parked::Stuck(StuckReason::GoalTaken)) => !is_taken(intent.target, agent, ctx),
        Some(Parked::Stuck(_)) => {
            // The host can carry a body out of a dead end, or land it after a fall.
            has_changed
                || position.distance(walker.path.goal()) > CARRIED_AWAY
                || intent.aim.is_following()
                    && level.can_walk(position, intent.target, radius)
                    && level.same_floor(position, intent.target)
        }
        Some(Parked::RefusedByHost) => ctx.world.clock.now >= walker.path.host_deadline(),
        Some(Parked::Content | Parked::AwaitingLink | Parked::AwaitingPassage) | None => false,
    };
    if may_go_on {
        walker.set_out(agent);
    } else if has_changed && !walker.is_pinned(agent) && !level.can_stand(position, radius) {
        walker.wake();
        step_off_unwalkable(agent, walker, level);
    } else if agent.body.mover == Mover::Host {
        walker.motion.set_heading(agent.body.facing);
        let slack = TUNING.host_rest_slack + TUNING.host_arrival_distance;
        if distance(position, walker.path.goal()) > slack {
            recover_spot(agent, walker, level, reporter);
        }
    } else if ctx.world.detail.is_none()
        && !matches!(intent.aim, Aim::Gather { .. })
        && matches!(walker.parked(), None | Some(Parked::Content))
    {
        // The agent waits for nothing, and any change that concerns it will wake it.
        walker.schedule.postpone_decision(DEEP_SLEEP);
    }
}

/// Whether a body that will not give way to this agent stands on a spot.
pub(crate) fn is_taken(spot: DVec3, agent: &Agent, ctx: AgentCtx<'_>) -> bool {
    let mut occupants = ctx.others_under(spot, agent.traits.radius - TUNING.arrival_distance);
    occupants.any(|(_, other)| match other.role {
        Role::Stander(claim) => claim >= agent.intent.aim.claim(),
        Role::HarmlessUser | Role::User => other.is_standing_user(),
        Role::Walker | Role::Absent => false,
    })
}

fn step_off_unwalkable(agent: &Agent, walker: &mut Walker, level: &Level) {
    if let Some(spot) = level.way_off_unwalkable(agent.body.position, agent.traits.radius) {
        walker.relocate(agent, spot);
    }
}

/// An agent that was pushed off its spot walks back, unless it was only loitering there.
fn recover_spot(
    agent: &mut Agent,
    walker: &mut Walker,
    level: &Level,
    reporter: &mut Reporter<'_>,
) {
    if walker.claim(agent) == Claim::Loitering {
        stay_here(agent, walker, level, reporter);
    } else if walker.is_pinned(agent) {
        // It slides back for as long as it is awake.
        walker.wake();
    } else {
        walker.return_to_goal(agent);
    }
}

fn stay_here(agent: &mut Agent, walker: &mut Walker, level: &Level, reporter: &mut Reporter<'_>) {
    walker.path.move_goal(agent.body.position);
    if agent.intent.aim == Aim::Halt {
        agent.intent.target = agent.body.position;
        reporter.arrived(&mut agent.progress);
    }
    step_off_unwalkable(agent, walker, level);
}

fn may_return(agent: &Agent, walker: &Walker, ctx: AgentCtx<'_>) -> bool {
    let (clock, until) = (ctx.world.clock, walker.yielding.until());
    let mut near = ctx.crowd.under(walker.path.goal(), agent.traits.radius + TUNING.return_gap);
    let is_passing = |body: &Neighbour| {
        body.course.vector() != Vec2::ZERO && body.priority().class == PriorityClass::Walking
    };
    clock.now >= until
        && (clock.seconds_since(until) > TUNING.longest_yield
            || !near.any(|(_, body)| is_passing(body)))
}

fn fall_asleep(agent: &mut Agent, walker: &mut Walker) {
    walker.sleep();
    let body = &mut agent.body;
    if body.mover == Mover::Mingle {
        (body.velocity, body.last_step, body.last_turn) = (Vec2::ZERO, Vec3::ZERO, 0.0);
    }
}
