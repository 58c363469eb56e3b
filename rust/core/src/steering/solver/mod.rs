//! The contact solver: turns preferred velocities into steps, for eight agents at once.
//!
//! # Method
//!
//! Each nearby body and wall gives an agent two half-plane constraints on its velocity, both of the
//! form `direction · velocity <= limit`.
//!
//! 1. The agent's intended velocity accelerates toward the preferred one. The soft constraints then
//!    take back part of any approach that would close a gap too fast, so bodies slide past each other.
//! 2. The body follows that velocity within its limits on turning, strafing and acceleration.
//! 3. The hard constraints limit the distance that the whole step moves toward each obstacle. Two
//!    passes project the velocity onto them, and it is then scaled down until none is broken.
//!
//! # Why bodies cannot overlap
//!
//! Every hard limit is at least 0, so standing still satisfies them all and the scaling always
//! succeeds. Two agents that step on the same tick compute the same split of their gap from the same
//! published records, and their shares add up to no more than the gap. A line across the gap
//! therefore separates them for the whole of both steps. An agent in the middle of a long step has
//! reserved the capsule that it will sweep, and its neighbours measure their gap to that capsule. A
//! wall does not move, so an agent may take the whole gap to it.
//!
//! This holds for bodies that start apart and move as the solver says. Bodies that already overlap
//! get a limit of 0, and a push that parts them.
//!
//! # Heaps
//!
//! An overlapped stander publishes a pressure, which falls from each stander to the next that it nearly
//! touches. Each moves away from those under more pressure, so the whole rim makes room at once.

mod constraints;
mod integrate;
mod io;
mod obstacles;
mod right_of_way;
#[cfg(test)]
mod tests;

use fearless_simd::prelude::*;

pub(super) use io::{Agility, PROMPT_CLOSING, StepRequest, StepResult, StepResults};
pub(super) use obstacles::{ObstacleRange, Obstacles, WallScratch};

use crate::base::simd::LANES;
use crate::space::Crowd;
use constraints::{ConstraintRow, Constraints};

/// Eight steps to solve together.
pub(super) struct Batch<'a> {
    /// The agents' indices in the crowd.
    pub indices: [usize; LANES],
    pub requests: [&'a StepRequest; LANES],
    pub ranges: [&'a ObstacleRange; LANES],
}

/// The solver keeps only memory from one batch to the next.
#[derive(Debug, Clone)]
pub(super) struct Solver {
    rows: Vec<ConstraintRow>,
}

impl Default for Solver {
    fn default() -> Self {
        Self { rows: Vec::with_capacity(32) }
    }
}

impl Solver {
    /// `tick` is the length of a tick, in seconds.
    #[inline(always)]
    pub(super) fn solve<S: Simd>(
        &mut self,
        simd: S,
        batch: &Batch<'_>,
        obstacles: &Obstacles,
        crowd: &Crowd,
        tick: f32,
    ) -> StepResults {
        let mut constraints = Constraints::new(simd, &batch.requests, &mut self.rows, tick);
        obstacles.constrain(&mut constraints, batch.indices, &batch.ranges, crowd);
        integrate::step(&batch.requests, &constraints)
    }
}
