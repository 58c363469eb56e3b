//! Replaces each recorded person by an agent.

use mingle::glam::DVec2;

use crate::layout::{Layout, Trip, VIA_REACH};
use crate::random::Rng;
use crate::tracks::Track;

/// m. An agent leaves this near to the end of its person's track.
pub(super) const EXIT_REACH: f64 = 0.5;
/// m. A person who passes a wall's end within this distance passes it closely.
const NEAR_WALL_END: f64 = 1.0;
/// m. An agent turns to its next point before it gets to one, so a point lies this far past an end.
const PAST_WALL_END: f64 = 1.5 * VIA_REACH;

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

/// The few points of a track that make an agent pass each wall on the same side as its person.
/// One follows each wall's end that the person passed closely, where a small dodge would put the
/// agent on the other side. Another is kept wherever a wall would hide the track from the last.
fn via_points(points: &[DVec2], walls: &[Vec<DVec2>]) -> Vec<DVec2> {
    let beyond_ends: Vec<_> =
        walls.iter().flatten().filter_map(|&end| beyond(points, end)).collect();
    let mut kept = Vec::new();
    for (index, step) in points.windows(2).enumerate() {
        let anchor = kept.last().copied().unwrap_or(points[0]);
        let mut segments = walls.iter().flat_map(|wall| wall.windows(2));
        if beyond_ends.contains(&index)
            || segments.any(|wall| intersect([anchor, step[1]], [wall[0], wall[1]]))
        {
            kept.push(step[0]);
        }
    }
    kept
}

/// If the track passes a wall's end closely, the index of a point soon afterward.
fn beyond(points: &[DVec2], end: DVec2) -> Option<usize> {
    let distance = |index: &usize| points[*index].distance(end);
    let closest = (0..points.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let is_beyond = |index: &usize| points[*index].distance(points[closest]) >= PAST_WALL_END;
    (closest..points.len()).find(is_beyond).filter(|_| distance(&closest) < NEAR_WALL_END)
}

fn intersect(one: [DVec2; 2], other: [DVec2; 2]) -> bool {
    let straddles = |[start, end]: [DVec2; 2], points: [DVec2; 2]| {
        let [a, b] = points.map(|point| (end - start).perp_dot(point - start));
        (a < 0.0) != (b < 0.0)
    };
    straddles(one, other) && straddles(other, one)
}
