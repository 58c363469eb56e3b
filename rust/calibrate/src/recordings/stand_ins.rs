//! Replaces each recorded person by an agent.

use mingle::glam::DVec2;

use crate::layout::{Layout, Trip};
use crate::random::Rng;
use crate::tracks::Track;

/// m. An agent leaves this near to the end of its person's track.
pub(super) const EXIT_REACH: f64 = 0.5;

/// Each agent enters when and where its track starts. It has no speed yet.
pub(super) fn layout(tracks: &[Track], walls: Vec<Vec<DVec2>>) -> Layout {
    let trip = |track: &Track| Trip {
        enter: track.first as f64 * track.period,
        via: via_points(&track.points, &walls),
        ..Trip::new(track.points[0], track.points[0] + track.chord(), EXIT_REACH, 0.0)
    };
    let recorded = tracks.iter().map(|it| it.samples().end as f64 * it.period).fold(0.0, f64::max);
    let trips = tracks.iter().map(trip).collect();
    Layout { walls, trips, duration: 2.0 * recorded + 60.0, ..Layout::default() }
}

/// Draws a preferred speed for each agent.
pub(super) fn with_speeds(layout: &Layout, free_speed: f64, rng: &mut Rng) -> Layout {
    let mut layout = layout.clone();
    layout.trips.iter_mut().for_each(|trip| trip.speed = rng.free_speed(free_speed));
    layout
}

/// Keeps a point of the track only where a wall would hide the next one from the last that was
/// kept. An agent thus passes each wall on the same side as its person, and is otherwise free.
fn via_points(points: &[DVec2], walls: &[Vec<DVec2>]) -> Vec<DVec2> {
    let mut kept = Vec::new();
    for step in points.windows(2) {
        let anchor = kept.last().copied().unwrap_or(points[0]);
        let mut segments = walls.iter().flat_map(|wall| wall.windows(2));
        if segments.any(|wall| intersect([anchor, step[1]], [wall[0], wall[1]])) {
            kept.push(step[0]);
        }
    }
    kept
}

fn intersect(one: [DVec2; 2], other: [DVec2; 2]) -> bool {
    let straddles = |[start, end]: [DVec2; 2], points: [DVec2; 2]| {
        let [a, b] = points.map(|point| (end - start).perp_dot(point - start));
        (a < 0.0) != (b < 0.0)
    };
    straddles(one, other) && straddles(other, one)
}
