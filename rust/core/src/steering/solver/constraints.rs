//! The soft and hard half-plane constraints of eight agents. The module above states the method.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::io::StepRequest;
use crate::base::simd::{
    FloatRow, Floats, LANES, Mask, VectorRow, Vectors, gather, only, saturated, splat,
};
use crate::steering::tuning::TUNING;

const SOFT_PASSES: usize = 4;
const HARD_PASSES: usize = 2;
/// The gap that is never closed, in metres. It absorbs rounding.
const SKIN: f32 = 1e-3;
/// A speed into an obstacle that is only rounding, in metres a second.
const ROUNDING: f32 = 1e-5;

/// One other body for each of eight agents. Where there is none, offset, width and velocity are 0.
pub(super) struct Bodies<S: Simd> {
    pub is_there: Mask<S>,
    /// Whether the other body has right of way, or must give it. Neither is set behind a wall.
    pub is_first: Mask<S>,
    pub is_second: Mask<S>,
    /// Whether it is a standing agent, which may be brushed past without a comfort gap.
    pub is_still: Mask<S>,
    pub offset: Vectors<S>,
    /// The distance at which they touch.
    pub width: Floats<S>,
    pub velocity: Vectors<S>,
    /// The mean velocity of the pair.
    pub drift: Vectors<S>,
    /// The ticks that are left of its step, for which it keeps its velocity.
    pub coasting: Floats<S>,
    pub intended: Vectors<S>,
}

/// One soft and one hard constraint for each of eight agents. The limits are speeds.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct ConstraintRow {
    toward: VectorRow,
    soft: FloatRow,
    weight: FloatRow,
    contact: VectorRow,
    hard: FloatRow,
}

/// Collects the constraints of eight agents, one obstacle of each at a time.
pub(super) struct Constraints<'a, S: Simd> {
    rows: &'a mut Vec<ConstraintRow>,
    tick: f32,
    pub dt: Floats<S>,
    per_second: Floats<S>,
    pub preferred: Vectors<S>,
    pub stall: Floats<S>,
    braking_rate: Floats<S>,
    closing_rate: Floats<S>,
    comfort_gap: Floats<S>,
    back_off_gap: Floats<S>,
    gain: Floats<S>,
    /// The gaps to the nearest obstacle, and to the nearest body that no wall hides.
    pub least_gap: Floats<S>,
    pub body_gap: Floats<S>,
    /// The velocity at which to back off and to part, and the share of the preferred velocity that
    /// the agent gives up for it.
    push: Vectors<S>,
    deference: Floats<S>,
}

