//! The time and memory that it takes to add a large mesh and find a first route on it.

use mingle::glam::DVec3;
use mingle::{GroundDef, World};

use crate::clock::Clock;
use crate::crowds::RADIUS;
use crate::crowds::mingle_rust::new_world;
use crate::figures::Target::AtMost;
use crate::figures::{Finding, medians_in_turn};
use crate::heap;
use crate::meshes::generated::hills;
use crate::report::print_header;

const TRIANGLES: [usize; 2] = [20_000, 200_000];
/// Linear growth, with an allowance for sorting and for the processor's caches.
const MOST_GROWTH: f64 = 13.0;

pub(crate) fn compare(clock: Clock) -> Vec<Finding> {
    let meshes = TRIANGLES.map(hills).map(with_trip);
    let times = medians_in_turn(&meshes, |mesh| {
        let mut world = new_world();
        clock.time(|| load(&mut world, mesh))
    });
    let peaks = meshes.each_ref().map(|mesh| {
        let mut world = new_world();
        heap::peak(|| load(&mut world, mesh)) as f64 / 1e6
    });
    print_header(&["Triangles", "Time, ms", "Peak memory, MB"]);
    for ((triangles, time), peak) in TRIANGLES.into_iter().zip(times).zip(peaks) {
        println!("| {triangles} | {time:.1} | {peak:.1} |");
    }
    let growth =
        |what, [small, large]: [f64; 2]| Finding::new(what, large / small, AtMost(MOST_GROWTH));
    vec![
        growth("Time to load ten times the triangles", times),
        growth("Peak memory to load ten times the triangles", peaks),
    ]
}

/// A mesh, and the middles of the triangles in two of its opposite corners.
fn with_trip(mesh: GroundDef) -> (GroundDef, [DVec3; 2]) {
    let middle =
        |it: &Vec<u32>| it.iter().map(|&it| mesh.vertices[it as usize]).sum::<DVec3>() / 3.0;
    let further = |a: DVec3, b: DVec3| if b.x + b.y > a.x + a.y { b } else { a };
    let from = middle(&mesh.polygons[0]);
    let to = mesh.polygons.iter().map(middle).fold(from, further);
    (mesh, [from, to])
}

fn load(world: &mut World, (mesh, [from, to]): &(GroundDef, [DVec3; 2])) {
    world.add_ground(mesh).expect("Mingle refused the mesh");
    let found = world.find_route(*from, *to, RADIUS).expect("the trip is valid");
    assert!(found.is_complete, "Mingle found no route across the hills");
}
