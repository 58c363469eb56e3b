//! Numbers that describe tracks. A measure is NaN when the tracks give nothing to measure.

pub mod statistics;

pub mod area;
pub mod crossings;
pub mod lanes;
pub mod motion;
pub mod pairs;
pub mod passing;
