//! A patch of ground that agents roam.

use std::f32::consts::PI;

use glam::{DVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::base::check;
use crate::base::error::{Error, Result};
use crate::base::math::{Bounded, direction};
use crate::base::random::Rng;

/// The narrowest area in which there is somewhere to walk, in metres.
const LEAST_WIDTH: f64 = 0.5;
/// A width is a difference of two coordinates, and may fall this short by rounding.
const ROUNDING: f64 = 1e-9;
/// No margin takes more than this share of the width from each side.
const WIDEST_MARGIN: f32 = 0.4;

/// A patch of ground, seen from above, at least 0.5 m across.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Area {
    /// A rectangle along the axes.
    Box {
        /// The corner with the least x and y.
        min: DVec2,
        /// The corner with the greatest x and y.
        max: DVec2,
    },
    /// The ground between two circles, as round the camera of a panorama.
    Ring {
        /// The centre of both circles.
        centre: DVec2,
        /// The radius of the hole, in metres; 0 for a disc.
        inner: f32,
        /// The outer radius, in metres.
        outer: f32,
    },
}

impl Area {
    pub(crate) fn check(&self) -> Result<()> {
        match *self {
            Self::Box { min, max } => {
                check::plan_position("min", min)?;
                check::plan_position("max", max)?;
                if (max - min).min_element() < LEAST_WIDTH - ROUNDING {
                    let (min, max) = ((min.x, min.y), (max.x, max.y));
                    let limit = format!("min {min:?} by at least {LEAST_WIDTH} on both axes");
                    return Err(Error::invalid(
                        "max",
                        format!("must exceed {limit}, but is {max:?}"),
                    ));
                }
                Ok(())
            }
            Self::Ring { centre, inner, outer } => {
                check::plan_position("centre", centre)?;
                check::within("inner", inner, 0.0..=9_000.0)?;
                check::within("outer", outer, inner + LEAST_WIDTH as f32..=10_000.0)
            }
        }
    }

    /// The part that is `margin` inside the edge, or as far inside as there is room for.
    fn inset(&self, margin: f32) -> Self {
        match *self {
            Self::Box { min, max } => {
                let inset =
                    ((max - min) * f64::from(WIDEST_MARGIN)).min(DVec2::splat(margin.into()));
                Self::Box { min: min + inset, max: max - inset }
            }
            Self::Ring { centre, inner, outer } => {
                let inset = margin.at_most((outer - inner) * WIDEST_MARGIN);
                let inner = if inner > 0.0 { inner + inset } else { 0.0 };
                Self::Ring { centre, inner, outer: outer - inset }
            }
        }
    }

    /// The nearest point that is `margin` inside the edge.
    pub(crate) fn nearest(&self, point: DVec2, margin: f32) -> DVec2 {
        match self.inset(margin) {
            Self::Box { min, max } => point.clamp(min, max),
            Self::Ring { centre, inner, outer } => {
                let (outward, length) = (point - centre).normalize_and_length();
                match length.clamp(inner.into(), outer.into()) {
                    same if same == length => point,
                    moved => centre + outward * moved,
                }
            }
        }
    }

    /// How far a point can go along a unit vector before it heads out through the line that is
    /// `margin` inside the edge.
    pub(crate) fn run(&self, point: DVec2, way: Vec2, margin: f32) -> f32 {
        let way = way.as_dvec2();
        let metres = match self.inset(margin) {
            Self::Box { min, max } => {
                let along = |axis: usize| match way[axis] {
                    0.0 => f64::INFINITY,
                    step if step > 0.0 => (max[axis] - point[axis]) / step,
                    step => (min[axis] - point[axis]) / step,
                };
                along(0).at_most(along(1))
            }
            Self::Ring { centre, inner, outer } => {
                let (abeam, miss) = (way.dot(centre - point), way.perp_dot(centre - point));
                let half_chord = |radius: f32| {
                    let squared = f64::from(radius) * f64::from(radius) - miss * miss;
                    (squared > 0.0).then(|| squared.sqrt())
                };
                match (half_chord(inner), half_chord(outer)) {
                    (Some(hole), _) if abeam > 0.0 => abeam - hole,
                    (_, Some(rim)) => abeam + rim,
                    (_, None) => 0.0,
                }
            }
        };
        (metres as f32).at_least(0.0)
    }

    pub(crate) fn contains(&self, point: DVec2, margin: f32) -> bool {
        self.nearest(point, margin) == point
    }

    /// A point drawn evenly from the area, `margin` inside the edge.
    pub(crate) fn random_point(&self, margin: f32, rng: &mut Rng) -> DVec2 {
        let point = match *self {
            Self::Box { min, max } => {
                min + (max - min) * DVec2::new(rng.unit().into(), rng.unit().into())
            }
            Self::Ring { centre, inner, outer } => {
                let radius = rng.between(inner * inner..outer * outer).sqrt();
                centre + (direction(rng.between(-PI..PI)) * radius).as_dvec2()
            }
        };
        self.nearest(point, margin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_ends_at_the_margin_of_the_first_edge() {
        let square = Area::Box { min: DVec2::ZERO, max: DVec2::splat(10.0) };
        let ring = Area::Ring { centre: DVec2::ZERO, inner: 1.0, outer: 6.0 };
        let runs = |area: Area, x: f64| {
            [Vec2::X, Vec2::NEG_X, Vec2::Y].map(|way| area.run(DVec2::new(x, 0.0), way, 1.0))
        };
        assert_eq!(runs(square, 3.0), [6.0, 2.0, 9.0]);
        assert_eq!(runs(square, 9.5), [0.0, 8.5, 9.0]);
        assert_eq!(runs(ring, 3.0), [2.0, 1.0, 4.0]);
        assert_eq!(runs(ring, 5.5), [0.0, 3.5, 0.0]);
    }
}
