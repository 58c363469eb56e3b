//! Wanderers and minglers on ground.

use mingle::glam::{DVec2, DVec3, dvec3};
use mingle::{AgentDef, AgentId, Area, EventKind, Goal, World, ZoneDef};

use crate::groups::spawn;
use crate::meshes::{Slab, floor, house, piece, worst_footing};
use crate::snapshot_parts::durable_only;
use crate::support::{Dice, Record, apart, at, run, run_with, world};

fn area(x: [f64; 2], y: [f64; 2]) -> Area {
    Area::Box { min: DVec2::new(x[0], y[0]), max: DVec2::new(x[1], y[1]) }
}

fn both_goals(area: Area) -> [Goal; 2] {
    [Goal::Wander { area }, Goal::Mingle { area }]
}

fn seeded_on(seed: u64, slabs: &[Slab], inset: f32) -> World {
    let (mut world, mut def) = (world(seed), piece(slabs));
    def.inset = inset;
    world.add_ground(&def).unwrap();
    world
}

fn add(world: &mut World, spot: DVec3, goal: Goal) -> AgentId {
    world.add_agent(&AgentDef::at(spot).with_goal(goal)).unwrap()
}

/// The most seconds for which an agent stays within half a metre of one spot.
fn longest_stay(record: &Record, agent: AgentId) -> f64 {
    let (mut spot, mut ticks, mut longest) = (DVec3::MAX, 0, 0);
    for state in record.of(agent) {
        (spot, ticks) =
            if apart(spot, state.position) < 0.5 { (spot, ticks + 1) } else { (state.position, 0) };
        longest = longest.max(ticks);
    }
    f64::from(longest) / 30.0
}

fn positions(record: &Record) -> impl Iterator<Item = DVec3> {
    record.frames.iter().flatten().map(|state| state.position)
}

#[test]
fn roamers_keep_to_their_floor_though_their_area_covers_the_stairs() {
    for (seed, goal) in
        (0..3).flat_map(|seed| both_goals(area([-9.0, 5.0], [0.0, 7.0])).map(|it| (seed, it)))
    {
        let mut world = seeded_on(seed, &house(), 0.0);
        let spots = Dice::seeded(seed).scatter(8, at(-8.0, 1.0), at(-1.0, 6.0), 0.9);
        let homes = spots.into_iter().zip([0.0, 3.0].into_iter().cycle());
        let agents: Vec<_> =
            homes.map(|(spot, z)| (add(&mut world, spot.with_z(z), goal), z)).collect();
        let record = run_with(&mut world, 300.0, |world| {
            if world.ticks() % 450 == 0 {
                world.restore(&durable_only(&world.save())).unwrap();
            }
        });
        assert!(worst_footing(&record, &house()) < 0.012);
        for (agent, z) in agents {
            let strayed = record.of(agent).find(|it| it.position.z == 3.0 - z);
            assert!(strayed.is_none(), "seed {seed}, {goal:?}: {strayed:?}");
        }
    }
}

#[test]
fn wanderers_cover_a_hill_and_stay_in_their_area() {
    let hill = [
        Slab { x: [-12.0, 0.0], y: [-9.0, 9.0], z: [0.0, 6.0] },
        Slab { x: [0.0, 12.0], y: [-9.0, 9.0], z: [6.0, 0.0] },
    ];
    for seed in 0..3 {
        let mut world = seeded_on(seed, &hill, 0.0);
        let goal = Goal::Wander { area: area([-10.0, 10.0], [-5.0, 5.0]) };
        let agents = [-3.0, 0.0, 3.0].map(|y| add(&mut world, dvec3(-8.0, y, 2.0), goal));
        let record = run(&mut world, 300.0);
        assert!(worst_footing(&record, &hill) < 0.012);
        assert!(positions(&record).all(|it| it.x.abs() < 10.05 && it.y.abs() < 5.05));
        for agent in agents {
            assert!(record.of(agent).any(|it| it.position.x > 5.0), "seed {seed}");
            assert!(longest_stay(&record, agent) < 20.0, "seed {seed}");
        }
    }
}

#[test]
fn a_wanderer_never_stalls_among_edges_and_slits() {
    let platforms = [
        floor([-8.0, 0.0], [-1.0, 1.0], 2.0),
        floor([0.0, 3.0], [-5.0, 5.0], 2.0),
        floor([3.0, 5.0], [0.0, 0.3], 2.0),
        floor([5.0, 9.0], [-5.0, 5.0], 2.0),
    ];
    let gangway = [floor([-9.0, 9.0], [-0.15, 0.15], 2.0)];
    for (slabs, inset, furthest) in [(&platforms[..], 0.0, 3.0), (&gangway, 0.3, 9.0)] {
        for seed in 0..5 {
            let mut world = seeded_on(seed, slabs, inset);
            let goal = Goal::Wander { area: area([-20.0, 20.0], [-20.0, 20.0]) };
            let agent = add(&mut world, dvec3(1.5, 0.0, 2.0), goal);
            let record = run(&mut world, 300.0);
            assert!(worst_footing(&record, slabs) < 0.012);
            assert!(
                record.of(agent).all(|it| it.target.x <= furthest),
                "it chose a spot out of reach"
            );
            let (stay, walked) = (longest_stay(&record, agent), record.most_walked());
            assert!(
                stay < 20.0 && walked > 100.0,
                "seed {seed}, inset {inset}: {stay} s, {walked} m"
            );
        }
    }
}

