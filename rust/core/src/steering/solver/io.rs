//! The solver's input and output.

use glam::Vec2;

use crate::base::simd::{FloatRow, VectorRow};

/// A [`StepRequest::closing_rate`] that never binds, for a body that stops when it is told to.
pub(crate) const PROMPT_CLOSING: f32 = 1e6;

/// What one agent wants of a step, and how it was moving. Units are metres, seconds and radians.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct StepRequest {
    /// The velocity that the agent would have with no obstacle near.
    pub preferred: Vec2,
    /// Zero to face the way it walks. With a direction to face, the agent shuffles any way, slowly.
    pub face: Vec2,
    pub velocity: Vec2,
    pub heading: f32,
    pub top_speed: f32,
    /// The gap that the agent likes to keep from other walkers.
    pub comfort_gap: f32,
    pub braking_time: f32,
    /// The share of its half of a gap that the agent may close in a second, beyond what the
    /// neighbour opens.
    pub closing_rate: f32,
    /// From 0 to 1: how long the agent has all but stood still against its will.
    pub stall: f32,
    /// A stalled agent backs off from neighbours with right of way within this gap.
    pub back_off_gap: f32,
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
    /// The gap to the nearest obstacle, which is negative for an overlap.
    pub least_gap: f32,
    pub speed: f32,
    /// The share of the preferred velocity that was lost to obstacles.
    pub lost: f32,
    pub stall: f32,
    /// Whether the agent walks freely, and is not accelerating as hard as it can.
    pub is_unhindered: bool,
}

/// Eight [`StepResult`]s, field by field.
pub(crate) struct StepResults {
    pub(super) velocity: VectorRow,
    pub(super) intended: VectorRow,
    pub(super) heading: FloatRow,
    pub(super) turn: FloatRow,
    pub(super) least_gap: FloatRow,
    pub(super) speed: FloatRow,
    pub(super) lost: FloatRow,
    pub(super) stall: FloatRow,
    /// One bit for each lane.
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
            least_gap: self.least_gap.0[lane],
            speed: self.speed.0[lane],
            lost: self.lost.0[lane],
            stall: self.stall.0[lane],
            is_unhindered: self.unhindered >> lane & 1 == 1,
        }
    }
}
