//! How steering last moved an agent. A host-moved body may lag behind this.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::base::clock::Clock;
use crate::base::math::{Bounded, eased, easing};
use crate::base::validate;
use crate::space::FaceId;
use crate::steering::solver::StepResult;
use crate::steering::tuning::TUNING;

/// A metre of climbing uses up this many metres of known clearance, since it can bring the walls of
/// another floor into reach.
const CLEARANCE_PER_RISE: f32 = 3.0;

/// Units are metres, seconds and radians.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Motion {
    velocity: Vec2,
    speed: f32,
    heading: f32,
    turn: f32,
    intended: Vec2,
    stall: f32,
    hindrance: f32,
    wall_clearance: f32,
    /// The face of the ground that the agent was last found on.
    face: FaceId,
    is_unhindered: bool,
    is_overlapped: bool,
    /// See [`StepResult::pressure`].
    pressure: u8,
    /// Whether a step has looked for overlaps since the agent woke or was added.
    is_overlap_known: bool,
    is_shuffling: bool,
    /// The ticks for which a host-moved body still counts as answering late.
    lag_memory: u8,
}

impl Motion {
    pub(super) fn moving(velocity: Vec2, heading: f32, turn: f32) -> Self {
        let speed = velocity.length();
        Self { velocity, speed, heading, turn, intended: velocity, ..Self::default() }
    }

    pub(super) fn is_valid(&self) -> bool {
        let numbers = [self.speed, self.stall, self.hindrance, self.wall_clearance];
        [self.velocity, self.intended].into_iter().all(validate::vector)
            && [self.heading, self.turn].into_iter().all(validate::angle)
            && numbers.into_iter().all(validate::number)
    }

    #[inline(always)]
    pub(crate) fn velocity(&self) -> Vec2 {
        self.velocity
    }

    #[inline(always)]
    pub(crate) fn speed(&self) -> f32 {
        self.speed
    }

    #[inline(always)]
    pub(crate) fn heading(&self) -> f32 {
        self.heading
    }

    /// The angle that the last step turns through in each of its ticks.
    #[inline(always)]
    pub(crate) fn turn(&self) -> f32 {
        self.turn
    }

    /// See [`StepResult::intended`].
    #[inline(always)]
    pub(crate) fn intended(&self) -> Vec2 {
        self.intended
    }

    /// From 0 to 1: how long the agent has all but stood still against its will.
    #[inline(always)]
    pub(crate) fn stall(&self) -> f32 {
        self.stall
    }

    /// The smoothed share of its preferred velocity that the agent loses to obstacles.
    #[inline(always)]
    pub(crate) fn hindrance(&self) -> f32 {
        self.hindrance
    }

    /// No wall is nearer to the agent's centre than this.
    #[inline(always)]
    pub(crate) fn wall_clearance(&self) -> f32 {
        self.wall_clearance
    }

    #[inline(always)]
    pub(crate) fn face(&self) -> FaceId {
        self.face
    }

    #[inline(always)]
    pub(crate) fn set_face(&mut self, face: FaceId) {
        self.face = face;
    }

    #[inline(always)]
    pub(crate) fn is_unhindered(&self) -> bool {
        self.is_unhindered
    }

    #[inline(always)]
    pub(crate) fn is_overlapped(&self) -> bool {
        self.is_overlapped
    }

    #[inline(always)]
    pub(super) fn pressure(&self) -> u8 {
        self.pressure
    }

    /// Whether the agent is overlapped, or stands in the way of somebody who is.
    #[inline(always)]
    pub(crate) fn is_pressed(&self) -> bool {
        self.is_overlapped | (self.pressure > 0)
    }

    pub(crate) fn is_known_to_be_clear(&self) -> bool {
        self.is_overlap_known && !self.is_pressed()
    }

    /// Whether the agent steps without turning the way that it goes.
    #[inline(always)]
    pub(crate) fn is_shuffling(&self) -> bool {
        self.is_shuffling
    }

    #[inline(always)]
    pub(crate) fn set_shuffling(&mut self, is_shuffling: bool) {
        self.is_shuffling = is_shuffling;
    }

    /// Whether the host has lately failed to give the body its wanted velocity at once.
    #[inline(always)]
    pub(crate) fn is_lagging(&self) -> bool {
        self.lag_memory > 0
    }

    /// A tick has passed, in which the body did as it was asked or did not.
    #[inline(always)]
    pub(super) fn note_obedience(&mut self, is_obeyed: bool, clock: Clock) {
        self.lag_memory = if is_obeyed {
            self.lag_memory.saturating_sub(1)
        } else {
            clock.ticks_in(TUNING.lag_memory).min(u8::MAX.into()) as u8
        };
    }

    pub(crate) fn set_heading(&mut self, heading: f32) {
        self.heading = heading;
    }

    /// With 0, the next step queries the walls.
    #[inline(always)]
    pub(crate) fn set_wall_clearance(&mut self, metres: f32) {
        self.wall_clearance = metres;
    }

    /// The body has moved by this much, and may be nearer to a wall.
    #[inline(always)]
    pub(crate) fn use_up_clearance(&mut self, shift: Vec3) {
        let metres = shift.truncate().length() + CLEARANCE_PER_RISE * shift.z.abs();
        self.wall_clearance = (self.wall_clearance - metres).at_least(0.0);
    }

    /// Takes the result of a step of this many ticks and seconds, which began this far from any wall.
    #[inline(always)]
    pub(super) fn record(
        &mut self,
        step: &StepResult,
        (ticks, dt): (f32, f32),
        wall_clearance: f32,
    ) {
        (self.velocity, self.speed, self.intended) = (step.velocity, step.speed, step.intended);
        (self.heading, self.turn, self.stall) = (step.heading, step.turn / ticks, step.stall);
        (self.is_overlapped, self.is_overlap_known) = (step.is_overlapped, true);
        (self.is_unhindered, self.pressure) = (step.is_unhindered, step.pressure);
        self.wall_clearance = wall_clearance - step.speed * dt;
    }

    #[inline(always)]
    pub(super) fn record_hindrance(&mut self, lost: f32, dt: f32) {
        self.hindrance = eased(self.hindrance, lost, easing(dt, TUNING.hindrance_lag));
    }

    /// Starts a walk of this many metres.
    pub(super) fn begin_walk(&mut self, metres: f32) {
        self.is_shuffling =
            metres < TUNING.shuffle_from_rest && self.velocity.length() < TUNING.shuffle_from_speed;
        (self.stall, self.is_unhindered) = (0.0, false);
    }

    pub(super) fn end_walk(&mut self) {
        (self.stall, self.hindrance) = (0.0, 0.0);
    }

    pub(super) fn stop(&mut self) {
        (self.velocity, self.intended, self.speed, self.turn) = (Vec2::ZERO, Vec2::ZERO, 0.0, 0.0);
    }

    pub(super) fn forget_obstacles(&mut self) {
        (self.is_overlap_known, self.wall_clearance) = (false, 0.0);
    }
}
