//! The two halves of a step, before and after the solver.

use glam::Vec3;

use super::{arrival, fast_path, footing, preferred_velocity};
use crate::agent::{Agent, Aim, Body, Mover};
use crate::base::math::{Bounded, shifted, wrapped};
use crate::steering::context::{AgentCtx, SteeringCtx};
use crate::steering::report::Reporter;
use crate::steering::solver::{StepRequest, StepResult};
use crate::steering::state::{Mode, Walker};

/// An awake agent's request to the solver, and the ticks that its step covers.
#[inline(always)]
pub(crate) fn plan(agent: &Agent, walker: &mut Walker, ctx: AgentCtx<'_>) -> (StepRequest, u8) {
    let is_waiting = walker.path.awaits_route() & !walker.motion.is_overlapped();
    let is_long = fast_path::may_take_long_steps(agent, walker)
        & (fast_path::has_room_for_long_step(walker) | is_waiting);
    let ticks = if is_long { walker.long_step_ticks(ctx.index, &ctx.world.rates) } else { 1 };
    let request = preferred_velocity::request(agent, walker, ticks, ctx.world);
    walker.set_cruise(fast_path::cruise_after(agent, walker, ctx.world));
    (request, ticks)
}

/// Takes a step of this many ticks, which began this far from any wall.
#[inline(always)]
pub(crate) fn take(
    step: &StepResult,
    (ticks, wall_clearance): (u8, f32),
    (agent, walker): (&mut Agent, &mut Walker),
    ctx: AgentCtx<'_>,
    reporter: &mut Reporter<'_>,
) {
    // A pinned body has not looked for walls, and may be off the ground.
    let (wall_clearance, is_grounded) =
        if walker.is_pinned(agent) { (0.0, false) } else { (wall_clearance, true) };
    let (body, tick) = (&mut agent.body, ctx.world.rates.dt);
    move_body(body, walker, (step, is_grounded), (ticks, wall_clearance), ctx.world);
    if walker.is_travelling() {
        let waypoint = walker.path.waypoint();
        // Without ground, a body climbs evenly to the height of its waypoint.
        if body.mover == Mover::Mingle
            && !ctx.world.level.has_ground()
            && waypoint.z != body.position.z
        {
            let leg = (waypoint.truncate() - ctx.record().position).as_vec2().length();
            let share = step.speed * tick / leg.at_least(1e-6);
            body.last_step.z = (waypoint.z - body.position.z) as f32 * share.at_most(1.0);
            body.position.z += f64::from(body.last_step.z);
            // A climb can bring the walls of another floor into reach.
            walker.motion.set_wall_clearance(0.0);
        }
        if ticks == 1 || matches!(agent.intent.aim, Aim::Pass { .. }) {
            arrival::check(agent, walker, ctx.world.level, reporter);
        }
    }
    if matches!(walker.mode(), Mode::Halting | Mode::Yielding | Mode::Settling) {
        arrival::come_to_rest(agent, walker, ctx, reporter);
    }
}

/// Moves a body through the first of a step's ticks, unless the host does. It returns how many ticks
/// the step covers, since a contact or uneven ground can cut it down to that one.
#[inline(always)]
pub(crate) fn move_body(
    body: &mut Body,
    walker: &mut Walker,
    (step, is_grounded): (&StepResult, bool),
    (mut ticks, wall_clearance): (u8, f32),
    world: &SteeringCtx<'_>,
) -> u8 {
    ticks = if step.is_hemmed_in { 1 } else { ticks };
    if body.mover == Mover::Host {
        walker.record_step(step, (ticks, wall_clearance), world);
        // The body uses its clearance up as the host reports its moves.
        walker.motion.set_wall_clearance(wall_clearance);
        return ticks;
    }
    let (from, stride) = (body.position, step.velocity * world.rates.dt);
    (body.velocity, body.last_step) = (step.velocity, stride.extend(0.0));
    body.position = shifted(from, stride);
    if is_grounded && world.level.has_ground() {
        ticks = footing::keep_on_ground(body, from, &mut walker.motion, ticks, world.level);
    }
    walker.record_step(step, (ticks, wall_clearance), world);
    if body.last_step.z != 0.0 {
        walker.motion.use_up_clearance(Vec3::Z * body.last_step.z * f32::from(ticks));
    }
    body.last_turn = walker.motion.turn();
    body.facing = wrapped(step.heading - (step.turn - body.last_turn));
    walker.update_activity(body, world);
    ticks
}
