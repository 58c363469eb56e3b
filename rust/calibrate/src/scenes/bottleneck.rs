//! About 350 people wait at 3.3 per m², and then walk along +x through a gap 3 m wide and 1.06 m
//! deep. The middle of the gap is the origin.

use mingle::glam::dvec2;

use super::LABORATORY_SPEED;
use super::placing::{packed, wall};
use crate::layout::{Layout, Trip};
use crate::measures::area::Area;
use crate::measures::crossings::{SteadyState, crossings};
use crate::measures::statistics::share;
use crate::play::Run;
use crate::random::Rng;
use crate::scene::{Measure, Scene};
use crate::target::Accepted::Between;

const SOURCE: &str = "Jülich, AO_300";
const GAP: Area = Area::new(-0.53..0.53, -1.5..1.5);
const FRONT: Area = Area::new(-2.53..-0.53, -1.5..1.5);

pub(super) fn scene() -> Scene {
    let steady = |run: &Run| SteadyState::at_line(&run.tracks, |at| at.x);
    let flow = move |run: &Run| steady(run).flow / GAP.size().y;
    let speed = move |run: &Run| GAP.speed(&run.tracks, &steady(run).span);
    let density_in = |area: Area| move |run: &Run| area.density(&run.tracks, &steady(run).span);
    let central =
        |run: &Run| share(crossings(&run.tracks, |at| at.x).iter().map(|it| it.at.y.abs() < 0.5));
    let measures = [
        Measure::new("specific flow, 1/(m s)", Between(2.0, 2.75), flow).real(2.39, SOURCE),
        Measure::new("speed in the gap, m/s", Between(0.5, 0.95), speed).real(0.71, SOURCE),
        Measure::new("density in the gap, 1/m²", Between(2.4, 4.2), density_in(GAP))
            .real(3.41, SOURCE),
        Measure::new("density before it, 1/m²", Between(3.5, 6.5), density_in(FRONT))
            .real(5.38, SOURCE),
        Measure::new("share in the middle third", Between(0.28, 0.46), central).real(0.37, SOURCE),
        Measure::stranded(),
    ];
    Scene::new("bottleneck", layout, measures)
}

fn layout(rng: &mut Rng) -> Layout {
    let starts = packed(3.3, &Area::new(-8.7..-0.6, -6.5..6.5), rng);
    // The goal is far off, so that people leave the gap straight ahead and do not converge.
    let trip = |from| Trip::new(from, dvec2(30.0, 0.0), 25.0, rng.free_speed(LABORATORY_SPEED));
    let block = |side: f64| {
        let (near, far) = (side * GAP.y.end, side * 10.0);
        let (front, back) = (GAP.x.start, GAP.x.end);
        wall(&[(front, far), (front, near), (back, near), (back, far), (front, far)])
    };
    let trips = starts.into_iter().map(trip).collect();
    Layout { walls: vec![block(1.0), block(-1.0)], trips, duration: 130.0, ..Layout::default() }
}
