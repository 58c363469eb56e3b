//! What goes into a step, and what comes out.

use glam::Vec2;

use crate::base::simd::{FloatRow, VectorRow};

/// What one agent wants of a step, and how it was moving.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Wish {
    /// The velocity that it would have with nothing near.
    pub free: Vec2,
    /// Zero to face the way it walks. With a direction to face, it shuffles: any way, slowly.
    pub face: Vec2,
    pub velocity: Vec2,
    pub heading: f32,
    pub top_speed: f32,
    pub elbow_room: f32,
    pub braking_time: f32,
    /// The share of its half of a gap that it may close in a second, beyond what the other opens.
    pub closing_rate: f32,
    pub stall: f32,
    pub back_off_gap: f32,
    /// The seconds that the step covers.
    pub dt: f32,
    /// No wall is nearer to its centre than this.
    pub wall_clearance: f32,
}

/// What one agent does in a step.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Move {
    pub velocity: Vec2,
    pub intended: Vec2,
    pub heading: f32,
    pub turn: f32,
    /// To the nearest obstacle, in metres; negative for an overlap.
    pub least_gap: f32,
    pub speed: f32,
    /// The share of the wished velocity that was lost to others.
    pub lost: f32,
    pub stall: f32,
    /// Whether it walks freely, and is not speeding up as hard as it can.
    pub is_unhindered: bool,
}

/// Eight of those.
pub(super) struct Moves {
    pub velocity: VectorRow,
    pub intended: VectorRow,
    pub heading: FloatRow,
    pub turn: FloatRow,
    pub least_gap: FloatRow,
    pub speed: FloatRow,
    pub lost: FloatRow,
    pub stall: FloatRow,
    /// One bit for each.
    pub unhindered: u64,
}

impl Moves {
    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Move {
        Move {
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
