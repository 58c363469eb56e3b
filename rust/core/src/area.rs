//! A patch of ground that agents roam.

use std::f32::consts::PI;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::check;
use crate::error::{Error, Result};
use crate::math::{Bounded, direction};
use crate::random::Dice;

/// The narrowest area in which there is somewhere to walk, in metres.
const LEAST_WIDTH: f64 = 0.5;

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
                if (max - min).min_element() < LEAST_WIDTH {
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

    /// The nearest point that is `margin` inside the edge, or as far inside as there is room for.
    pub(crate) fn nearest(&self, point: DVec2, margin: f32) -> DVec2 {
        match *self {
            Self::Box { min, max } => {
                let inset = ((max - min) * 0.4).min(DVec2::splat(margin.into()));
                point.clamp(min + inset, max - inset)
            }
            Self::Ring { centre, inner, outer } => {
                let inset = margin.at_most((outer - inner) * 0.4);
                let hole = if inner > 0.0 { inner + inset } else { 0.0 };
                let (outward, length) = (point - centre).normalize_and_length();
                match length.clamp(hole.into(), (outer - inset).into()) {
                    same if same == length => point,
                    moved => centre + outward * moved,
                }
            }
        }
    }

    pub(crate) fn contains(&self, point: DVec2, margin: f32) -> bool {
        self.nearest(point, margin) == point
    }

    /// A point drawn evenly from the area, `margin` inside the edge.
    pub(crate) fn random_point(&self, margin: f32, dice: &mut Dice) -> DVec2 {
        let point = match *self {
            Self::Box { min, max } => {
                min + (max - min) * DVec2::new(dice.unit().into(), dice.unit().into())
            }
            Self::Ring { centre, inner, outer } => {
                let radius = dice.between(inner * inner..outer * outer).sqrt();
                centre + (direction(dice.between(-PI..PI)) * radius).as_dvec2()
            }
        };
        self.nearest(point, margin)
    }
}
