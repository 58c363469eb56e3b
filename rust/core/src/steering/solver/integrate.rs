//! Integrates one step of eight agents.
//!
//! An agent's *intended* velocity is smooth and may point any way, and its neighbours plan by it. The
//! body follows it as a person can: along a curve, mostly forward, and with bounded acceleration.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::constraints::Constraints;
use super::io::{StepRequest, StepResults};
use crate::base::simd::{
    FloatRow, Floats, LANES, VectorRow, Vectors, easing, gather, only, saturated, splat, wrapped,
};
use crate::steering::tuning::TUNING;

/// A smaller turn, in radians, or speed, in metres a second, is dropped. It would decay into subnormal
/// numbers, which are slow.
const NEGLIGIBLE: f32 = 1e-6;
/// A shallower overlap than this, in metres, is only rounding.
const OVERLAP_TOLERANCE: f32 = 2e-4;

#[inline(always)]
pub(super) fn step<S: Simd>(
    requests: &[&StepRequest; LANES],
    constraints: &Constraints<'_, S>,
) -> StepResults {
    let (simd, dt) = (constraints.simd(), constraints.dt);
    let (preferred, was, face) = (
        Vectors::gather(simd, requests, |it| it.preferred),
        Vectors::gather(simd, requests, |it| it.velocity),
        Vectors::gather(simd, requests, |it| it.face),
    );
    let is_shuffling = face.dot(face).simd_gt(0.0);

    let (intended, response) = (
        Vectors::gather(simd, requests, |it| it.intended),
        dt / (dt + gather(simd, requests, |it| it.response_time)),
    );
    let acceleration = gather(simd, requests, |it| it.acceleration);
    let free = intended
        + ((constraints.target(preferred) - intended) * response).no_longer_than(acceleration * dt);
    let intended = without_dust(constraints.slide(free));

    // An agent that only backs off or is jostled keeps facing its way, as far as it can strafe.
    let (way, preferred_speed) = preferred.direction_and_length();
    let strafe_speed = gather(simd, requests, |it| it.strafe_speed);
    let aim = Vectors::select(
        is_shuffling,
        face,
        intended + way * (strafe_speed * TUNING.facing_resolve),
    );
    let heading = gather(simd, requests, |it| it.heading);
    let angle_off = aim.seen_from(Vectors::at_angle(heading)).angle();
    let most_turn = gather(simd, requests, |it| it.turn_rate) * dt;
    let turn = (angle_off * easing(dt, TUNING.turn_lag)).min(most_turn).max(-most_turn);
    let turn = only(angle_off.abs().simd_gt(NEGLIGIBLE), turn);

    let wanted = Vectors::select(is_shuffling, intended, curved(was, intended, dt));
    let change = wanted.no_longer_than(gather(simd, requests, |it| it.top_speed)) - was;
    let velocity = was + change.no_longer_than(gather(simd, requests, |it| it.most_change));
    let velocity =
        strafing_at_most(strafe_speed, velocity, Vectors::at_angle(wrapped(heading + turn)));
    let velocity = velocity.no_longer_than(gather(simd, requests, |it| it.top_speed));

    // A long step that does not fit is cut to one tick, since slowing it down would be a jolt.
    let is_hemmed_in = constraints.is_hemmed_in(velocity);
    let lasts = is_hemmed_in.select(splat(simd, constraints.tick), dt);
    let velocity =
        if is_hemmed_in.any_true() { constraints.enforce_hard(velocity, lasts) } else { velocity };
    let (velocity, turn) = (without_dust(velocity), turn * (lasts / dt));

    let speed = velocity.length();
    let stalling = speed.simd_lt(gather(simd, requests, |it| it.stall_speed)).select(dt, -dt)
        * TUNING.stall_time.recip();
    let is_overlapped = constraints.least_gap.simd_lt(-OVERLAP_TOLERANCE);
    let is_unhindered = constraints.body_gap.simd_gt(TUNING.unhindered_gap)
        & !(is_overlapped | is_hemmed_in)
        & speed.simd_gt(TUNING.unhindered_speed)
        & change.length().simd_lt(acceleration * dt * TUNING.steady_share);
    // In a steady state the slide takes back, on each step, what the response regains.
    let lost = (free - intended).dot(way) / (response * preferred_speed.max(1e-3));
    // Adding 0 makes a zero positive, whatever sign the platform's `min` and `max` left it.
    let zero = Vectors::splat(simd, Vec2::ZERO);
    StepResults {
        velocity: VectorRow::of(velocity + zero),
        intended: VectorRow::of(intended + zero),
        heading: FloatRow::of(wrapped(heading + turn) + 0.0),
        turn: FloatRow::of(turn + 0.0),
        pressure: FloatRow::of(is_overlapped.select(splat(simd, 255.0), constraints.pressure)),
        speed: FloatRow::of(speed),
        lost: FloatRow::of(saturated(lost) + 0.0),
        stall: FloatRow::of(saturated(constraints.stall + stalling) + 0.0),
        hemmed_in: is_hemmed_in.to_bitmask(),
        overlapped: is_overlapped.to_bitmask(),
        unhindered: is_unhindered.to_bitmask(),
    }
}

/// The part of the intended velocity that lies along a line of travel, which bends toward it with the
/// distance walked. A slow walker in a crowd so holds its line, where it would otherwise weave.
#[inline(always)]
fn curved<S: Simd>(was: Vectors<S>, intended: Vectors<S>, dt: Floats<S>) -> Vectors<S> {
    let ((line, speed), (way, _)) = (was.direction_and_length(), intended.direction_and_length());
    let share = easing(speed * dt, TUNING.bending_distance);
    let (line, _) = (line + (way - line) * share).direction_and_length();
    Vectors::select(
        speed.simd_gt(TUNING.bending_speed),
        line * intended.dot(line).max(0.0),
        intended,
    )
}

#[inline(always)]
fn strafing_at_most<S: Simd>(
    speed: Floats<S>,
    velocity: Vectors<S>,
    forward: Vectors<S>,
) -> Vectors<S> {
    let ahead = forward * velocity.dot(forward).max(0.0);
    ahead + (velocity - ahead).no_longer_than(speed)
}

#[inline(always)]
fn without_dust<S: Simd>(Vectors { x, y }: Vectors<S>) -> Vectors<S> {
    Vectors { x: only(x.abs().simd_gt(NEGLIGIBLE), x), y: only(y.abs().simd_gt(NEGLIGIBLE), y) }
}
