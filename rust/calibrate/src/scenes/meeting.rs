//! Two people meet in an empty field, head-on or on lines up to 2 m apart.

use mingle::glam::dvec2;

use super::DEFAULT_SPEED;
use crate::layout::{Layout, Trip};
use crate::measures::motion::speeds;
use crate::measures::statistics::{largest, smallest};
use crate::play::Run;
use crate::random::Rng;
use crate::scene::{Measure, Scene};
use crate::target::Accepted::{AtLeast, AtMost};

/// m. The distance between the two lines, in each meeting.
const OFFSETS: [f64; 11] = [0.0, 0.3, -0.3, 0.6, -0.6, 1.0, -1.0, 1.5, -1.5, 2.0, -2.0];

pub(super) fn scene() -> Scene {
    let kept = |run: &Run| smallest(run.tracks.iter().flat_map(speeds)) / DEFAULT_SPEED;
    let measures = [
        Measure::new("least share of free speed kept", AtLeast(0.8), kept).real_between(
            0.93,
            0.95,
            "ETH and UCY, median of close passes",
        ),
        Measure::new("swerve when 1.5 m or more apart, m", AtMost(0.15), needless_swerve),
        Measure::stranded(),
    ];
    Scene::new("meeting", layout, measures)
}

/// The meetings share one world, too far apart to affect each other.
fn layout(rng: &mut Rng) -> Layout {
    let mut trips = Vec::new();
    for (index, offset) in OFFSETS.into_iter().enumerate() {
        let (y, length) = (15.0 * index as f64, rng.between(19.0, 21.0));
        trips.push(Trip::new(dvec2(0.0, y), dvec2(length, y), 0.5, DEFAULT_SPEED));
        trips.push(Trip::new(
            dvec2(length, y + offset),
            dvec2(0.0, y + offset),
            0.5,
            DEFAULT_SPEED,
        ));
    }
    Layout { trips, duration: 30.0, ..Layout::default() }
}

fn needless_swerve(run: &Run) -> f64 {
    let wide = run.tracks.chunks(2).zip(OFFSETS).filter(|(_, offset)| offset.abs() >= 1.5);
    let tracks = wide.flat_map(|(both, _)| both);
    largest(tracks.flat_map(|track| track.points.iter().map(|at| (at.y - track.points[0].y).abs())))
}
