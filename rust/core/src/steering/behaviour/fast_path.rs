//! The fast path. Most steps are those of an agent far from any corner, for whom nothing but its
//! motion can change before its next decision. Such an agent cruises: its requests are made from
//! three numbers that its last full request left, and from the first two cache lines of its walker.

use glam::Vec2;

use super::preferred_velocity::slowed;
use crate::agent::{Agent, Aim, Mover};
use crate::base::math::{Bounded, offset};
use crate::steering::context::SteeringCtx;
use crate::steering::solver::{PROMPT_CLOSING, StepRequest};
use crate::steering::state::{Cruise, Walker};
use crate::steering::tuning::TUNING;

/// Whether a step may cover several ticks, if no body is in the way.
#[inline(always)]
pub(super) fn may_take_long_steps(agent: &Agent, walker: &Walker) -> bool {
    let speed = agent.traits.speed.at_least(1.0);
    walker.is_travelling()
        & (agent.body.mover == Mover::Mingle)
        & (walker.path.remaining() > TUNING.short_steps_before_goal * speed)
        & (walker.path.remaining_on_leg() > TUNING.short_steps_before_corner * speed)
        & !walker.path.must_recheck()
}

/// Whether no body is in the way of a long step. At low detail only an overlap counts.
#[inline(always)]
pub(super) fn has_room_for_long_step(walker: &Walker) -> bool {
    walker.motion.is_unhindered() | walker.is_low_detail() & !walker.motion.is_overlapped()
}

/// How the agent can go on from this request until its next decision, if it can.
#[inline(always)]
pub(super) fn cruise_after(
    request: &StepRequest,
    agent: &Agent,
    walker: &Walker,
    world: &SteeringCtx<'_>,
) -> Option<Cruise> {
    let short_of_goal = match agent.intent.aim {
        Aim::Stand { .. } => 0.0,
        Aim::Pass { within } | Aim::Gather { radius: within } => within,
        Aim::Halt | Aim::Follow { .. } => return None,
    };
    let margin = if walker.is_low_detail() { TUNING.low_detail_cruise_margin } else { 1.0 };
    let speed = agent.traits.speed.at_least(1.0) * margin;
    let clear_way = short_of_goal + TUNING.cruise_before_goal * speed;
    let is_plain = may_take_long_steps(agent, walker)
        & walker.has_plain_record(agent)
        & (walker.path.remaining_on_leg() > TUNING.cruise_before_corner * speed)
        & (offset(agent.body.position, agent.intent.target).length_squared()
            > clear_way * clear_way)
        & (world.level.has_ground() || walker.path.waypoint().z == agent.body.position.z)
        & (walker.stuck.jam_time() == 0.0)
        & !walker.motion.is_shuffling()
        & !walker.path.awaits_route();
    is_plain.then(|| Cruise {
        speed: world.free_speed(agent),
        acceleration: agent.traits.acceleration(),
        comfort_gap: request.comfort_gap,
    })
}

/// The request of the cruising agent at this index, and the ticks that its step covers.
#[inline(always)]
pub(crate) fn request(
    cruise: Cruise,
    walker: &mut Walker,
    index: usize,
    world: &SteeringCtx<'_>,
) -> (StepRequest, u8) {
    let is_long = has_room_for_long_step(walker);
    let ticks = if is_long { walker.long_step_ticks(index, &world.rates) } else { 1 };
    let dt = world.rates.dt * f32::from(ticks);
    let least_speed = slowed(walker.motion.speed(), cruise.speed, dt);
    let speed = cruise.speed.at_most(world.speed_cap).at_least(least_speed);
    let request = StepRequest {
        preferred: walker.advance_avoidance(dt) * speed,
        face: Vec2::ZERO,
        velocity: walker.motion.velocity(),
        heading: walker.motion.heading(),
        top_speed: (walker.motion.speed() + cruise.acceleration * dt).at_most(speed),
        comfort_gap: cruise.comfort_gap,
        braking_time: TUNING.braking_time,
        closing_rate: PROMPT_CLOSING,
        stall: walker.motion.stall(),
        back_off_gap: TUNING.back_off_gap,
        dt,
        wall_clearance: walker.motion.wall_clearance(),
    };
    (request, ticks)
}
