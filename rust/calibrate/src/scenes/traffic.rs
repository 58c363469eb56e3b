//! The usual stress tests of crowd steering, with Mingle's default bodies. Nobody has recorded
//! them, so their ranges say only what a game needs.

use mingle::Traits;
use mingle::glam::{DVec2, dvec2};

use super::DEFAULT_SPEED;
use super::placing::{corridor, scattered, wall};
use crate::layout::{Layout, Trip};
use crate::measures::area::Area;
use crate::measures::crossings::{SteadyState, crossings};
use crate::measures::motion::{accelerations, turn_rates};
use crate::measures::statistics::{mean, quantile};
use crate::play::Run;
use crate::random::Rng;
use crate::scene::{Measure, Scene};
use crate::target::Accepted::{AtMost, Between};

/// m. The least distance between two starting points.
const APART: f64 = 0.6;

/// A hundred agents on a circle of radius 15 m each walk to the opposite point.
pub(super) fn circle() -> Scene {
    let draw = |rng: &mut Rng| {
        let rim =
            (0..100).map(|index| 15.0 * DVec2::from_angle((3.6 * f64::from(index)).to_radians()));
        let trips = rim.map(|at| trip(at + rng.between(0.0, 0.06) * rng.direction(), -at, 0.5));
        layout(Vec::new(), trips.collect())
    };
    Scene::new("circle", draw, measures(47.0, 13.0))
}

/// Two blocks of forty meet in a corridor 4 m wide.
pub(super) fn counterflow() -> Scene {
    let draw = |rng: &mut Rng| {
        let mut trips = Vec::new();
        for side in [1.0, -1.0] {
            let block = scattered(40, &Area::new(7.0..14.7, -1.7..1.7), APART, rng).into_iter();
            trips.extend(block.map(|at| trip(side * at, side * dvec2(-19.0, at.y), 5.0)));
        }
        layout(corridor(-20.0..20.0, -2.0..2.0), trips)
    };
    Scene::new("counterflow", draw, measures(42.0, 12.0))
}

/// A hundred leave a room 10 m square by a door 1.2 m wide, whose middle is the origin.
pub(super) fn door() -> Scene {
    let draw = |rng: &mut Rng| {
        let half = [(0.2, 0.6), (0.0, 0.6), (0.0, 5.0), (-10.0, 5.0)];
        let outline: Vec<_> =
            half.into_iter().chain(half.map(|(x, y)| (x, -y)).into_iter().rev()).collect();
        let starts = scattered(100, &Area::new(-9.7..-0.3, -4.7..4.7), APART, rng).into_iter();
        layout(vec![wall(&outline)], starts.map(|at| trip(at, dvec2(6.0, 0.0), 4.0)).collect())
    };
    let flow = |run: &Run| {
        let times: Vec<_> =
            crossings(&run.tracks, |at| at.x - 0.1).iter().map(|it| it.time).collect();
        SteadyState::of_times(&times, 0.1).flow / 1.2
    };
    let flow = Measure::new("specific flow, 1/(m s)", Between(1.7, 2.3), flow);
    Scene::new("door", draw, [flow].into_iter().chain(measures(52.0, 27.0)))
}

fn trip(from: DVec2, to: DVec2, within: f64) -> Trip {
    Trip { radius: Traits::default().radius.into(), ..Trip::new(from, to, within, DEFAULT_SPEED) }
}

fn layout(walls: Vec<Vec<DVec2>>, trips: Vec<Trip>) -> Layout {
    Layout { walls, trips, duration: 120.0, keeps_every_tick: true, ..Layout::default() }
}

fn measures(last_arrival: f64, most_weaving: f64) -> [Measure; 4] {
    let weaving = |run: &Run| mean(run.tracks.iter().flat_map(turn_rates));
    let acceleration = |run: &Run| quantile(run.tracks.iter().flat_map(accelerations), 0.99);
    [
        Measure::new("last arrival, s", AtMost(last_arrival), |run| run.seconds),
        Measure::new("weaving, degrees/s", AtMost(most_weaving), weaving),
        Measure::new("acceleration, 99th percentile, m/s²", AtMost(4.0), acceleration),
        Measure::stranded(),
    ]
}