impl<'a, S: Simd> Constraints<'a, S> {
    #[inline(always)]
    pub(super) fn new(
        simd: S,
        requests: &[&StepRequest; LANES],
        rows: &'a mut Vec<ConstraintRow>,
        tick: f32,
    ) -> Self {
        rows.clear();
        let (dt, preferred) = (
            gather(simd, requests, |it| it.dt),
            Vectors::gather(simd, requests, |it| it.preferred),
        );
        Self {
            rows,
            tick,
            dt,
            preferred,
            per_second: splat(simd, 1.0) / dt,
            stall: gather(simd, requests, |it| it.stall),
            braking_rate: splat(simd, 1.0) / gather(simd, requests, |it| it.braking_time).max(dt),
            closing_rate: gather(simd, requests, |it| it.closing_rate),
            comfort_gap: gather(simd, requests, |it| it.comfort_gap),
            back_off_gap: gather(simd, requests, |it| it.back_off_gap),
            gain: only(preferred.dot(preferred).simd_gt(0.0), splat(simd, TUNING.slide_gain)),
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
    pub(super) fn add_walls(&mut self, is_there: Mask<S>, offset: Vectors<S>, radius: Floats<S>) {
        let (toward, distance) = offset.direction_and_length();
        let gap = distance - radius;
        self.note_gap(is_there, toward, gap);
        let room = (self.comfort_gap - TUNING.comfort_gap).max(0.0)
            * (-self.stall + 1.0)
            * TUNING.wall_shyness;
        let soft = (gap - room) * self.braking_rate * (1.0 / TUNING.wall_braking);
        let metres = (gap - SKIN).max(0.0) * (self.closing_rate * self.dt).min(1.0);
        self.add((toward, soft, self.gain), (toward, metres));
    }

    #[inline(always)]
    pub(super) fn add_bodies(&mut self, bodies: Bodies<S>) {
        let Bodies { is_first, offset, width, velocity, .. } = bodies;
        let (toward, distance) = offset.direction_and_length();
        let (gap, calm) = (distance - width, -self.stall + 1.0);
        self.body_gap = (is_first | bodies.is_second).select(self.body_gap.min(gap), self.body_gap);
        self.note_gap(bodies.is_there, toward, gap);
        let backing = only(is_first & gap.simd_lt(self.back_off_gap), self.stall);
        self.deference = self.deference.max(backing);
        self.push = self.push - toward * (backing * TUNING.back_off_speed);

        let retreat = toward.dot(bodies.intended);
        let given_up = only(is_first, retreat.min(0.0) * TUNING.give_way_share);
        // A stalled agent does not count on a neighbour's intended retreat, which would pack a jam.
        let trusted = retreat.max(0.0) * calm;
        let soft = (gap - only(!bodies.is_still, self.comfort_gap)) * self.braking_rate
            + trusted
            + given_up;
        let weight = only(is_first, self.gain)
            + only(bodies.is_second, calm * TUNING.second_weight * self.gain);

        // A coasting neighbour has reserved the capsule that it sweeps, so contact is measured to that.
        let abreast = (-offset.dot(velocity) / velocity.dot(velocity).max(1e-9)).max(0.0);
        let nearest = offset + velocity * abreast.min(bodies.coasting * self.tick);
        let (contact, contact_distance) = nearest.direction_and_length();
        let contact_gap = contact_distance - width;
        // Both of a pair find the same split, so together they close no more than the gap.
        let half = (contact_gap - SKIN).max(0.0) * 0.5;
        let most_shift = half.min(TUNING.most_drift * self.tick);
        let shift = (contact.dot(bodies.drift) * self.tick).min(most_shift).max(-most_shift);
        let off_the_heels = (contact_gap - TUNING.heel_gap).max(0.0) * 0.5 + shift.max(0.0);
        let share = is_first.select((half + shift).min(off_the_heels), half + shift);
        // A coasting neighbour stays within its capsule, so this agent may use the whole gap to it.
        let whole =
            (contact_gap - SKIN - only(is_first, splat(self.simd(), TUNING.heel_gap - SKIN)))
                .max(0.0);
        let share = bodies.coasting.simd_gt(0.0).select(whole, share);
        let wary = (contact.dot(velocity).max(0.0) + (half + SKIN) * self.closing_rate) * self.dt;
        self.add((toward, soft, weight), (contact, share.min(wary)));
    }

    #[inline(always)]
    fn note_gap(&mut self, is_there: Mask<S>, toward: Vectors<S>, gap: Floats<S>) {
        self.least_gap = is_there.select(self.least_gap.min(gap), self.least_gap);
        let parting = saturated(-gap * (1.0 / TUNING.parting_depth) + TUNING.least_parting)
            * TUNING.parting_speed;
        self.push = self.push - toward * only(gap.simd_lt(0.0), parting);
    }

    /// Adds a soft limit on approach speed, and a hard limit on the metres of approach.
    #[inline(always)]
    fn add(
        &mut self,
        (toward, soft, weight): (Vectors<S>, Floats<S>, Floats<S>),
        (contact, metres): (Vectors<S>, Floats<S>),
    ) {
        self.rows.push(ConstraintRow {
            toward: VectorRow::of(toward),
            soft: FloatRow::of(soft.max(-TUNING.most_recoil)),
            weight: FloatRow::of(weight),
            contact: VectorRow::of(contact),
            hard: FloatRow::of(metres * self.per_second),
        });
    }

    /// The velocity at which to back off, and to part from overlapping obstacles.
    #[inline(always)]
    pub(super) fn push(&self) -> Vectors<S> {
        // Straight away from a neighbour alongside may be into a door post, so the agent also reverses.
        let backward = self.preferred.direction_and_length().0
            * (self.deference * (-0.5 * TUNING.back_off_speed));
        (self.push + backward).no_longer_than(splat(self.simd(), TUNING.parting_speed))
    }

    /// The preferred velocity, relaxed toward the soft constraints.
    #[inline(always)]
    pub(super) fn relax_soft(&self) -> Vectors<S> {
        let (simd, preferred, mut slid) = (self.simd(), self.preferred, self.preferred);
        for _ in 0..SOFT_PASSES {
            for row in &*self.rows {
                let toward = row.toward.load(simd);
                let excess = (toward.dot(slid) - row.soft.load(simd)).max(0.0);
                slid = slid - toward * row.weight.load(simd) * excess;
            }
        }
        let (way, speed) = slid.direction_and_length();
        let progress = saturated(slid.dot(preferred) / preferred.dot(preferred).max(1e-9));
        way * (speed + (preferred.length() - speed).max(0.0) * progress * TUNING.slide_recovery)
            * (-self.deference + 1.0)
    }

    /// Projects the velocity onto the hard constraints, then scales it down until none is broken.
    #[inline(always)]
    pub(super) fn enforce_hard(&self, mut velocity: Vectors<S>) -> Vectors<S> {
        let simd = velocity.x.simd;
        for _ in 0..HARD_PASSES {
            for row in &*self.rows {
                let toward = row.contact.load(simd);
                velocity =
                    velocity - toward * (toward.dot(velocity) - row.hard.load(simd)).max(0.0);
            }
        }
        let mut share = splat(simd, 1.0);
        for row in &*self.rows {
            let approach = row.contact.load(simd).dot(velocity).max(ROUNDING);
            share = share.min((row.hard.load(simd) + ROUNDING) / approach);
        }
        velocity * share
    }
}
