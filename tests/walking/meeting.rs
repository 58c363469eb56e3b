//! Walkers who get in each other's way.

use mingle::glam::{DVec2, DVec3};
use mingle::{AgentDef, EventKind, Goal, World, WorldDef};

use crate::support::{Dice, Record, apart, at, run, stander, walker, wall, world};

fn arrivals(record: &Record) -> Vec<f64> {
    record.times(|kind| matches!(kind, EventKind::Arrived { .. } | EventKind::Exited { .. }))
}

fn on_circle(count: u32, radius: f64) -> impl Iterator<Item = DVec3> {
    (0..count).map(move |index| {
        (DVec2::from_angle(std::f64::consts::TAU * f64::from(index) / f64::from(count)) * radius)
            .extend(0.0)
    })
}

fn leaver(world: &mut World, from: DVec3, to: DVec3, within: f32) {
    world.add_agent(&AgentDef::at(from).with_goal(Goal::Exit { to, within })).unwrap();
}

#[test]
fn perfectly_symmetric_meetings_resolve() {
    for count in [2, 3, 4, 8] {
        let mut world = world(0);
        for start in on_circle(count, 5.0) {
            walker(&mut world, start, -start);
        }
        let record = run(&mut world, 15.0);
        assert_eq!(
            (arrivals(&record).len(), record.events.len()),
            (count as usize, count as usize)
        );
        assert!(record.worst_overlap() <= 0.0);
    }
}

#[test]
fn two_who_meet_head_on_keep_right() {
    let mut world = world(0);
    let eastward = walker(&mut world, at(-5.0, 0.0), at(5.0, 0.0));
    walker(&mut world, at(5.0, 0.0), at(-5.0, 0.0));
    let record = run(&mut world, 10.0);
    assert!(record.of(eastward).find(|state| state.position.x > 0.0).unwrap().position.y < -0.25);
}

#[test]
fn bodies_on_one_point_part_calmly_and_the_same_way_each_time() {
    let part = |count| {
        let mut world = world(0);
        for _ in 0..count {
            stander(&mut world, at(3.0, 3.0));
        }
        let parting = run(&mut world, 12.0);
        assert!(parting.top_speed() < 1.0);
        let rest = run(&mut world, 2.0);
        assert!(rest.worst_overlap() < 1e-3, "{count}: {}", rest.worst_overlap());
        assert_eq!(rest.most_walked(), 0.0, "{count}");
        world.state_hash()
    };
    for count in [2, 3, 7, 30] {
        assert_eq!(part(count), part(count));
    }
}

#[test]
fn bodies_on_different_floors_ignore_each_other() {
    let mut world = world(0);
    let below = walker(&mut world, at(-3.0, 0.0), at(3.0, 0.0));
    walker(&mut world, DVec3::new(3.0, 0.0, 3.0), DVec3::new(-3.0, 0.0, 3.0));
    stander(&mut world, DVec3::new(0.0, 0.0, -3.0));
    let record = run(&mut world, 7.0);
    assert!(record.of(below).all(|state| state.position.y.abs() < 1e-3));
    assert_eq!(arrivals(&record).len(), 2);
}

#[test]
fn forty_press_through_a_gap_in_a_thin_wall() {
    for seed in 0..20 {
        let mut world = world(seed);
        wall(&mut world, &[(0.0, 0.5), (0.0, 30.0)]);
        wall(&mut world, &[(0.0, -0.5), (0.0, -30.0)]);
        for start in Dice::seeded(seed).scatter(40, at(-6.0, -4.0), at(-0.3, 4.0), 0.55) {
            leaver(&mut world, start, at(6.0, 0.0), 2.0);
        }
        let record = run(&mut world, 45.0);
        assert_eq!((arrivals(&record).len(), record.events.len()), (40, 40), "seed {seed}");
        assert!(
            record.worst_overlap() <= 0.0 && record.worst_wall_depth(&world) <= 0.0,
            "seed {seed}"
        );
    }
}

#[test]
fn crowds_pass_both_ways_through_corridors_and_doors() {
    for seed in 0..20 {
        let (mut world, mut dice) = (world(seed), Dice::seeded(seed));
        let half = [0.65, 0.9, 1.3, 2.0][seed as usize % 4];
        let length = if seed % 8 < 4 { 0.1 } else { 5.0 };
        for side in [-1.0, 1.0] {
            wall(
                &mut world,
                &[
                    (-length, 30.0 * side),
                    (-length, half * side),
                    (length, half * side),
                    (length, 30.0 * side),
                ],
            );
            for start in dice.scatter(15, at(length + 1.0, -3.0), at(length + 6.0, 3.0), 0.55) {
                leaver(&mut world, start * side, at(-side * (length + 9.0), start.y), 2.0);
            }
        }
        let record = run(&mut world, 90.0);
        assert_eq!(arrivals(&record).len(), 30, "seed {seed}");
        assert!(
            record.worst_overlap() <= 0.0 && record.worst_wall_depth(&world) <= 0.0,
            "seed {seed}"
        );
    }
}

#[test]
fn in_a_passage_for_one_the_later_backs_out() {
    let mut world = world(0);
    for side in [-1.0, 1.0] {
        wall(
            &mut world,
            &[(-1.5, 20.0 * side), (-1.5, 0.4 * side), (1.5, 0.4 * side), (1.5, 20.0 * side)],
        );
    }
    walker(&mut world, at(-3.0, 0.0), at(5.0, 0.0));
    walker(&mut world, at(3.5, 0.0), at(-5.0, 0.0));
    assert_eq!(arrivals(&run(&mut world, 40.0)).len(), 2);
}

