//! Turns wishes into steps, for eight agents at once: each turns, and then walks where it faces.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::limits::Limits;
use super::moves::{Moves, Wish};
use crate::base::simd::{
    FloatRow, Floats, LANES, Mask, VectorRow, Vectors, easing, gather, only, saturated, splat,
    wrapped,
};

/// How much the unobstructed wish counts in choosing where to face.
const RESOLVE: f32 = 0.53;
/// In radians a second: at a walk, and when turning about on the spot.
const TURN_RATE: f32 = 3.0;
const PIVOT_RATE: f32 = 3.6;
/// A smaller turn is not made, in radians. It would dwindle to numbers that are slow to work with.
const ON_COURSE: f32 = 1e-6;
/// Time constants, in seconds.
const TURN_LAG: f32 = 0.25;
const SPEEDING_LAG: f32 = 0.04;
const SLOWING_LAG: f32 = 0.03;
const SIDESTEP_LAG: f32 = 0.1;

/// Below this speed an agent grows impatient, fully so after this many seconds; and calms again.
const STALL_SPEED: f32 = 0.1;
const STALL_TIME: f32 = 1.9;
const CALMING_TIME: f32 = 1.14;
/// An agent with nobody within this gap, in metres, and above this speed, is unhindered.
const FREE_GAP: f32 = 0.1;
const FREE_SPEED: f32 = 0.3;
/// Unless it is at its top speed, and that grows by this many metres a second squared.
const GAINING: f32 = 0.3;

#[inline(always)]
pub(super) fn solve<S: Simd>(wishes: &[&Wish; LANES], limits: &Limits<'_, S>) -> Moves {
    let (simd, dt, free) = (limits.simd(), limits.dt, limits.free);
    let face = Vectors::gather(simd, wishes, |it| it.face);
    let is_shuffling = face.dot(face).simd_gt(0.0);
    let (was, heading) =
        (Vectors::gather(simd, wishes, |it| it.velocity), gather(simd, wishes, |it| it.heading));
    let old_forward = Vectors::at_angle(heading);
    let (old_speed, top_speed) = (was.length(), gather(simd, wishes, |it| it.top_speed));

    let (push, slid) = (limits.push(), limits.slide());
    let aim = Vectors::select(is_shuffling, face, slid + free * RESOLVE);
    let astray = aim.seen_from(old_forward).angle();
    let pivoting = saturated(astray.abs() - 1.0) * saturated(old_speed * -2.0 + 1.0);
    let most = (pivoting * (PIVOT_RATE - TURN_RATE) + TURN_RATE) * dt;
    let turn = (astray * easing(dt, TURN_LAG)).min(most).max(-most);
    let turn = only(astray.abs().simd_gt(ON_COURSE), turn);
    let heading = wrapped(heading + turn);
    let forward = Vectors::at_angle(heading);

    // A walker's momentum turns with it; a shuffler's does not.
    let was = was.seen_from(Vectors::select(is_shuffling, forward, old_forward));
    let stride = stride(was, slid.seen_from(forward), push.seen_from(forward), is_shuffling, dt);
    let velocity = forward * stride.x + forward.perp() * stride.y;
    let velocity = limits.keep_clear(velocity.no_longer_than(top_speed));

    let (speed, wish_squared) = (velocity.length(), free.dot(free));
    let is_stalled = speed.simd_lt(STALL_SPEED) & (speed * speed * 4.0).simd_lt(wish_squared);
    let stalling = is_stalled.select(dt * (1.0 / STALL_TIME), dt * (-1.0 / CALMING_TIME));
    let is_straining = speed.simd_gt(top_speed * 0.99) & speed.simd_gt(old_speed + dt * GAINING);
    let is_unhindered = limits.body_gap.simd_gt(FREE_GAP)
        & limits.least_gap.simd_gt(0.0)
        & speed.simd_gt(FREE_SPEED)
        & !is_straining;
    // Adding 0 makes a zero positive, whatever sign the platform's `min` and `max` left it.
    let zero = Vectors::splat(simd, Vec2::ZERO);
    Moves {
        velocity: VectorRow::of(velocity + zero),
        intended: VectorRow::of(slid + zero),
        heading: FloatRow::of(heading + 0.0),
        turn: FloatRow::of(turn + 0.0),
        least_gap: FloatRow::of(limits.least_gap),
        speed: FloatRow::of(speed),
        lost: FloatRow::of((wish_squared - slid.dot(free)) / wish_squared.max(1e-6)),
        stall: FloatRow::of(saturated(limits.stall + stalling) + 0.0),
        unhindered: is_unhindered.to_bitmask(),
    }
}

/// The next velocity, along the heading and to its left. A walker goes only forward unless pushed.
#[inline(always)]
fn stride<S: Simd>(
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
        .select(easing(dt, SPEEDING_LAG), easing(dt, SLOWING_LAG));
    Vectors {
        x: was.x + (wanted.x - was.x) * along,
        y: was.y + (wanted.y - was.y) * easing(dt, SIDESTEP_LAG),
    }
}
