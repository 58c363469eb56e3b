//! Integrates one step of eight agents: each turns, and then walks the way that it faces.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::constraints::Constraints;
use super::io::{StepRequest, StepResults};
use crate::base::simd::{
    FloatRow, Floats, LANES, Mask, VectorRow, Vectors, easing, gather, only, saturated, splat,
    wrapped,
};
use crate::steering::tuning::TUNING;

/// A smaller turn is not made, in radians. It would decay into subnormal numbers, which are slow.
const ON_COURSE: f32 = 1e-6;

#[inline(always)]
pub(super) fn step<S: Simd>(
    requests: &[&StepRequest; LANES],
    constraints: &Constraints<'_, S>,
) -> StepResults {
    let (simd, dt, preferred) = (constraints.simd(), constraints.dt, constraints.preferred);
    let face = Vectors::gather(simd, requests, |it| it.face);
    let is_shuffling = face.dot(face).simd_gt(0.0);
    let (was, heading) = (
        Vectors::gather(simd, requests, |it| it.velocity),
        gather(simd, requests, |it| it.heading),
    );
    let old_forward = Vectors::at_angle(heading);
    let (old_speed, top_speed) = (was.length(), gather(simd, requests, |it| it.top_speed));

    let (push, slid) = (constraints.push(), constraints.relax_soft());
    let aim = Vectors::select(is_shuffling, face, slid + preferred * TUNING.facing_resolve);
    let angle_off = aim.seen_from(old_forward).angle();
    let pivoting = saturated(angle_off.abs() - 1.0) * saturated(old_speed * -2.0 + 1.0);
    let most = (pivoting * (TUNING.pivot_rate - TUNING.turn_rate) + TUNING.turn_rate) * dt;
    let turn = (angle_off * easing(dt, TUNING.turn_lag)).min(most).max(-most);
    let turn = only(angle_off.abs().simd_gt(ON_COURSE), turn);
    let heading = wrapped(heading + turn);
    let forward = Vectors::at_angle(heading);

    // A walker's momentum turns with it; a shuffler's does not.
    let was = was.seen_from(Vectors::select(is_shuffling, forward, old_forward));
    let next_velocity =
        next_velocity(was, slid.seen_from(forward), push.seen_from(forward), is_shuffling, dt);
    let velocity = forward * next_velocity.x + forward.perp() * next_velocity.y;
    let velocity = constraints.enforce_hard(velocity.no_longer_than(top_speed));

    let (speed, preferred_squared) = (velocity.length(), preferred.dot(preferred));
    let is_stalled =
        speed.simd_lt(TUNING.stall_speed) & (speed * speed * 4.0).simd_lt(preferred_squared);
    let stalling =
        is_stalled.select(dt * (1.0 / TUNING.stall_time), dt * (-1.0 / TUNING.stall_recovery_time));
    let is_straining = speed.simd_gt(top_speed * 0.99)
        & speed.simd_gt(old_speed + dt * TUNING.straining_acceleration);
    let is_unhindered = constraints.body_gap.simd_gt(TUNING.unhindered_gap)
        & constraints.least_gap.simd_gt(0.0)
        & speed.simd_gt(TUNING.unhindered_speed)
        & !is_straining;
    // Adding 0 makes a zero positive, whatever sign the platform's `min` and `max` left it.
    let zero = Vectors::splat(simd, Vec2::ZERO);
    StepResults {
        velocity: VectorRow::of(velocity + zero),
        intended: VectorRow::of(slid + zero),
        heading: FloatRow::of(heading + 0.0),
        turn: FloatRow::of(turn + 0.0),
        least_gap: FloatRow::of(constraints.least_gap),
        speed: FloatRow::of(speed),
        lost: FloatRow::of((preferred_squared - slid.dot(preferred)) / preferred_squared.max(1e-6)),
        stall: FloatRow::of(saturated(constraints.stall + stalling) + 0.0),
        unhindered: is_unhindered.to_bitmask(),
    }
}

/// The next velocity, along the heading and to its left. A walker goes only forward unless pushed.
#[inline(always)]
fn next_velocity<S: Simd>(
    was: Vectors<S>,
    slid: Vectors<S>,
    push: Vectors<S>,
    is_shuffling: Mask<S>,
    dt: Floats<S>,
) -> Vectors<S> {
    let wanted = Vectors::select(
        is_shuffling,
        slid,
        Vectors { x: slid.x.max(0.0), y: splat(slid.x.simd, 0.0) },
    ) + push;

    let along = wanted
        .x
        .abs()
        .simd_gt(was.x.abs())
        .select(easing(dt, TUNING.speeding_lag), easing(dt, TUNING.slowing_lag));
    Vectors {
        x: was.x + (wanted.x - was.x) * along,
        y: was.y + (wanted.y - was.y) * easing(dt, TUNING.sidestep_lag),
    }
}
