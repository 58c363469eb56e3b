//! Whether a tick's cost follows its work, in worlds that are unusual in one way.

use fastrand::Rng;
use mingle::glam::{DVec3, dvec3};
use mingle::{AgentDef, Goal, GroupDef, Pose, SpawnDef, UserDef, World, limits};

use crate::clock::Clock;
use crate::crowds::mingle_rust::new_world;
use crate::figures::Target::AtMost;
use crate::figures::{Finding, percentile};
use crate::report::print_header;
use crate::trial::BLOCK_TICKS;

/// Metres between walkers at the start, which gives the plaza's density.
const SPACING: f64 = 1.4;
/// Blocks that each world runs. They end before most walkers of a small square have arrived.
const BLOCKS: usize = 5;

struct Case {
    name: &'static str,
    most: f64,
    unusual: fn() -> World,
    usual: fn() -> World,
}

const CASES: [Case; 5] = [
    Case {
        name: "A body of radius 2 m, far from 4,900 walkers",
        most: 1.25,
        unusual: || with_stranger(|def| def.traits.radius = *limits::RADIUS.end()),
        usual: || floors(1, 70),
    },
    Case {
        name: "A body at 12 m/s, far from 4,900 walkers",
        most: 1.25,
        unusual: || with_stranger(|def| def.traits.speed = *limits::SPEED.end()),
        usual: || floors(1, 70),
    },
    Case {
        name: "4,900 walkers on 25 floors, against one",
        most: 1.4,
        unusual: || floors(25, 14),
        usual: || floors(1, 70),
    },
    Case {
        name: "100 walkers left of 100,000, against a fresh 100",
        most: 2.0,
        unusual: emptied,
        usual: || floors(1, 10),
    },
    Case {
        name: "4,000 users and 10,000 groups, against a tenth of each",
        most: 20.0,
        unusual: || users_among_groups(10),
        usual: || users_among_groups(1),
    },
];

pub(crate) fn compare(clock: Clock) -> Vec<Finding> {
    print_header(&["", "Tick, ms", "The usual tick, ms"]);
    let measure = |Case { name, most, unusual, usual }| {
        let mut worlds = [unusual(), usual()];
        let blocks = [(); BLOCKS].map(|()| worlds.each_mut().map(|world| tick_cost(world, clock)));
        let [unusual, usual] = [0, 1].map(|world| percentile(&blocks.map(|it| it[world]), 50));
        println!("| {name} | {unusual:.3} | {usual:.3} |");
        Finding::new(name, unusual / usual, AtMost(most))
    };
    let mut findings = Vec::from(CASES.map(measure));
    let megabytes = emptied().save().len() as f64 / 1e6;
    findings.push(Finding::new("The snapshot of those 100 walkers, MB", megabytes, AtMost(2.0)));
    findings
}

/// The mean milliseconds of a tick and of reading its poses.
fn tick_cost(world: &mut World, clock: Clock) -> f64 {
    let mut poses: Vec<Pose> = world.poses().collect();
    let mut tick = || {
        world.tick().expect("the events are read");
        world.copy_poses(&mut poses);
        world.drain_events().for_each(drop);
    };
    tick();
    clock.time(|| (0..BLOCK_TICKS).for_each(|_| tick())) / BLOCK_TICKS as f64
}

fn add(world: &mut World, def: &AgentDef) -> mingle::AgentId {
    world.add_agent(def).expect("Mingle refused an agent")
}

fn lattice(index: usize, columns: usize) -> DVec3 {
    dvec3((index % columns) as f64, (index / columns) as f64, 0.0)
}

/// Squares of walkers, 3 m above each other, whose goals lie anywhere in their own square.
fn floors(count: usize, side: usize) -> World {
    let mut world = new_world();
    (0..count).for_each(|floor| add_square(&mut world, side, 3.0 * floor as f64));
    world
}

fn add_square(world: &mut World, side: usize, height: f64) {
    let mut random = Rng::with_seed(1);
    for index in 0..side * side {
        let [from, to] = [index, random.usize(..side * side)]
            .map(|index| (lattice(index, side) * SPACING).with_z(height));
        let mut def = AgentDef::at(from);
        def.goal = Goal::GoTo { to };
        add(world, &def);
    }
}

fn with_stranger(change: impl FnOnce(&mut AgentDef)) -> World {
    let (mut world, mut def) = (floors(1, 70), AgentDef::at(dvec3(2_000.0, 0.0, 0.0)));
    def.goal = Goal::GoTo { to: dvec3(9_000.0, 0.0, 0.0) };
    change(&mut def);
    add(&mut world, &def);
    world
}

fn emptied() -> World {
    let mut world = new_world();
    let stander = |index| add(&mut world, &AgentDef::at(lattice(index, 300) + DVec3::X * 100.0));
    let gone: Vec<_> = (0..100_000).map(stander).collect();
    add_square(&mut world, 10, 0.0);
    world.tick().expect("no event is unread");
    gone.into_iter().for_each(|agent| world.remove_agent(agent).expect("the agent exists"));
    world.tick().expect("no event is unread");
    world
}

/// Each user stands 14 m from the nearest groups.
fn users_among_groups(thousands: usize) -> World {
    let mut world = new_world();
    for index in 0..1_000 * thousands {
        let def = GroupDef::at(lattice(index, 100) * 20.0);
        world.spawn_group(&def, &SpawnDef::of(3)).expect("Mingle refused a group");
    }
    for index in 0..400 * thousands {
        let def = UserDef::at(lattice(index, 100) * 20.0 + dvec3(10.0, 10.0, 0.0));
        world.add_user(&def).expect("Mingle refused a user");
    }
    world
}
