//! Mingle's path finder against Detour's, on the same trips.

use std::hint::black_box;
use std::slice;

use fastrand::Rng;
use mingle::World;
use mingle::glam::DVec3;

use crate::clock::Clock;
use crate::crowds::RADIUS;
use crate::crowds::mingle_rust::new_world;
use crate::detour::finder::Finder;
use crate::figures::Target::AtMost;
use crate::figures::{Finding, mean, percentile};
use crate::meshes::poly_mesh::PolyMesh;
use crate::meshes::site::Site;
use crate::report::print_header;

const TRIPS: usize = 1_000;
/// How many times each library is timed over all the trips.
const PASSES: usize = 21;
/// How many of the trips that a library failed are printed.
const SHOWN: usize = 3;

type Trip = [DVec3; 2];

/// A trip that both libraries completed, with the length of Mingle's route and of Detour's.
type Shared = (Trip, [f64; 2]);

pub(crate) fn compare(site: &Site, clock: Clock) -> Vec<Finding> {
    let mut random = Rng::with_seed(1);
    let trips: Vec<Trip> = (0..TRIPS).map(|_| [(); 2].map(|()| site.place(&mut random))).collect();
    let polygons = PolyMesh::new(slice::from_ref(&site.ground));
    let (mut world, mut finder) = (new_world(), Finder::new(&polygons));
    world.add_ground(&site.ground).expect("Mingle refused the mesh");
    println!(
        "Mingle is given {} polygons, and Detour {}. {TRIPS} trips cross an island of {:.0} m².\n",
        site.ground.polygons.len(),
        polygons.polygons.len(),
        site.area()
    );

    let cold = time(clock, &trips, |trip| drop(black_box(route(&mut world, trip))));
    let (mut shared, mut failed) = (Vec::<Shared>::new(), [Vec::new(), Vec::new()]);
    for &trip @ [from, to] in &trips {
        let ours = route(&mut world, trip).map(|it| length(from, it.into_iter()));
        let theirs = finder.find(from, to).map(|it| length(from, it.iter().map(|&it| it.into())));
        failed[0].extend(ours.is_none().then_some(trip));
        failed[1].extend(theirs.is_none().then_some(trip));
        shared.extend(ours.zip(theirs).map(|lengths| (trip, lengths.into())));
    }
    assert!(!shared.is_empty(), "no trip was completed by both libraries");

    let trips: Vec<_> = shared.iter().map(|&(trip, _)| trip).collect();
    let mut passes = [Vec::new(), Vec::new()];
    for _ in 0..PASSES {
        passes[0].push(time(clock, &trips, |trip| drop(black_box(route(&mut world, trip)))));
        passes[1].push(time(clock, &trips, |[from, to]| _ = black_box(finder.find(from, to))));
    }
    let costs = passes.map(|it| percentile(&it, 50));
    let lengths = [0, 1].map(|it| mean(&Vec::from_iter(shared.iter().map(|(_, both)| both[it]))));

    print_header(&["", "Failed trips", "A route, µs", "Mean length in plan, m"]);
    for (it, name) in ["Mingle", "Detour"].into_iter().enumerate() {
        println!("| {name} | {} | {:.2} | {:.3} |", failed[it].len(), costs[it], lengths[it]);
    }
    println!("| Mingle's cold first pass | | {cold:.2} | |\n");
    print_outliers(&shared, &failed);
    vec![
        Finding::new("Cost of a route against Detour", costs[0] / costs[1], AtMost(3.0)),
        Finding::new("Length of a route against Detour", lengths[0] / lengths[1], AtMost(1.0)),
    ]
}

/// The corners of Mingle's route, if it reaches the goal.
fn route(world: &mut World, [from, to]: Trip) -> Option<Vec<DVec3>> {
    let found = world.find_route(from, to, RADIUS).expect("the trip is valid");
    found.is_complete.then_some(found.waypoints)
}

/// The mean for a trip, in microseconds.
fn time(clock: Clock, trips: &[Trip], find: impl FnMut(Trip)) -> f64 {
    clock.time(|| trips.iter().copied().for_each(find)) * 1e3 / trips.len() as f64
}

fn length(from: DVec3, corners: impl Iterator<Item = DVec3>) -> f64 {
    let add_leg =
        |(sum, last): (f64, DVec3), next: DVec3| (sum + (next - last).truncate().length(), next);
    corners.fold((0.0, from), add_leg).0
}

/// Names the trips that are worth a closer look, with Z up.
fn print_outliers(shared: &[Shared], failed: &[Vec<Trip>; 2]) {
    let excess = |(_, [ours, theirs]): &Shared| ours - theirs;
    let worst = shared.iter().max_by(|a, b| excess(a).total_cmp(&excess(b)));
    if let Some(([from, to], [ours, theirs])) = worst {
        println!(
            "- At its worst, Mingle takes {ours:.2} m to Detour's {theirs:.2} m, from {from:.3} \
             to {to:.3}."
        );
    }
    for (name, trips) in ["Mingle", "Detour"].into_iter().zip(failed) {
        for [from, to] in trips.iter().take(SHOWN) {
            println!("- {name} fails from {from:.3} to {to:.3}.");
        }
    }
}
