//! The default model keeps every measure in its accepted range.

use mingle_calibrate::play::Conditions;

use crate::support::{assert_hold, measure};

#[track_caller]
fn assert_in_range(scenes: &[&str]) {
    assert_hold(&measure(scenes, 3, Conditions::default()));
}

#[test]
fn a_crowd_in_the_open_makes_headway_without_drifting() {
    assert_in_range(&["plaza"]);
}

#[test]
fn strangers_pass_without_braking() {
    assert_in_range(&["meeting", "pavement"]);
}

#[test]
fn pairs_stay_together() {
    assert_in_range(&["pairs"]);
}

#[test]
fn two_way_traffic_forms_lanes_across_the_whole_corridor() {
    assert_in_range(&["two-way"]);
}

#[test]
fn a_crowd_rounds_a_corner_across_its_whole_width() {
    assert_in_range(&["corner"]);
}

#[test]
fn a_wide_bottleneck_carries_a_real_flow() {
    assert_in_range(&["bottleneck"]);
}

#[test]
fn speed_falls_with_density() {
    assert_in_range(&["density"]);
}

#[test]
fn corridors_have_the_speeds_of_the_hermes_experiments() {
    assert_in_range(&["hermes"]);
}

#[test]
fn heavy_traffic_clears_promptly_and_smoothly() {
    assert_in_range(&["circle", "counterflow", "door"]);
}
