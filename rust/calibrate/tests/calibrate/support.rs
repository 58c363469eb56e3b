//! Made-up tracks, and shorthands for measuring and asserting.

use mingle::glam::DVec2;
use mingle_calibrate::play::Conditions;
use mingle_calibrate::report::{Row, write_table};
use mingle_calibrate::scene::Trial;
use mingle_calibrate::scenes;
use mingle_calibrate::tracks::{SAMPLE_PERIOD, Track};

/// Samples a position, given as a function of the seconds since entering.
pub(crate) fn track(enter: f64, seconds: f64, position: impl Fn(f64) -> (f64, f64)) -> Track {
    let [first, last] = [enter, seconds].map(|time| (time / SAMPLE_PERIOD).round() as usize);
    let points = (0..=last).map(|sample| DVec2::from(position(sample as f64 * SAMPLE_PERIOD)));
    Track { period: SAMPLE_PERIOD, first, points: points.collect() }
}

#[track_caller]
pub(crate) fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}

/// Measures built-in scenes on the first few seeds.
pub(crate) fn measure(names: &[&str], seeds: u64, conditions: Conditions) -> Vec<Row> {
    let scenes = scenes::choose(scenes::all(), names).unwrap();
    Trial { seeds: 0..seeds, conditions, trajectories: None }.measure(&scenes).unwrap()
}

/// Fails with the whole table if a measure is out of its range.
#[track_caller]
pub(crate) fn assert_hold(rows: &[Row]) {
    let mut table = Vec::new();
    write_table(rows, &mut table).unwrap();
    assert!(rows.iter().all(Row::holds), "{}", String::from_utf8_lossy(&table));
}
