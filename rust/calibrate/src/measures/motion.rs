//! How smoothly and how straight one person walks.

use std::ops::Range;

use mingle::glam::DVec2;

use super::statistics::{quantile, smallest};
use crate::tracks::Track;

/// s. An agent enters at rest, so this much of its track says nothing about how it walks.
pub const START_UP: f64 = 0.8;
/// m/s. Below this speed a direction of travel means little.
const MOVING: f64 = 0.1;
/// m/s. Below this speed a body counts as standing.
const STANDING: f64 = 0.05;

/// The velocities over each two consecutive periods.
fn velocity_changes(track: &Track) -> impl Iterator<Item = [DVec2; 2]> {
    track.points.windows(3).map(|at| [at[1] - at[0], at[2] - at[1]].map(|it| it / track.period))
}

/// The rate of change of direction at each sample while the person moves, in degrees a second.
pub fn turn_rates(track: &Track) -> impl Iterator<Item = f64> {
    velocity_changes(track)
        .filter(|[before, after]| before.length().min(after.length()) > MOVING)
        .map(|[before, after]| before.perp_dot(after).atan2(before.dot(after)))
        .map(|angle| angle.abs().to_degrees() / track.period)
}

/// The size of the acceleration at each sample unless the person stands, in m/s².
pub fn accelerations(track: &Track) -> impl Iterator<Item = f64> {
    velocity_changes(track)
        .filter(|[before, after]| before.length().max(after.length()) > STANDING)
        .map(|[before, after]| before.distance(after) / track.period)
}

/// The speeds over a stride at these samples, as far as they are clear of the start-up.
pub fn speeds_at(track: &Track, samples: Range<usize>) -> impl Iterator<Item = f64> {
    let under_way = track.first + track.samples_in(1.5 * START_UP);
    (samples.start.max(under_way)..samples.end).filter_map(|it| Some(track.velocity(it)?.length()))
}

/// The speeds over a stride along the whole track, after the start-up.
pub fn speeds(track: &Track) -> Vec<f64> {
    speeds_at(track, track.samples()).collect()
}

/// The rates at which the speed changes from one stride to the next, in m/s².
pub fn pace_changes(track: &Track) -> Vec<f64> {
    const STRIDE: f64 = 0.8;
    let speeds = speeds(track);
    let strides = speeds.iter().zip(speeds.iter().skip(track.samples_in(STRIDE)));
    strides.map(|(before, after)| (after - before).abs() / STRIDE).collect()
}

/// Whether the speed ever falls below half of its 90th percentile.
pub fn halves_speed(track: &Track) -> bool {
    let speeds = speeds(track);
    smallest(speeds.iter().copied()) < 0.5 * quantile(speeds, 0.9)
}

/// How far each position lies to the right of the straight line between the track's ends.
pub fn offsets_to_right(track: &Track) -> impl Iterator<Item = f64> {
    let course = track.chord().normalize_or_zero();
    track.points.iter().map(move |&at| (at - track.points[0]).perp_dot(course))
}
