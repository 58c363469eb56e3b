//! How walls and bodies limit the steps of eight agents: softly, so that they slide past, and
//! firmly, so that they never overlap.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::moves::Wish;
use crate::base::simd::{
    FloatRow, Floats, LANES, Mask, VectorRow, Vectors, gather, only, saturated, splat,
};

const SLIDE_PASSES: usize = 4;
/// The share of an excess approach speed that one pass removes.
const SLIDE_GAIN: f32 = 0.34;
/// The gap that walkers like to keep, in metres.
pub(super) const ELBOW_ROOM: f32 = 0.23;
/// A gap is closed no faster than in this many seconds.
pub(super) const BRAKING_TIME: f32 = 0.52;
/// The same for walls, as a share of that.
pub(super) const WALL_BRAKING: f32 = 0.6;
/// The share of any extra elbow room that is kept from walls too.
const WALL_SHYNESS: f32 = 0.55;
/// The share of its approach speed that is given up to one who goes first.
const COURTESY: f32 = 0.8;
/// How much those who go second count.
const SECOND_WEIGHT: f32 = 0.62;
/// How much of the speed lost in sliding is won back, at full progress.
const RECOVERY: f32 = 0.8;
/// The most that a narrow gap pushes back, in metres a second.
const MOST_RECOIL: f32 = 0.4;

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
/// A [`Wish::closing_rate`] that never binds, for a body that stops when it is told to.
pub(super) const PROMPT_CLOSING: f32 = 1e6;
const CONTACT_PASSES: usize = 2;
/// A speed into an obstacle that is only rounding, in metres a second.
const ROUNDING: f32 = 1e-5;

/// One other body for each of eight agents. Where there is none, offset, width and velocity are 0.
pub(super) struct Bodies<S: Simd> {
    pub is_there: Mask<S>,
    /// Which of the two has the right of way. Neither is set for one behind a wall.
    pub is_first: Mask<S>,
    pub is_second: Mask<S>,
    /// An agent that stands or makes way: it goes second, and may be brushed past.
    pub is_still: Mask<S>,
    pub offset: Vectors<S>,
    /// The distance at which they touch.
    pub width: Floats<S>,
    pub velocity: Vectors<S>,
    /// The mean velocity of the pair.
    pub drift: Vectors<S>,
    /// For how many ticks it will keep its velocity without looking.
    pub coasting: Floats<S>,
    pub intended: Vectors<S>,
}

/// The speeds at which eight agents may approach one obstacle each.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct LimitRow {
    toward: VectorRow,
    soft: FloatRow,
    weight: FloatRow,
    contact: VectorRow,
    hard: FloatRow,
}

/// Is told the obstacles of eight agents, one row at a time.
pub(super) struct Limits<'a, S: Simd> {
    rows: &'a mut Vec<LimitRow>,
    tick: f32,
    pub dt: Floats<S>,
    per_second: Floats<S>,
    pub free: Vectors<S>,
    pub stall: Floats<S>,
    briskness: Floats<S>,
    closing_rate: Floats<S>,
    elbow_room: Floats<S>,
    back_off_gap: Floats<S>,
    gain: Floats<S>,
    /// To the nearest obstacle, and to the nearest body that no wall hides.
    pub least_gap: Floats<S>,
    pub body_gap: Floats<S>,
    /// The velocity at which to back off and to part, and how far to give up its own wish for
    /// that, from 0 to 1.
    push: Vectors<S>,
    deference: Floats<S>,
}

impl<'a, S: Simd> Limits<'a, S> {
    #[inline(always)]
    pub(super) fn new(
        simd: S,
        wishes: &[&Wish; LANES],
        rows: &'a mut Vec<LimitRow>,
        tick: f32,
    ) -> Self {
        rows.clear();
        let (dt, free) =
            (gather(simd, wishes, |it| it.dt), Vectors::gather(simd, wishes, |it| it.free));
        Self {
            rows,
            tick,
            dt,
            free,
            per_second: splat(simd, 1.0) / dt,
            stall: gather(simd, wishes, |it| it.stall),
            briskness: splat(simd, 1.0) / gather(simd, wishes, |it| it.braking_time).max(dt),
            closing_rate: gather(simd, wishes, |it| it.closing_rate),
            elbow_room: gather(simd, wishes, |it| it.elbow_room),
            back_off_gap: gather(simd, wishes, |it| it.back_off_gap),
            gain: only(free.dot(free).simd_gt(0.0), splat(simd, SLIDE_GAIN)),
            least_gap: splat(simd, f32::MAX),
            body_gap: splat(simd, f32::MAX),
            push: Vectors::splat(simd, Vec2::ZERO),
            deference: splat(simd, 0.0),
        }
    }

    #[inline(always)]
    pub(super) fn simd(&self) -> S {
        self.dt.simd
    }

    /// Where there is no wall, `offset` and `radius` must be 0.
    #[inline(always)]
    pub(super) fn mind_walls(&mut self, is_there: Mask<S>, offset: Vectors<S>, radius: Floats<S>) {
        let (toward, distance) = offset.direction_and_length();
        let gap = distance - radius;
        self.part(is_there, toward, gap);
        let room = (self.elbow_room - ELBOW_ROOM).max(0.0) * (-self.stall + 1.0) * WALL_SHYNESS;
        let soft = (gap - room) * self.briskness * (1.0 / WALL_BRAKING);
        let metres = (gap - SKIN).max(0.0) * (self.closing_rate * self.dt).min(1.0);
        self.limit((toward, soft, self.gain), (toward, metres));
    }

