//! One pose of a face.

use std::fmt;
use std::ops::Deref;

use super::convert::{Values, convert, padded};
use super::names::Shapes;
use crate::error::{Error, Result, within};

/// A weight from 0 to 1 for each shape of a set. It dereferences to a slice in the order of
/// [`Shapes::names`], and never allocates.
#[derive(Clone, Copy, PartialEq)]
pub struct Weights {
    shapes: Shapes,
    values: Values,
}

impl Weights {
    /// Takes weights from elsewhere, so that they can be converted.
    ///
    /// # Errors
    /// There is not one for each shape, or one is not from 0 to 1.
    pub fn new(shapes: Shapes, weights: &[f32]) -> Result<Self> {
        let (wanted, given) = (shapes.names().len(), weights.len());
        if wanted != given {
            let cause = format!("the number of weights must be {wanted}, but is {given}");
            return Err(Error::invalid(cause));
        }
        for (name, &weight) in shapes.names().iter().zip(weights) {
            within(name, weight, 0.0..=1.0)?;
        }
        Ok(Self::clamped(shapes, weights))
    }

    /// The set that the weights are for.
    pub fn shapes(&self) -> Shapes {
        self.shapes
    }

    /// The weight of the shape with this name, in any case.
    pub fn get(&self, name: &str) -> Option<f32> {
        self.shapes.index_of(name).map(|index| self.values[index])
    }

    /// The nearest pose in another set. Only ARKit's set has shapes for more than the mouth.
    #[must_use]
    pub fn to(&self, shapes: Shapes) -> Self {
        Self { shapes, values: convert(&self.values, self.shapes, shapes) }
    }

    pub(crate) fn clamped(shapes: Shapes, weights: &[f32]) -> Self {
        Self { shapes, values: padded(weights) }
    }

    /// The pose that is this `share` of the way from one to another.
    pub(crate) fn between(shapes: Shapes, from: &[f32], to: &[f32], share: f32) -> Self {
        let mut values: Values = [0.0; _];
        for (value, (from, to)) in values.iter_mut().zip(from.iter().zip(to)) {
            *value = from + (to - from) * share;
        }
        Self::clamped(shapes, &values)
    }
}

impl Deref for Weights {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.values[..self.shapes.names().len()]
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_map().entries(self.shapes.names().iter().zip(self.iter())).finish()
    }
}
