//! Two people a second enter each end of a corridor 4 m wide. Its middle is the origin.

use mingle::glam::dvec2;

use super::LABORATORY_SPEED;
use super::placing::corridor;
use crate::layout::{Layout, Trip};
use crate::measures::area::Area;
use crate::measures::crossings::{SteadyState, crossings};
use crate::measures::lanes::lane_order;
use crate::measures::statistics::share;
use crate::play::Run;
use crate::random::Rng;
use crate::scene::{Measure, Scene};
use crate::target::Accepted::{AtLeast, Between};

const SOURCE: &str = "Jülich, bi_corr_400_b_03";
const MIDDLE: Area = Area::new(-2.0..2.0, -2.0..2.0);

pub(super) fn scene() -> Scene {
    let steady = |run: &Run| SteadyState::at_line(&run.tracks, |at| at.x);
    let speed = move |run: &Run| MIDDLE.speed(&run.tracks, &steady(run).span);
    let density = move |run: &Run| MIDDLE.density(&run.tracks, &steady(run).span);
    let flow = move |run: &Run| steady(run).flow / 4.0;
    let order = move |run: &Run| {
        lane_order(&run.tracks, &Area::new(-4.0..4.0, -2.0..2.0), &steady(run).span)
    };
    let own_side = |run: &Run| share(offsets_to_passing_side(run).map(|it| it > 0.0));
    let central = |run: &Run| share(offsets_to_passing_side(run).map(|it| it.abs() < 2.0 / 3.0));
    let measures = [
        Measure::new("speed, m/s", Between(0.87, 1.17), speed).real(1.02, SOURCE),
        Measure::new("density, 1/m²", Between(0.85, 1.15), density).real(0.99, SOURCE),
        Measure::new("specific flow, 1/(m s)", Between(0.95, 1.07), flow).real(1.01, SOURCE),
        Measure::new("lane order", AtLeast(0.7), order).real(0.85, SOURCE),
        Measure::new("share on the passing side", Between(0.65, 0.95), own_side).real(0.78, SOURCE),
        Measure::new("share in the middle third", Between(0.2, 0.5), central).real(0.37, SOURCE),
        Measure::stranded(),
    ];
    Scene::new("two-way", layout, measures)
}

/// The recorded people entered a little to the right of the centre line. A mirrored run therefore
/// needs the opposite passing side.
fn layout(rng: &mut Rng) -> Layout {
    let mut trips = Vec::new();
    for direction in [1.0, -1.0] {
        for index in 0..240 {
            let y = -direction * rng.normal(0.4, 0.77).clamp(-1.75, 1.75);
            let (from, to) = (dvec2(-5.0 * direction, y), dvec2(8.5 * direction, y));
            let enter = (f64::from(index) + rng.between(0.0, 1.0)) / 2.02;
            trips
                .push(Trip { enter, ..Trip::new(from, to, 3.0, rng.free_speed(LABORATORY_SPEED)) });
        }
    }
    Layout { walls: corridor(-10.0..10.0, -2.0..2.0), trips, duration: 150.0, ..Layout::default() }
}

fn offsets_to_passing_side(run: &Run) -> impl Iterator<Item = f64> {
    let crossings = crossings(&run.tracks, |at| at.x).into_iter();
    crossings.map(|it| -it.at.y * it.step.x.signum() * run.conditions.handedness())
}
