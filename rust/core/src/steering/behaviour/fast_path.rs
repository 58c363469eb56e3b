//! The fast path. Most steps are those of an agent far from any corner, for whom nothing but its
//! motion can change before its next decision. Such an agent cruises: its requests are made from
//! a few numbers that its last full request left, and from the start of its walker.

use super::preferred_velocity::{self, Braking};
use crate::agent::{Agent, Aim, Mover};
use crate::base::math::{Bounded, offset};
use crate::steering::context::SteeringCtx;
use crate::steering::solver::{Agility, StepRequest};
use crate::steering::state::{Cruise, Walker};
use crate::steering::tuning::TUNING;

/// Whether a step may cover several ticks, if no body is in the way.
#[inline(always)]
pub(super) fn may_take_long_steps(agent: &Agent, walker: &Walker) -> bool {
    let speed = agent.traits.speed.at_least(1.0);
    walker.is_travelling()
        & walker.is_obeyed(&agent.body)
        & (walker.path.remaining()
            > braking_distance(agent) + TUNING.short_steps_before_goal * speed)
        & (walker.path.remaining_on_leg() > TUNING.short_steps_before_corner * speed)
        & !walker.path.must_recheck()
}

#[inline(always)]
fn braking_distance(agent: &Agent) -> f32 {
    Braking::of(agent).distance_from(agent.traits.speed * agent.intent.pace.at_least(1.0))
}

/// Whether no body is in the way of a long step. At low detail only an overlap counts.
#[inline(always)]
pub(super) fn has_room_for_long_step(walker: &Walker) -> bool {
    walker.motion.is_unhindered() | walker.is_low_detail() & !walker.motion.is_overlapped()
}

/// How the agent can go on until its next decision, if it can.
#[inline(always)]
pub(super) fn cruise_after(
    agent: &Agent,
    walker: &Walker,
    world: &SteeringCtx<'_>,
) -> Option<Cruise> {
    let short_of_goal = match agent.intent.aim {
        Aim::Stand { .. } => 0.0,
        Aim::Pass { within } | Aim::Gather { radius: within } => within,
        Aim::Halt | Aim::Follow { .. } | Aim::Pin => return None,
    };
    let margin = if walker.is_low_detail() { TUNING.low_detail_cruise_margin } else { 1.0 };
    let speed = agent.traits.speed.at_least(1.0) * margin;
    let clear_way = short_of_goal + braking_distance(agent) + TUNING.cruise_before_goal * speed;
    // Without ground, Mingle lifts a body toward its waypoint, which the fast path does not read.
    let climbs = !world.level.has_ground()
        && agent.body.mover == Mover::Mingle
        && walker.path.waypoint().z != agent.body.position.z;
    let is_plain = may_take_long_steps(agent, walker)
        & walker.has_plain_record(agent)
        & (walker.path.remaining_on_leg() > TUNING.cruise_before_corner * speed)
        & (offset(agent.body.position, agent.intent.target).length_squared()
            > clear_way * clear_way)
        & !climbs
        & (walker.stuck.jam_time() == 0.0)
        & !walker.motion.is_shuffling()
        & !walker.path.awaits_route();
    is_plain.then(|| Cruise { speed: world.free_speed(agent), agility: Agility::of(&agent.traits) })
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
    let speed = cruise.speed.at_most(world.speed_cap);
    (preferred_velocity::walking(walker, Cruise { speed, ..cruise }, ticks, world), ticks)
}
