//! How the cost of awkward levels grows when they are made ten times as large.

use mingle::WallKind;
use mingle::glam::{DVec2, DVec3};
use mingle_scene::{Player, Scene};

use crate::clock::Clock;
use crate::crowds::RADIUS;
use crate::crowds::mingle_rust::new_world;
use crate::figures::Target::AtMost;
use crate::figures::{Finding, medians_in_turn};
use crate::report::print_header;

/// Work that grows with the square of the size would take 100 times as long.
const MOST_GROWTH: f64 = 25.0;
/// Metres between neighbouring walls, and between the middles of neighbouring patches.
const SPACING: f64 = 3.0;

struct Case {
    name: &'static str,
    /// The lesser of the two sizes.
    size: usize,
    most_growth: f64,
    /// Says how many milliseconds a size takes.
    run: fn(usize, Clock) -> f64,
}

const CASES: [Case; 4] = [
    Case {
        name: "First route among diagonal walls",
        size: 200,
        most_growth: MOST_GROWTH,
        run: diagonal_walls,
    },
    // Ten times the walls cross a hundred times as often, and each crossing is a corner to build.
    Case {
        name: "First route among crossing walls",
        size: 40,
        most_growth: 10.0 * MOST_GROWTH,
        run: crossing_walls,
    },
    Case {
        name: "Placing a crowd among patches",
        size: 2_000,
        most_growth: MOST_GROWTH,
        run: crowd_among_patches,
    },
    Case {
        name: "Removing duplicate walls",
        size: 2_000,
        most_growth: MOST_GROWTH,
        run: duplicate_walls,
    },
];

pub(crate) fn compare(clock: Clock) -> Vec<Finding> {
    print_header(&["", "Size", "Time, ms", "At ten times the size, ms"]);
    let measure = |Case { name, size, most_growth, run }| {
        let [small, large] = medians_in_turn(&[size, 10 * size], |&size| run(size, clock));
        println!("| {name} | {size} | {small:.2} | {large:.2} |");
        Finding::new(&format!("{name}, at ten times the size"), large / small, AtMost(most_growth))
    };
    CASES.map(measure).into()
}

/// The bounding box of each wall overlaps those of hundreds of others.
fn diagonal_walls(count: usize, clock: Clock) -> f64 {
    let half = DVec2::splat(500.0);
    let middle = |wall: f64| DVec2::X * wall * SPACING;
    let walls = (0..count).map(|it| middle(it as f64)).map(|it| [it - half, it + half]);
    first_route(walls, [middle(-1.0), middle(count as f64)], clock)
}

/// Half of the walls cross all of the others, in a lattice that is turned off the axes.
fn crossing_walls(count: usize, clock: Clock) -> f64 {
    let at = |x: f64, y: f64| DVec2::from_angle(0.5).rotate(DVec2::new(x, y) * SPACING);
    let end = (count / 2) as f64;
    let lines = (0..count / 2).map(|it| it as f64);
    let walls = lines.flat_map(|it| [[at(it, -1.0), at(it, end)], [at(-1.0, it), at(end, it)]]);
    first_route(walls, [at(-2.0, end / 2.0), at(end + 1.0, end / 2.0)], clock)
}

/// Adding the walls is timed too, so it does not matter which call does the building.
fn first_route(walls: impl Iterator<Item = [DVec2; 2]>, trip: [DVec2; 2], clock: Clock) -> f64 {
    let level = |ends: [DVec2; 2]| ends.map(|it| it.extend(0.0));
    let (mut world, [from, to]) = (new_world(), level(trip));
    clock.time(|| {
        for wall in walls {
            world.add_wall(WallKind::Solid, &level(wall)).expect("Mingle refused a wall");
        }
        let found = world.find_route(from, to, RADIUS).expect("the trip is valid");
        assert!(found.is_complete, "Mingle found no route round the walls");
    })
}

/// A scene with as many agents as patches is read and set up.
fn crowd_among_patches(count: usize, clock: Clock) -> f64 {
    let columns = (count as f64).sqrt().ceil() as usize;
    let patch = |index| {
        let [x, y] = [index % columns, index / columns].map(|it| it as f64 * SPACING);
        format!("[({x}, {y}), ({0}, {y}), ({0}, {1}), ({x}, {1})],", x + 1.0, y + 1.0)
    };
    let (patches, side) = (String::from_iter((0..count).map(patch)), columns as f64 * SPACING);
    let place = format!("Box(min: (0, 0), max: ({side}, {side}))");
    let source = format!(
        r#"(unwalkable: [{patches}], crowds: [(name: "guest", count: {count}, place: {place})])"#
    );
    let mut player = None;
    clock.time(|| player = Some(Player::new(&Scene::parse(&source).expect("the scene is valid"))))
}

fn duplicate_walls(count: usize, clock: Clock) -> f64 {
    let mut world = new_world();
    let ends = [DVec3::ZERO, DVec3::new(4.0, 3.0, 0.0)];
    let add = |_| world.add_wall(WallKind::Solid, &ends).expect("Mingle refused a wall");
    let walls: Vec<_> = (0..count).map(add).collect();
    clock.time(|| walls.iter().for_each(|&it| world.remove_wall(it).expect("the wall exists")))
}
