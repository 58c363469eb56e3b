//! The solver's input and output.

use glam::Vec2;

use serde::{Deserialize, Serialize};

use crate::agent::Traits;
use crate::base::math::Bounded;
use crate::base::simd::{FloatRow, VectorRow};
use crate::steering::tuning::TUNING;

/// A [`StepRequest::closing_rate`] that never binds, for a body that stops when it is told to.
pub(crate) const PROMPT_CLOSING: f32 = 1e6;

/// What a body's traits mean for its steps. Units are metres, seconds and radians.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Agility {
    /// The hardest that it speeds up, and that it changes its velocity in any way.
    pub speeding: f32,
    pub acceleration: f32,
    pub turn_rate: f32,
    pub strafe_speed: f32,
    pub comfort_gap: f32,
}

impl Agility {
    #[inline(always)]
    pub(crate) fn of(traits: &Traits) -> Self {
        let vigour = (traits.speed / TUNING.brisk_speed).at_least(1.0);
        Self {
            speeding: traits.acceleration(),
            acceleration: (TUNING.most_acceleration * vigour).at_most(traits.max_acceleration),
            turn_rate: traits.max_turn_rate.to_radians(),
            strafe_speed: traits.max_strafe_speed,
            comfort_gap: TUNING.comfort_gap
                * (2.0 * traits.radius / TUNING.slim_width).at_most(1.0),
        }
    }
}

/// What one agent wants of a step, and how it was moving. Units are metres, seconds and radians.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct StepRequest {
    /// The velocity that the agent has decided on.
    pub preferred: Vec2,
    /// Zero to face the way it walks. With a direction to face, the agent shuffles any way.
    pub face: Vec2,
    /// These three are the last step's.
    pub intended: Vec2,
    pub velocity: Vec2,
    pub heading: f32,
    pub top_speed: f32,
    /// The intended velocity follows the preferred one with this time constant, and at most this
    /// acceleration.
    pub response_time: f32,
    pub acceleration: f32,
    /// The most that this step may change the velocity, unless a contact forces more.
    pub most_change: f32,
    pub turn_rate: f32,
    pub strafe_speed: f32,
    /// The agent closes on a body within the gap `slide_reach` no faster than would leave it
    /// `comfort_gap` after `slide_time`.
    pub comfort_gap: f32,
    pub slide_reach: f32,
    pub slide_time: f32,
    /// The share of its half of a gap that the agent may close in a second, beyond what the
    /// neighbour opens.
    pub closing_rate: f32,
    /// From 0 to 1: how long the agent has all but stood still against its will.
    pub stall: f32,
    /// That level rises below this speed.
    pub stall_speed: f32,
    /// The time that the step covers.
    pub dt: f32,
    /// No wall is nearer to the agent's centre than this.
    pub wall_clearance: f32,
}

/// What one agent does in a step.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct StepResult {
    pub velocity: Vec2,
    /// The velocity after the soft constraints, before turning and contact.
    pub intended: Vec2,
    pub heading: f32,
    pub turn: f32,
    /// Whether a contact limits the step, which then lasts only one tick.
    pub is_hemmed_in: bool,
    pub is_overlapped: bool,
    /// For a standing agent, 255 if it is overlapped, and less for each body between it and one that is.
    pub pressure: u8,
    pub speed: f32,
    /// The share of the preferred velocity that was lost to obstacles.
    pub lost: f32,
    pub stall: f32,
    /// Whether the agent walks freely, and steadily enough for a long step.
    pub is_unhindered: bool,
}

/// Eight [`StepResult`]s, field by field.
pub(crate) struct StepResults {
    pub(super) velocity: VectorRow,
    pub(super) intended: VectorRow,
    pub(super) heading: FloatRow,
    pub(super) turn: FloatRow,
    pub(super) pressure: FloatRow,
    pub(super) speed: FloatRow,
    pub(super) lost: FloatRow,
    pub(super) stall: FloatRow,
    /// One bit for each lane.
    pub(super) hemmed_in: u64,
    pub(super) overlapped: u64,
    pub(super) unhindered: u64,
}

impl StepResults {
    #[inline(always)]
    pub(crate) fn get(&self, lane: usize) -> StepResult {
        StepResult {
            velocity: self.velocity.get(lane),
            intended: self.intended.get(lane),
            heading: self.heading.0[lane],
            turn: self.turn.0[lane],
            is_hemmed_in: self.hemmed_in >> lane & 1 == 1,
            is_overlapped: self.overlapped >> lane & 1 == 1,
            pressure: self.pressure.0[lane] as u8,
            speed: self.speed.0[lane],
            lost: self.lost.0[lane],
            stall: self.stall.0[lane],
            is_unhindered: self.unhindered >> lane & 1 == 1,
        }
    }
}
