//! Checks on incoming values, which word every refusal alike.

use std::fmt::Display;
use std::ops::RangeInclusive;

use glam::{DVec2, DVec3};

use super::error::{Error, Result};
use super::limits;

/// Refuses a value outside `range`, and so NaN too.
#[inline]
pub(crate) fn within<T>(field: &'static str, value: T, range: RangeInclusive<T>) -> Result<()>
where
    T: PartialOrd + Display,
{
    if range.contains(&value) { Ok(()) } else { Err(out_of_range(field, value, range)) }
}

#[cold]
fn out_of_range<T: Display>(field: &'static str, value: T, range: RangeInclusive<T>) -> Error {
    let (low, high) = range.into_inner();
    Error::invalid(field, format!("must be from {low} to {high}, but is {value}"))
}

#[inline]
pub(crate) fn finite(field: &'static str, value: impl Into<f64>) -> Result<()> {
    match value.into() {
        value if value.is_finite() => Ok(()),
        value => Err(Error::invalid(field, format!("must be a finite number, but is {value}"))),
    }
}

#[inline]
pub(crate) fn position(field: &'static str, point: DVec3) -> Result<()> {
    point.to_array().into_iter().try_for_each(|axis| within(field, axis, limits::COORDINATE))
}

pub(crate) fn plan_position(field: &'static str, point: DVec2) -> Result<()> {
    position(field, point.extend(0.0))
}

/// Checks a list of at least `least` and at most `most` positions.
pub(crate) fn path(field: &'static str, points: &[DVec3], least: usize, most: usize) -> Result<()> {
    if points.len() < least {
        let problem = format!("must hold at least {least}, but holds {}", points.len());
        return Err(Error::invalid(field, problem));
    }
    at_most(field, points.len(), most)?;
    points.iter().try_for_each(|&point| position(field, point))
}

pub(crate) fn at_most(what: &'static str, count: usize, limit: usize) -> Result<()> {
    if count > limit { Err(Error::TooMany { what, count, limit }) } else { Ok(()) }
}