#[test]
fn roamers_find_an_area_up_a_slope_once_its_ground_has_come() {
    let slabs = [
        floor([-9.0, 0.0], [-5.0, 5.0], 0.0),
        Slab { x: [0.0, 30.0], y: [-5.0, 5.0], z: [0.0, 9.0] },
    ];
    for goal in both_goals(area([18.0, 28.0], [-4.0, 4.0])) {
        let mut world = seeded_on(1, &slabs[..1], 0.0);
        let agent = add(&mut world, at(-5.0, 0.0), goal);
        assert!(run(&mut world, 10.0).most_walked() < 0.01);
        world.add_ground(&piece(&slabs[1..])).unwrap();
        run(&mut world, 90.0);
        assert!(run(&mut world, 60.0).of(agent).all(|it| it.position.x > 17.9), "{goal:?}");
    }
}

#[test]
fn minglers_meet_on_a_slope_and_not_through_a_floor() {
    let slope = [Slab { x: [-9.0, 9.0], y: [-9.0, 9.0], z: [-5.4, 5.4] }];
    let decks = [0.0, 1.3].map(|z| floor([-9.0, 9.0], [-9.0, 9.0], z));
    for seed in 0..4 {
        for (slabs, other, do_meet) in
            [(&slope[..], dvec3(4.0, 0.0, 2.4), true), (&decks, dvec3(1.0, 0.0, 1.3), false)]
        {
            let (mut world, mut def) = (world(seed), piece(slabs));
            def.headroom = 1.3;
            world.add_ground(&def).unwrap();
            for spot in [DVec3::ZERO, other] {
                add(&mut world, spot, Goal::Mingle { area: area([-5.0, 5.0], [-5.0, 5.0]) });
            }
            let record = run(&mut world, 180.0);
            let formed = record.times(|it| matches!(it, EventKind::GroupFormed { .. }));
            assert_eq!(!formed.is_empty(), do_meet, "seed {seed}");
            assert!(worst_footing(&record, slabs) < 0.012);
        }
    }
}

#[test]
fn a_mingler_joins_a_group_round_a_hole() {
    let slabs = [
        floor([-6.0, -0.5], [-6.0, 6.0], 0.0),
        floor([0.5, 6.0], [-6.0, 6.0], 0.0),
        floor([-0.5, 0.5], [-6.0, -0.5], 0.0),
        floor([-0.5, 0.5], [0.5, 6.0], 0.0),
    ];
    for seed in 0..3 {
        let mut world = seeded_on(seed, &slabs, 0.0);
        let group = spawn(&mut world, DVec3::ZERO, 2);
        let agent =
            add(&mut world, at(4.0, 3.0), Goal::Mingle { area: area([-6.0, 6.0], [-6.0, 6.0]) });
        assert!(run(&mut world, 60.0).kinds().contains(&EventKind::Joined { group, agent }));
    }
}

#[test]
fn roamers_leave_roads_and_one_way_ground_and_keep_off_them() {
    for (cost, direction) in [(4.0, None), (1.0, Some(0.0))] {
        for (seed, goal) in
            (0..2).flat_map(|seed| both_goals(area([-9.0, 9.0], [-6.0, 6.0])).map(|it| (seed, it)))
        {
            let flat = [floor([-12.0, 12.0], [-12.0, 12.0], 0.0)];
            let mut world = if seed == 0 { world(seed) } else { seeded_on(seed, &flat, 0.0) };
            let mut zone =
                ZoneDef::new(vec![at(-2.0, -9.0), at(2.0, -9.0), at(2.0, 9.0), at(-2.0, 9.0)]);
            (zone.cost, zone.direction) = (cost, direction);
            world.add_zone(&zone).unwrap();
            for x in [-7.0, -4.0, 0.0, 5.0] {
                add(&mut world, at(x, 0.0), goal);
            }
            run(&mut world, 100.0);
            let record = run(&mut world, 200.0);
            let inside = positions(&record).filter(|it| it.x.abs() < 2.0).count();
            assert!(inside < positions(&record).count() / 50, "{inside}: {goal:?} at cost {cost}");
            assert!(record.most_walked() > 10.0);
        }
    }
}
