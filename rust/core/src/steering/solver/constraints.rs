//! The soft and hard half-plane constraints of eight agents. The module above states the method.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::io::StepRequest;
use crate::base::simd::{
    FloatRow, Floats, LANES, Mask, VectorRow, Vectors, easing, first_lanes, gather, only,
    saturated, splat,
};
use crate::steering::tuning::TUNING;

const HARD_PASSES: usize = 2;
/// The gap that is never closed, in metres. It absorbs rounding.
const SKIN: f32 = 1e-3;
/// A speed into an obstacle that is only rounding, in metres a second.
const ROUNDING: f32 = 1e-5;
/// Standing bodies that overlap by more than this many metres may move through each other.
const HEAP_DEPTH: f32 = 0.02;
/// Pressure falls by this much from one body of a heap to the next, so it reaches 25 bodies out.
const PRESSURE_DROP: f32 = 10.0;

/// One other body for each of eight agents. Where there is none, offset, width and velocity are 0.
pub(super) struct Bodies<S: Simd> {
    pub is_there: Mask<S>,
    /// Whether the other body has right of way, or must give it. Neither is set behind a wall.
    pub is_first: Mask<S>,
    pub is_second: Mask<S>,
    /// The pressure on it if both stand, and otherwise 0; and whether that is more than the agent's own.
    pub pressure: Floats<S>,
    pub is_pressing: Mask<S>,
    pub offset: Vectors<S>,
    /// The distance at which they touch.
    pub width: Floats<S>,
    pub velocity: Vectors<S>,
    /// The mean velocity of the pair.
    pub drift: Vectors<S>,
    /// The ticks that are left of its step, for which it keeps its velocity.
    pub coasting: Floats<S>,
    pub intended: Vectors<S>,
    pub preferred: Vectors<S>,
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

impl ConstraintRow {
    /// The part of a velocity that the soft constraint takes back.
    #[inline(always)]
    fn excess<S: Simd>(&self, velocity: Vectors<S>) -> Vectors<S> {
        let (simd, toward) = (velocity.x.simd, self.toward.load(velocity.x.simd));
        toward * ((toward.dot(velocity) - self.soft.load(simd)).max(0.0) * self.weight.load(simd))
    }
}

/// Collects the constraints of eight agents, one obstacle of each at a time.
pub(super) struct Constraints<'a, S: Simd> {
    rows: &'a mut Vec<ConstraintRow>,
    /// How many of the first rows are walls.
    walls: usize,
    tick: f32,
    pub dt: Floats<S>,
    per_second: Floats<S>,
    pub stall: Floats<S>,
    slide_rate: Floats<S>,
    slide_reach: Floats<S>,
    /// The share of an excess approach that a step takes back, from a body with right of way and without.
    slide_shares: [Floats<S>; 2],
    closing_rate: Floats<S>,
    comfort_gap: Floats<S>,
    back_off_gap: Floats<S>,
    /// The gap to the nearest obstacle, and the least that a long step would leave spare to a body.
    pub least_gap: Floats<S>,
    pub body_gap: Floats<S>,
    /// The pressure that neighbours pass on.
    pub pressure: Floats<S>,
    /// The velocity at which to part from overlapping and pressing obstacles.
    parting: Vectors<S>,
    /// The way to back off, and whether anybody is near who must be backed off from.
    away: Vectors<S>,
    must_defer: Mask<S>,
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
        let (dt, one) = (gather(simd, requests, |it| it.dt), splat(simd, 1.0));
        Self {
            rows,
            walls: 0,
            tick,
            dt,
            per_second: one / dt,
            stall: gather(simd, requests, |it| it.stall),
            slide_rate: one / gather(simd, requests, |it| it.slide_time).max(dt),
            slide_reach: gather(simd, requests, |it| it.slide_reach),
            slide_shares: [easing(dt, TUNING.giving_way_lag), easing(dt, TUNING.going_first_lag)],
            closing_rate: gather(simd, requests, |it| it.closing_rate),
            comfort_gap: gather(simd, requests, |it| it.comfort_gap),
            back_off_gap: gather(simd, requests, |it| it.back_off_gap),
            least_gap: splat(simd, f32::MAX),
            body_gap: splat(simd, f32::MAX),
            pressure: splat(simd, 0.0),
            parting: Vectors::splat(simd, Vec2::ZERO),
            away: Vectors::splat(simd, Vec2::ZERO),
            must_defer: first_lanes(simd, 0),
        }
    }

    #[inline(always)]
    pub(super) fn simd(&self) -> S {
        self.dt.simd
    }

    /// Walls are added before bodies. Where there is none, `offset` and `radius` must be 0.
    #[inline(always)]
    pub(super) fn add_walls(&mut self, is_there: Mask<S>, offset: Vectors<S>, radius: Floats<S>) {
        let (toward, distance) = offset.direction_and_length();
        let gap = distance - radius;
        self.least_gap = is_there.select(self.least_gap.min(gap), self.least_gap);
        self.part(toward, -gap);
        self.away = self.away - toward.only(gap.simd_lt(TUNING.back_off_gap));
        let soft = gap.max(0.0) * self.slide_rate * TUNING.wall_slide;
        let metres = (gap - SKIN).max(0.0) * (self.closing_rate * self.dt).min(1.0);
        self.add((toward, soft, splat(self.simd(), 1.0)), (toward, metres));
        self.walls += 1;
    }

    #[inline(always)]
    pub(super) fn add_bodies(&mut self, bodies: Bodies<S>) {
        let Bodies { is_first, offset, width, velocity, .. } = bodies;
        let (toward, distance) = offset.direction_and_length();
        let (gap, is_seen) = (distance - width, is_first | bodies.is_second);
        self.least_gap = bodies.is_there.select(self.least_gap.min(gap), self.least_gap);
        // A long step may use only half of a gap, which would be a jolt for one who follows closely.
        let needed = toward.dot(bodies.drift * 2.0 - velocity).max(0.0) * (2.0 * TUNING.long_step);
        self.body_gap = is_seen.select(self.body_gap.min(gap - needed), self.body_gap);
        let passed_on = only(gap.simd_lt(TUNING.heap_gap), bodies.pressure - PRESSURE_DROP);
        self.pressure = self.pressure.max(passed_on);
        self.part(toward, only(bodies.is_pressing, splat(self.simd(), TUNING.heap_gap)) - gap);
        let defers = is_first & gap.simd_lt(self.back_off_gap);
        (self.away, self.must_defer) = (self.away - toward.only(defers), self.must_defer | defers);

        // The agent also makes room for part of what a body with right of way would like to do.
        let retreat = toward.dot(bodies.intended);
        let wish = only(is_first, (toward.dot(bodies.preferred) - retreat).min(0.0));
        let soft = (gap - self.comfort_gap) * self.slide_rate
            + (retreat + wish * TUNING.give_way_share) * TUNING.trusted_retreat;
        let [giving_way, going_first] = self.slide_shares;
        let weight =
            only(is_seen & gap.simd_lt(self.slide_reach), is_first.select(giving_way, going_first));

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
        // In a heap, bodies that hold each other back could only leave it one by one.
        let is_in_heap = bodies.pressure.simd_gt(0.0) & gap.simd_lt(-HEAP_DEPTH);
        self.add((toward, soft, weight), (contact.only(!is_in_heap), share.min(wary)));
    }

    /// Parts from an obstacle that is `depth` metres too near.
    #[inline(always)]
    fn part(&mut self, toward: Vectors<S>, depth: Floats<S>) {
        let share = saturated(depth * TUNING.parting_depth.recip() + TUNING.least_parting);
        self.parting =
            self.parting - toward * only(depth.simd_gt(0.0), share * TUNING.parting_speed);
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
            soft: FloatRow::of(soft),
            weight: FloatRow::of(weight),
            contact: VectorRow::of(contact),
            hard: FloatRow::of(metres * self.per_second),
        });
    }

    /// The preferred velocity, changed to back off from a jam and to part from overlaps.
    #[inline(always)]
    pub(super) fn target(&self, preferred: Vectors<S>) -> Vectors<S> {
        let backing = self.away.direction_and_length().0 * TUNING.back_off_speed;
        let (apart, speed) = self.parting.direction_and_length();
        let shortfall = (speed.min(TUNING.parting_speed) - apart.dot(preferred).max(0.0)).max(0.0);
        preferred + (backing - preferred) * only(self.must_defer, self.stall) + apart * shortfall
    }

    /// Applies the soft constraints: those of bodies all at once, and then each wall's in full.
    #[inline(always)]
    pub(super) fn slide(&self, velocity: Vectors<S>) -> Vectors<S> {
        let (walls, bodies) = self.rows.split_at(self.walls);
        let mut slid = velocity;
        for row in bodies {
            slid = slid - row.excess(velocity);
        }
        for row in walls {
            slid = slid - row.excess(slid);
        }
        slid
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
