//! Whole-world tests of walking.

#[path = "../support/mod.rs"]
mod support;
