//! Turns wishes into steps, for eight agents at once: slide past what is near, turn, and never
//! overlap. This is the cheap half of steering, and runs on every tick.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::batch::{Batch, LimitRow, Standing};
use crate::lanes::{
    FloatRow, Floats, Mask, VectorRow, Vectors, easing, only, saturated, splat, wrapped,
};

const SLIDE_PASSES: usize = 4;
/// The share of an excess approach speed that one pass removes.
const SLIDE_GAIN: f32 = 0.36;
/// The gap that walkers like to keep, in metres.
pub(super) const ELBOW_ROOM: f32 = 0.21;
/// A gap is closed no faster than in this many seconds.
pub(super) const BRAKING_TIME: f32 = 0.55;
/// The same for walls, as a share of that.
const WALL_BRAKING: f32 = 0.72;
/// The share of any extra elbow room that is kept from walls too.
const WALL_SHYNESS: f32 = 0.65;
/// The share of its approach speed that is given up to one who goes first.
const COURTESY: f32 = 0.84;
/// How much those who go second count.
const SECOND_WEIGHT: f32 = 0.77;
/// How much of the speed lost in sliding is won back, at full progress.
const RECOVERY: f32 = 0.68;
/// The most that a narrow gap pushes back, in metres a second.
const MOST_RECOIL: f32 = 0.4;

/// How much the unobstructed wish counts in choosing where to face.
const RESOLVE: f32 = 0.53;
/// In radians a second: at a walk, and when turning about on the spot.
const TURN_RATE: f32 = 3.0;
const PIVOT_RATE: f32 = 3.6;
/// Time constants, in seconds.
const TURN_LAG: f32 = 0.25;
const SPEEDING_LAG: f32 = 0.04;
const SLOWING_LAG: f32 = 0.03;
const SIDESTEP_LAG: f32 = 0.1;

/// Below this speed an agent grows impatient, fully so after this many seconds; and calms again.
const STALL_SPEED: f32 = 0.1;
const STALL_TIME: f32 = 1.9;
const CALMING_TIME: f32 = 1.14;
/// A stalled agent backs off at this speed from those who go first.
const BACK_OFF_SPEED: f32 = 0.2;
/// Overlapped bodies part at up to this speed, which they reach at this depth.
const PARTING_SPEED: f32 = 0.6;
const PARTING_DEPTH: f32 = 0.08;

/// The gap that is never closed, in metres. It absorbs rounding.
const SKIN: f32 = 1e-3;
/// The gap left behind one who goes first, in metres, so that a jam always has slack to undo itself.
const HEEL_ROOM: f32 = 0.031;
/// The split of a gap follows the pair's mean velocity up to this speed, so that files keep moving.
pub(super) const MOST_DRIFT: f32 = 0.7;
const CONTACT_PASSES: usize = 2;
/// A speed into an obstacle that is only rounding, in metres a second.
const ROUNDING: f32 = 1e-5;

