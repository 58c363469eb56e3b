//! Whole-world tests of groups, gaze, dialogue and background life.

#[path = "../support/mod.rs"]
mod support;
