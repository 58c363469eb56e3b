//! Keyframes in order of time, and linear interpolation between them.

use crate::error::{Error, Result};
use crate::limits;
use crate::shapes::{Shapes, Weights};

#[derive(Clone, PartialEq)]
pub(crate) struct Keys {
    shapes: Shapes,
    times: Vec<f64>,
    /// A row for each time, with a weight for each shape.
    weights: Vec<f32>,
}

impl Keys {
    pub(crate) fn new(shapes: Shapes) -> Self {
        Self { shapes, times: Vec::new(), weights: Vec::new() }
    }

    pub(crate) fn shapes(&self) -> Shapes {
        self.shapes
    }

    pub(crate) fn len(&self) -> usize {
        self.times.len()
    }

    pub(crate) fn last_time(&self) -> Option<f64> {
        self.times.last().copied()
    }

    /// Refuses a time that cannot come next. Two keys at one time make a step.
    pub(crate) fn check_next(&self, time: f64) -> Result<()> {
        let last = self.last_time().unwrap_or(0.0);
        if time < last {
            return Err(Error::invalid(format!("time goes back from {last:.3} s to {time:.3} s")));
        }
        if time > limits::DURATION {
            let limit = limits::DURATION;
            return Err(Error::too_large(format!("the clip runs past the limit of {limit} s")));
        }
        Ok(())
    }

    /// Adds a key at a finite time. Shapes past the end of `weights` are 0.
    pub(crate) fn push(&mut self, time: f64, weights: &[f32]) -> Result<()> {
        self.check_next(time)?;
        if self.len() == limits::KEYFRAMES {
            let limit = limits::KEYFRAMES;
            return Err(Error::too_large(format!("the clip has more than {limit} keyframes")));
        }
        self.times.push(time);
        self.weights.extend_from_slice(&Weights::clamped(self.shapes, weights));
        Ok(())
    }

    /// There must be a key.
    pub(crate) fn sample(&self, time: f64) -> Weights {
        let width = self.shapes.names().len();
        let row = |key: usize| &self.weights[key * width..][..width];
        let next = self.times.partition_point(|&key| key <= time);
        if next == 0 || next == self.times.len() {
            return Weights::clamped(self.shapes, row(next.saturating_sub(1)));
        }
        let (start, end) = (self.times[next - 1], self.times[next]);
        let share = (time - start) / (end - start);
        Weights::between(self.shapes, row(next - 1), row(next), share as f32)
    }
}