impl Batch {
    /// Works out every lane's outcome, and forgets the obstacles.
    #[inline(always)]
    pub(super) fn solve<S: Simd>(&mut self, simd: S, tick: f32) {
        let dt = self.dt.load(simd).max(tick);
        let (free, face) = (self.free.load(simd), self.face.load(simd));
        let is_shuffling = face.dot(face).simd_gt(0.0);
        let (push, deference) = self.find_limits(simd, dt, tick);
        let slid = self.slide(simd, free) * (-deference + 1.0);

        let (was, heading) = (self.velocity.load(simd), self.heading.load(simd));
        let old_forward = Vectors::at_angle(heading);
        let aim = Vectors::select(is_shuffling, face, slid + free * RESOLVE);
        let astray = aim.seen_from(old_forward).angle();
        let pivoting = saturated(astray.abs() - 1.0) * saturated(was.length() * -2.0 + 1.0);
        let most = (pivoting * (PIVOT_RATE - TURN_RATE) + TURN_RATE) * dt;
        let turn = (astray * easing(dt, TURN_LAG)).min(most).max(-most);
        let heading = wrapped(heading + turn);
        let forward = Vectors::at_angle(heading);

        // A walker's momentum turns with it; a shuffler's does not.
        let was = was.seen_from(Vectors::select(is_shuffling, forward, old_forward));
        let stride =
            stride(was, slid.seen_from(forward), push.seen_from(forward), is_shuffling, dt);
        let velocity = forward * stride.x + forward.perp() * stride.y;
        let velocity = self.keep_clear(simd, velocity.no_longer_than(self.top_speed.load(simd)));

        self.take_stock(simd, velocity, slid, dt);

        // Adding 0 makes a zero positive, whatever sign the platform's `min` and `max` left it.
        let zero = Vectors::splat(simd, Vec2::ZERO);
        (self.velocity, self.intended) =
            (VectorRow::of(velocity + zero), VectorRow::of(slid + zero));
        (self.heading, self.turn) = (FloatRow::of(heading + 0.0), FloatRow::of(turn + 0.0));
        self.obstacles.clear();
    }

    /// Notes how much of its wish each agent got.
    #[inline(always)]
    fn take_stock<S: Simd>(
        &mut self,
        simd: S,
        velocity: Vectors<S>,
        slid: Vectors<S>,
        dt: Floats<S>,
    ) {
        let (free, speed) = (self.free.load(simd), velocity.length());
        let wish_squared = free.dot(free);
        let is_stalled = speed.simd_lt(STALL_SPEED) & (speed * speed * 4.0).simd_lt(wish_squared);
        let change = is_stalled.select(dt * (1.0 / STALL_TIME), dt * (-1.0 / CALMING_TIME));
        self.stall = FloatRow::of(saturated(self.stall.load(simd) + change) + 0.0);
        self.lost = FloatRow::of((wish_squared - slid.dot(free)) / wish_squared.max(1e-6));
        self.speed = FloatRow::of(speed);
    }

