//! Tests of the calibration tool, and of the walking model against its ranges.

mod support;

mod command;
mod fitting;
mod measures;
mod model;
mod recordings;
mod symmetry;
