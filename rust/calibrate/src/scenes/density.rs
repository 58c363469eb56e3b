//! The fundamental diagram, as in test 4 of the RiMEA guideline: speed against density, in an
//! evenly filled corridor 4 m wide.

use mingle::glam::{DVec2, dvec2};

use super::placing::{corridor, packed};
use crate::layout::{Layout, Trip};
use crate::measures::area::Area;
use crate::measures::statistics::mean;
use crate::play::Run;
use crate::random::Rng;
use crate::scene::{Measure, Scene};
use crate::target::Accepted::Between;

/// m/s.
const FREE_SPEED: f64 = 1.34;

pub(super) fn scenes() -> [Scene; 6] {
    [0.5, 1.0, 2.0, 2.5, 3.0, 4.0].map(|density| {
        let real = weidmann(density);
        let accepted = Between((real - 0.15).max(real / 2.0), real + 0.25);
        let measure = Measure::new("speed, m/s", accepted, speed).real(real, "Weidmann 1993");
        Scene::new(format!("density-{density}"), move |rng| layout(density, rng), [measure])
    })
}

/// Weidmann's speed in m/s, at a density in people per m².
fn weidmann(density: f64) -> f64 {
    const JAM_DENSITY: f64 = 5.4;
    FREE_SPEED * (1.0 - (1.913 * (1.0 / JAM_DENSITY - 1.0 / density)).exp())
}

fn layout(density: f64, rng: &mut Rng) -> Layout {
    let starts = packed(density, &Area::new(0.0..50.0, -2.0..2.0), rng);
    let trip = |from: DVec2| Trip::new(from, dvec2(90.0, from.y), 1.0, rng.free_speed(FREE_SPEED));
    let trips = starts.into_iter().map(trip).collect();
    Layout { walls: corridor(-1.0..92.0, -2.0..2.0), trips, duration: 10.6, ..Layout::default() }
}

/// It is taken after the crowd has got going, and before the crowd's ends reach the area.
fn speed(run: &Run) -> f64 {
    mean(Area::new(17.0..27.0, -2.0..2.0).velocities(&run.tracks, &(4.0..10.0)).map(|it| it.x))
}
