//! A crowd turns right in a corridor 3 m wide: from +x to -y, round an inner corner at the origin.

use mingle::glam::{DVec2, dvec2};

use super::LABORATORY_SPEED;
use super::placing::wall;
use crate::layout::{Layout, Trip};
use crate::measures::area::Area;
use crate::measures::crossings::{SteadyState, crossings};
use crate::measures::statistics::{quantile, share};
use crate::play::Run;
use crate::random::Rng;
use crate::scene::{Measure, Scene};
use crate::target::Accepted::{AtMost, Between};

const SOURCE: &str = "Jülich, corner";

pub(super) fn scene() -> Scene {
    let diagonal = |at: DVec2| at.x - at.y;
    let steady = move |run: &Run| SteadyState::at_line(&run.tracks, diagonal);
    let speed_in = |area: Area| move |run: &Run| area.speed(&run.tracks, &steady(run).span);
    let (before, after) = (Area::new(-2.0..0.0, 0.0..3.0), Area::new(0.0..3.0, -2.0..0.0));
    let berth = |rank| {
        move |run: &Run| {
            quantile(crossings(&run.tracks, diagonal).iter().map(|it| it.at.length()), rank)
        }
    };
    let outer =
        |run: &Run| share(crossings(&run.tracks, |at| at.y + 1.0).iter().map(|it| it.at.x > 1.5));
    let hugging =
        |run: &Run| share(crossings(&run.tracks, |at| at.x + 1.0).iter().map(|it| it.at.y < 0.25));
    let measures = [
        Measure::new("flow, 1/s", Between(3.0, 3.4), move |run| steady(run).flow)
            .real(3.19, SOURCE),
        Measure::new("speed before, m/s", Between(0.8, 1.25), speed_in(before)).real(1.01, SOURCE),
        Measure::new("speed after, m/s", Between(0.95, 1.35), speed_in(after)).real(1.14, SOURCE),
        Measure::new("distance from the corner, median, m", Between(0.75, 1.3), berth(0.5))
            .real(0.98, SOURCE),
        Measure::new("distance from the corner, 90th percentile, m", Between(1.5, 2.5), berth(0.9))
            .real(1.95, SOURCE),
        Measure::new("share in the outer half 1 m after", Between(0.28, 0.6), outer)
            .real(0.45, SOURCE),
        Measure::new("share at the inner wall 1 m before", AtMost(0.05), hugging).real(0.0, SOURCE),
        Measure::stranded(),
    ];
    Scene::new("corner", layout, measures)
}

/// Each person heads for the same distance from the inner wall as at the entrance.
fn layout(rng: &mut Rng) -> Layout {
    let trip = |index: u32| {
        let (lane, speed) = (rng.between(0.25, 2.65), rng.free_speed(LABORATORY_SPEED));
        let enter = f64::from(index) / 3.2;
        Trip { enter, ..Trip::new(dvec2(-3.8, lane), dvec2(lane, -7.0), 3.0, speed) }
    };
    let outline =
        [(0.0, 0.0), (-6.0, 0.0), (-6.0, 3.0), (3.0, 3.0), (3.0, -8.0), (0.0, -8.0), (0.0, 0.0)];
    let trips = (0..137).map(trip).collect();
    Layout { walls: vec![wall(&outline)], trips, duration: 100.0, ..Layout::default() }
}