    /// Also returns the velocity at which to back off and to part, and how far to give up its own
    /// wish for that, from 0 to 1.
    #[inline(always)]
    fn find_limits<S: Simd>(
        &mut self,
        simd: S,
        dt: Floats<S>,
        tick: f32,
    ) -> (Vectors<S>, Floats<S>) {
        let (free, stall) = (self.free.load(simd), self.stall.load(simd));
        let (one, far) = (splat(simd, 1.0), splat(simd, f32::MAX));
        let (briskness, elbow_room) =
            (one / self.braking_time.load(simd).max(dt), self.elbow_room.load(simd));
        let gain = only(free.dot(free).simd_gt(0.0), splat(simd, SLIDE_GAIN));
        let (mut push, mut least_gap) = (Vectors::splat(simd, Vec2::ZERO), far);
        let wall_room = (elbow_room - ELBOW_ROOM).max(0.0) * (one - stall) * WALL_SHYNESS;
        let (mut deference, per_second) = (splat(simd, 0.0), one / dt);
        self.limits.clear();
        for row in &self.obstacles {
            let standing = row.standing.load(simd);
            let is_wall = standing.simd_eq(Standing::Wall as u8 as f32);
            let is_first = standing.simd_eq(Standing::First as u8 as f32);
            let is_still = standing.simd_eq(Standing::Still as u8 as f32);
            let is_second = standing.simd_eq(Standing::Second as u8 as f32) | is_still;
            let (toward, distance) = row.offset.load(simd).direction_and_length();
            let gap = distance - row.width.load(simd);
            least_gap = least_gap.min(standing.simd_gt(0.0).select(gap, far));

            let retreat = toward.dot(row.intended.load(simd));
            let given_up = only(is_first, retreat.min(0.0) * COURTESY);
            // In a jam, others' intentions come to nothing, and trusting them only packs it tighter.
            let trusted = retreat.max(0.0) * (one - stall);
            let of_body = (gap - only(!is_still, elbow_room)) * briskness + trusted + given_up;
            let soft = is_wall
                .select((gap - wall_room) * briskness * (1.0 / WALL_BRAKING), of_body)
                .max(-MOST_RECOIL);
            let weight =
                only(is_wall | is_first, one) + only(is_second, (one - stall) * SECOND_WEIGHT);

            // Both of a pair find the same split, so together they close no more than the gap.
            // The ground that the other coasts over is its own, and so what counts for contact.
            let (velocity, offset) = (row.velocity.load(simd), row.offset.load(simd));
            let abreast = (-offset.dot(velocity) / velocity.dot(velocity).max(1e-9)).max(0.0);
            let nearest = offset + velocity * abreast.min(row.coasting.load(simd));
            let (contact, contact_distance) = nearest.direction_and_length();
            let contact_gap = contact_distance - row.width.load(simd);
            let drift = (velocity + self.seen_velocity.load(simd)) * 0.5;
            let half = (contact_gap - SKIN).max(0.0) * 0.5;
            let most_shift = half.min(MOST_DRIFT * tick);
            let shift = (contact.dot(drift) * tick).min(most_shift).max(-most_shift);
            let hard = half + is_wall.select(half, shift);
            let off_the_heels = (contact_gap - HEEL_ROOM).max(0.0) * 0.5 + shift.max(0.0);
            let hard = is_first.select(hard.min(off_the_heels), hard) * per_second;

            let parting = saturated(-gap * (1.0 / PARTING_DEPTH) + 0.2) * PARTING_SPEED;
            let backing = only(is_first & gap.simd_lt(self.back_off_gap.load(simd)), stall);
            deference = deference.max(backing);
            push = push - toward * (only(gap.simd_lt(0.0), parting) + backing * BACK_OFF_SPEED);
            let [soft, weight, hard] = [soft, weight * gain, hard];
            self.limits.push(LimitRow {
                toward: VectorRow::of(toward),
                soft: FloatRow::of(soft),
                weight: FloatRow::of(weight),
                contact: VectorRow::of(contact),
                hard: FloatRow::of(hard),
            });
        }
        self.least_gap = FloatRow::of(least_gap);
        // Straight away from one alongside may be into a door post, so it backs up its way too.
        let backward = free.direction_and_length().0 * (deference * (-0.5 * BACK_OFF_SPEED));
        ((push + backward).no_longer_than(splat(simd, PARTING_SPEED)), deference)
    }

    #[inline(always)]
    fn slide<S: Simd>(&self, simd: S, free: Vectors<S>) -> Vectors<S> {
        let mut slid = free;
        for _ in 0..SLIDE_PASSES {
            for limit in &self.limits {
                let toward = limit.toward.load(simd);
                let excess = (toward.dot(slid) - limit.soft.load(simd)).max(0.0);
                slid = slid - toward * (excess * limit.weight.load(simd));
            }
        }
        let (way, speed) = slid.direction_and_length();
        let progress = saturated(slid.dot(free) / free.dot(free).max(1e-9));
        way * (speed + (free.length() - speed).max(0.0) * progress * RECOVERY)
    }

    /// Projects the velocity onto the hard limits, then shortens it until none is broken. Standing
    /// still breaks none, so that always succeeds.
    #[inline(always)]
    fn keep_clear<S: Simd>(&self, simd: S, mut velocity: Vectors<S>) -> Vectors<S> {
        for _ in 0..CONTACT_PASSES {
            for limit in &self.limits {
                let toward = limit.contact.load(simd);
                velocity =
                    velocity - toward * (toward.dot(velocity) - limit.hard.load(simd)).max(0.0);
            }
        }
        let mut share = splat(simd, 1.0);
        for limit in &self.limits {
            let approach = limit.contact.load(simd).dot(velocity).max(ROUNDING);
            share = share.min((limit.hard.load(simd) + ROUNDING) / approach);
        }
        velocity * share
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
