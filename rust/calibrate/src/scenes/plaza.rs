//! An open square in which people walk every way, at half a person per m².

use mingle::glam::DVec2;

use super::DEFAULT_SPEED;
use super::placing::scattered;
use crate::layout::{Layout, Trip};
use crate::measures::area::Area;
use crate::measures::statistics::{mean, share};
use crate::play::Run;
use crate::random::Rng;
use crate::scene::{Measure, Scene};
use crate::target::Accepted::{AtLeast, AtMost, Between};

pub(super) fn scene() -> Scene {
    let speed = |run: &Run| mean(velocities(run).map(DVec2::length)) / DEFAULT_SPEED;
    let progress = |run: &Run| mean(velocities(run).map(|it| it.x)) / DEFAULT_SPEED;
    let drift = |run: &Run| {
        -velocities(run).sum::<DVec2>().to_angle().to_degrees() * run.conditions.handedness()
    };
    let slow = |run: &Run| share(velocities(run).map(|it| it.length() < 0.5));
    let measures = [
        Measure::new("speed over free speed", AtLeast(0.8), speed).real(0.97, "Weidmann 1993"),
        Measure::new("progress over free speed", AtLeast(0.75), progress)
            .real(0.85, "Hermes, two-way runs"),
        Measure::new("drift to the passing side, degrees", Between(-8.0, 8.0), drift),
        Measure::new("share of the time below 0.5 m/s", AtMost(0.03), slow),
    ];
    Scene::new("plaza", layout, measures)
}

fn layout(rng: &mut Rng) -> Layout {
    let starts = scattered(800, &Area::new(-20.0..20.0, -20.0..20.0), 0.6, rng);
    let trip = |from| Trip::new(from, from + 60.0 * rng.direction(), 1.0, DEFAULT_SPEED);
    Layout { trips: starts.into_iter().map(trip).collect(), duration: 10.0, ..Layout::default() }
}

/// Velocities with x toward the walker's goal and y to its left. They are taken in the middle of
/// the square, which the thinning of the crowd at its edges does not reach in time.
fn velocities(run: &Run) -> impl Iterator<Item = DVec2> {
    static MIDDLE: Area = Area::new(-8.0..8.0, -8.0..8.0);
    run.tracks.iter().zip(&run.layout.trips).flat_map(|(track, trip)| {
        MIDDLE.visits(track, &(3.0..10.0)).filter_map(|sample| {
            let (course, velocity) =
                ((trip.to - track.at(sample)?).normalize(), track.velocity(sample)?);
            Some(DVec2::new(course.dot(velocity), course.perp_dot(velocity)))
        })
    })
}