    #[inline(always)]
    pub(super) fn mind_bodies(&mut self, bodies: Bodies<S>) {
        let Bodies { is_first, offset, width, velocity, .. } = bodies;
        let (toward, distance) = offset.direction_and_length();
        let (gap, calm) = (distance - width, -self.stall + 1.0);
        self.body_gap = (is_first | bodies.is_second).select(self.body_gap.min(gap), self.body_gap);
        self.part(bodies.is_there, toward, gap);
        let backing = only(is_first & gap.simd_lt(self.back_off_gap), self.stall);
        self.deference = self.deference.max(backing);
        self.push = self.push - toward * (backing * BACK_OFF_SPEED);

        let retreat = toward.dot(bodies.intended);
        let given_up = only(is_first, retreat.min(0.0) * COURTESY);
        // In a jam, others' intentions come to nothing, and trusting them only packs it tighter.
        let trusted = retreat.max(0.0) * calm;
        let soft =
            (gap - only(!bodies.is_still, self.elbow_room)) * self.briskness + trusted + given_up;
        let weight =
            only(is_first, self.gain) + only(bodies.is_second, calm * SECOND_WEIGHT * self.gain);

        // The ground that the other coasts over is its own, and so what counts for contact.
        let abreast = (-offset.dot(velocity) / velocity.dot(velocity).max(1e-9)).max(0.0);
        let nearest = offset + velocity * abreast.min(bodies.coasting * self.tick);
        let (contact, contact_distance) = nearest.direction_and_length();
        let contact_gap = contact_distance - width;
        // Both of a pair find the same split, so together they close no more than the gap.
        let half = (contact_gap - SKIN).max(0.0) * 0.5;
        let most_shift = half.min(MOST_DRIFT * self.tick);
        let shift = (contact.dot(bodies.drift) * self.tick).min(most_shift).max(-most_shift);
        let off_the_heels = (contact_gap - HEEL_ROOM).max(0.0) * 0.5 + shift.max(0.0);
        let share = is_first.select((half + shift).min(off_the_heels), half + shift);
        // One who coasts takes no more, so the rest need not be split.
        let whole =
            (contact_gap - SKIN - only(is_first, splat(self.simd(), HEEL_ROOM - SKIN))).max(0.0);
        let share = bodies.coasting.simd_gt(0.0).select(whole, share);
        let wary = (contact.dot(velocity).max(0.0) + (half + SKIN) * self.closing_rate) * self.dt;
        self.limit((toward, soft, weight), (contact, share.min(wary)));
    }

    #[inline(always)]
    fn part(&mut self, is_there: Mask<S>, toward: Vectors<S>, gap: Floats<S>) {
        self.least_gap = is_there.select(self.least_gap.min(gap), self.least_gap);
        let parting = saturated(-gap * (1.0 / PARTING_DEPTH) + 0.2) * PARTING_SPEED;
        self.push = self.push - toward * only(gap.simd_lt(0.0), parting);
    }

    /// Adds a speed that should not be passed, and metres that must not be.
    #[inline(always)]
    fn limit(
        &mut self,
        (toward, soft, weight): (Vectors<S>, Floats<S>, Floats<S>),
        (contact, metres): (Vectors<S>, Floats<S>),
    ) {
        self.rows.push(LimitRow {
            toward: VectorRow::of(toward),
            soft: FloatRow::of(soft.max(-MOST_RECOIL)),
            weight: FloatRow::of(weight),
            contact: VectorRow::of(contact),
            hard: FloatRow::of(metres * self.per_second),
        });
    }

    /// The velocity at which to back off, and to part from what it overlaps.
    #[inline(always)]
    pub(super) fn push(&self) -> Vectors<S> {
        // Straight away from one alongside may be into a door post, so it backs up its way too.
        let backward =
            self.free.direction_and_length().0 * (self.deference * (-0.5 * BACK_OFF_SPEED));
        (self.push + backward).no_longer_than(splat(self.simd(), PARTING_SPEED))
    }

    /// The wished velocity, eased toward the soft limits.
    #[inline(always)]
    pub(super) fn slide(&self) -> Vectors<S> {
        let (simd, free, mut slid) = (self.simd(), self.free, self.free);
        for _ in 0..SLIDE_PASSES {
            for limit in &*self.rows {
                let toward = limit.toward.load(simd);
                let excess = (toward.dot(slid) - limit.soft.load(simd)).max(0.0);
                slid = slid - toward * limit.weight.load(simd) * excess;
            }
        }
        let (way, speed) = slid.direction_and_length();
        let progress = saturated(slid.dot(free) / free.dot(free).max(1e-9));
        way * (speed + (free.length() - speed).max(0.0) * progress * RECOVERY)
            * (-self.deference + 1.0)
    }

    /// Projects the velocity onto the hard limits, then shortens it until none is broken. Standing
    /// still breaks none, so that always succeeds.
    #[inline(always)]
    pub(super) fn keep_clear(&self, mut velocity: Vectors<S>) -> Vectors<S> {
        let simd = velocity.x.simd;
        for _ in 0..CONTACT_PASSES {
            for limit in &*self.rows {
                let toward = limit.contact.load(simd);
                velocity =
                    velocity - toward * (toward.dot(velocity) - limit.hard.load(simd)).max(0.0);
            }
        }
        let mut share = splat(simd, 1.0);
        for limit in &*self.rows {
            let approach = limit.contact.load(simd).dot(velocity).max(ROUNDING);
            share = share.min((limit.hard.load(simd) + ROUNDING) / approach);
        }
        velocity * share
    }
}