#[test]
fn bodies_of_mixed_size_and_speed_cross_at_any_tick_rate() {
    for tick_rate in [10, 30, 120] {
        let (mut def, mut dice) = (WorldDef::default(), Dice::seeded(tick_rate.into()));
        def.tick_rate = tick_rate;
        let mut world = World::new(&def).unwrap();
        for start in on_circle(24, 12.0) {
            let mut def = AgentDef::at(start).with_goal(Goal::GoTo { to: -start });
            (def.traits.radius, def.traits.speed) =
                (dice.between(0.1, 1.0) as f32, dice.between(0.7, 5.0) as f32);
            world.add_agent(&def).unwrap();
        }
        let record = run(&mut world, 60.0);
        assert_eq!(arrivals(&record).len(), 24, "{tick_rate} Hz");
        assert!(record.worst_overlap() <= 0.0, "{tick_rate} Hz");
    }
}

#[test]
fn a_scene_ten_kilometres_out_behaves_as_at_the_origin() {
    let ends = |origin: DVec3| {
        let mut world = world(0);
        for start in on_circle(5, 4.0) {
            walker(&mut world, origin + start, origin - start + at(0.3, 0.0));
        }
        let record = run(&mut world, 5.0);
        assert!(record.worst_overlap() <= 0.0);
        world.agents().map(|state| state.position - origin).collect::<Vec<_>>()
    };
    for (near, far) in ends(DVec3::ZERO).into_iter().zip(ends(at(10_000.0, -10_000.0))) {
        assert!(apart(near, far) < 0.01, "{near} and {far}");
    }
}

#[test]
fn speed_does_not_surge_and_slacken_as_a_crowd_closes_in() {
    let mut world = world(0);
    let agents: Vec<_> = (0..100)
        .map(|index| {
            let way = DVec2::from_angle((f64::from(index) * 3.6).to_radians());
            let start = (way * (15.0 + f64::from(index % 3) * 0.03)).extend(0.0);
            walker(&mut world, start, -start)
        })
        .collect();
    run(&mut world, 2.0);
    let record = run(&mut world, 8.0);
    // The ring narrows until walkers must fall in behind each other, so each surges about once.
    // A speed that oscillated with the decisions would surge many times.
    let surges = |&agent| {
        let (mut turning_point, mut is_rising, mut count) = (1.3_f32, false, 0);
        for speed in record.of(agent).map(|state| state.velocity.length()) {
            let onward = if is_rising { speed - turning_point } else { turning_point - speed };
            if onward < -0.1 {
                is_rising = !is_rising;
                count += u32::from(is_rising);
            }
            if !(-0.1..0.0).contains(&onward) {
                turning_point = speed;
            }
        }
        count
    };
    let total: u32 = agents.iter().map(surges).sum();
    assert!(total < 150, "{total} surges among a hundred");
}

#[test]
fn a_heap_of_a_hundred_parts_in_seconds_and_pushes_nobody_into_a_bystander() {
    let mut world = world(0);
    let bystanders: Vec<_> = on_circle(8, 1.5).map(|spot| stander(&mut world, spot)).collect();
    run(&mut world, 1.0);
    for _ in 0..100 {
        stander(&mut world, DVec3::ZERO);
    }
    for frame in run(&mut world, 12.0).frames {
        let (standing, heap) = frame.split_at(bystanders.len());
        let is_clear = |it: &mingle::AgentState| {
            heap.iter().all(|other| apart(it.position, other.position) > 0.499)
        };
        assert!(standing.iter().all(is_clear));
    }
    assert!(run(&mut world, 1.0).worst_overlap() < 1e-3);
    run(&mut world, 5.0);
    assert_eq!(run(&mut world, 2.0).most_walked(), 0.0);
}

#[test]
fn a_spot_that_is_called_free_is_not_run_into() {
    let mut taken = 0;
    for step in 0..60 {
        let (mut world, mut runner) =
            (world(0), AgentDef::default().with_goal(Goal::GoTo { to: at(99.0, 0.0) }));
        runner.traits.speed = 6.0;
        let agent = world.add_agent(&runner).unwrap();
        run(&mut world, 3.0 + f64::from(step % 3) / 30.0);
        let spot =
            world.agent(agent).unwrap().position + at(0.51 + 0.03 * f64::from(step / 3), 0.0);
        if world.is_spot_free(spot, 0.25).unwrap() {
            stander(&mut world, spot);
            assert!(run(&mut world, 1.0).worst_overlap() <= 0.0, "case {step}");
        } else {
            taken += 1;
        }
    }
    assert!((5..30).contains(&taken), "{taken}");
}

#[test]
fn personal_space_sets_how_widely_two_pass() {
    let least_distance = |personal_space: f32| {
        let mut def = WorldDef::default();
        def.personal_space = personal_space;
        let mut world = World::new(&def).unwrap();
        walker(&mut world, at(-6.0, 0.0), at(6.0, 0.0));
        walker(&mut world, at(6.0, 0.1), at(-6.0, 0.1));
        let frames = run(&mut world, 8.0).frames;
        frames.iter().map(|it| apart(it[0].position, it[1].position)).fold(f64::MAX, f64::min)
    };
    let [close, usual, wide] = [0.05, 0.28, 0.8].map(least_distance);
    assert!(close + 0.1 < usual && usual + 0.2 < wide, "{close} {usual} {wide}");
}
