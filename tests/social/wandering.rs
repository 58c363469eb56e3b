//! Background life.

use mingle::glam::{DVec2, DVec3};
use mingle::{Activity, AgentDef, AgentState, AgentStatus, Area, Goal, GroupSettings, World};

use crate::heap;
use crate::setting::*;
use crate::support::*;

fn crowd(mut world: World, count: usize, side: f64) -> World {
    let mut dice = Dice::seeded(world.settings().seed);
    for spot in dice.scatter(count, at(0.5, 0.5), at(side - 0.5, side - 0.5), 0.55) {
        roamer(&mut world, spot, Goal::Wander { area: square(side) });
    }
    world
}

fn seconds_in(record: &Record, status: AgentStatus) -> Vec<f64> {
    let of = |index: usize| {
        spells(record.frames.iter().map(|it| (it[index].status == status).then_some(())))
    };
    (0..record.frames[0].len()).flat_map(of).map(|ticks| ticks / 30.0).collect()
}

fn course(state: &AgentState) -> DVec3 {
    state.target - state.position
}

#[test]
fn wanderers_fill_a_box_and_stay_in_it() {
    for (count, side, rate) in
        [(200, 40.0, 30), (40, 8.0, 30), (30, 15.0, 10), (10, 10.0, 120), (2, 4.0, 30)]
    {
        let record = run(&mut crowd(world_at(rate, 1), count, side), 120.0);
        let (states, name) = (|| record.frames.iter().flatten(), format!("{count} in {side} m"));
        let outside = states()
            .map(|it| (it.position - at(side, side) / 2.0).abs().max_element() - side / 2.0);
        within(&format!("{name}: metres outside"), most(outside), -0.6..=0.25);
        within(
            &format!("{name}: walking"),
            share(states().map(|it| it.activity == Activity::Walking)),
            0.4..=0.9,
        );
        let is_central =
            |it: &AgentState| (it.position / side - at(0.5, 0.5)).abs().max_element() < 0.25;
        within(
            &format!("{name}: in the middle quarter"),
            share(states().map(is_central)),
            0.15..=1.0,
        );
        assert!(record.worst_overlap() < 0.002);
    }
}

#[test]
fn wanderers_come_into_a_ring_and_go_all_round_it() {
    let mut world = world(0);
    let area = Area::Ring { centre: DVec2::ZERO, inner: 3.0, outer: 7.0 };
    for x in [0.0, 1.0, 5.0, -5.0, 12.0, -14.0] {
        roamer(&mut world, at(x, 0.0), Goal::Wander { area });
    }
    pass(&mut world, 25.0);
    let record = run(&mut world, 300.0);
    let points = || record.frames.iter().flatten().map(|it| it.position);
    assert!(points().all(|point| (2.9..7.1).contains(&point.length())));
    assert!(
        (0..12)
            .all(|hour| points().any(|it| turn(it, polar(1.0, f64::from(hour * 30))).abs() < 5.0))
    );
}

#[test]
fn wanderers_go_round_walls_and_groups_and_can_be_told_to_join_one() {
    let mut world = world(0);
    wall(&mut world, &[(3.0, 3.0), (3.0, 10.0), (7.0, 10.0)]);
    let (group, _) = ring_with(&mut world, at(8.0, 6.0), 6, GroupSettings::default());
    let goal = Goal::Wander { area: square(14.0) };
    let wanderers: Vec<_> = (1..13).map(|x| roamer(&mut world, at(x.into(), 1.0), goal)).collect();
    let record = run(&mut world, 180.0);
    assert!(record.worst_wall_depth(&world) < 0.002);
    let states = wanderers.iter().flat_map(|&it| record.of(it));
    within(
        "metres from the centre of a ring",
        least(states.map(|it| apart(it.position, at(8.0, 6.0)))),
        1.4..=2.6,
    );

    wanderers[..3].iter().for_each(|&it| world.join_group(it, group).unwrap());
    pass(&mut world, 60.0);
    assert_eq!(world.group(group).unwrap().members.len(), 9);
}

#[test]
fn the_activity_follows_the_body() {
    let record = run(&mut crowd(world(0), 40, 10.0), 90.0);
    let states = || record.frames.iter().flatten();
    for activity in
        [Activity::Standing, Activity::Walking, Activity::Turning, Activity::LookingAround]
    {
        assert!(states().any(|it| it.activity == activity), "{activity:?}");
    }
    // An activity lags by up to its least duration, which is nine ticks, and a long step.
    for frames in record.frames.windows(13) {
        for (index, state) in frames[12].iter().enumerate() {
            let mut speeds = frames.iter().map(|frame| frame[index].velocity.length());
            let is_walking = state.activity == Activity::Walking;
            assert!(speeds.any(|speed| if is_walking { speed > 0.08 } else { speed <= 0.15 }));
        }
    }
    let looking = states().filter(|it| it.activity == Activity::LookingAround);
    within(
        "median degrees of looking around",
        median(looking.map(|it| it.gaze.head_yaw.abs().into())),
        12.0..=45.0,
    );
}

#[test]
fn a_higher_body_mass_index_starts_more_slowly() {
    let speed_after_a_moment = |mass: f32, height: f32| {
        let (mut world, mut def) =
            (world(0), AgentDef::at(ORIGIN).with_goal(Goal::GoTo { to: at(20.0, 0.0) }));
        (def.traits.mass, def.traits.height) = (mass, height);
        world.add_agent(&def).unwrap();
        f64::from(run(&mut world, 0.3).top_speed())
    };
    let usual = speed_after_a_moment(70.0, 1.75);
    within("twice the mass", speed_after_a_moment(140.0, 1.75) / usual, 0.35..=0.55);
    within("the same index", speed_after_a_moment(91.4, 2.0) / usual, 0.99..=1.01);
}

#[test]
fn the_drive_runs_down_and_a_lone_rest_lasts_its_longest() {
    for speed in [1.3, 0.3] {
        let (mut world, mut def) = (
            world(0),
            AgentDef::at(at(250.0, 250.0)).with_goal(Goal::Wander { area: square(500.0) }),
        );
        def.traits.speed = speed;
        world.add_agent(&def).unwrap();
        let record = run(&mut world, 600.0);
        let rests = seconds_in(&record, AgentStatus::Resting);
        assert!(
            rests.len() > 12 && rests[..12].iter().all(|it| (5.9..14.1).contains(it)),
            "{rests:?}"
        );
        for pair in record.frames.windows(2).filter(|it| it[1][0].status == AgentStatus::Resting) {
            assert!(pair[0][0].velocity.length() < 0.45 * speed, "it slows before it rests");
        }
    }
}

#[test]
fn passers_by_end_a_rest() {
    let rests = seconds_in(&run(&mut crowd(world(0), 100, 14.0), 120.0), AgentStatus::Resting);
    within("median seconds of rest in a crowd", median(rests), 3.0..=5.0);
}

#[test]
fn two_that_knock_both_pause_for_three_seconds_and_part() {
    let record = run(&mut crowd(world(0), 60, 13.0), 120.0);
    let (mut drifts, mut parted) = (Vec::new(), Vec::new());
    for (tick, index) in
        (1..record.frames.len() - 160).flat_map(|tick| (0..60).map(move |it| (tick, it)))
    {
        let state = |later: usize, who: usize| record.frames[tick - 1 + later][who];
        let is_knocked =
            |later: usize, who: usize| state(later, who).status == AgentStatus::Knocked;
        if is_knocked(1, index) && !is_knocked(0, index) {
            let gap = |later: usize, who: usize| {
                apart(state(later, index).position, state(later, who).position) - 0.5
            };
            let other = (0..60)
                .find(|&it| {
                    it != index && gap(0, it) < 0.1 && (is_knocked(0, it) || is_knocked(1, it))
                })
                .unwrap();
            assert!(is_knocked(90, index) && !is_knocked(91, index));
            drifts.push(apart(state(20, index).position, state(90, index).position));
            parted.push(gap(160, other) > 0.2);
        }
    }
    within("knocks a minute for each in a dense crowd", parted.len() as f64 / 120.0, 0.05..=6.0);
    within("median metres moved in the pause, to make way", median(drifts), 0.0..=0.2);
    within("knocks after which they part", share(parted), 0.8..=1.0);
}

#[test]
fn when_proxies_meet_it_takes_a_free_one_of_eight_directions() {
    for seed in 0..8 {
        let mut world = world(seed);
        let agent = roamer(&mut world, at(250.0, 250.0), Goal::Wander { area: square(500.0) });
        pass(&mut world, 3.0);
        let before = world.agent(agent).unwrap();
        stander(&mut world, before.position + course(&before).normalize() * 0.95);
        pass(&mut world, 0.1);
        let after = world.agent(agent).unwrap();
        let eighths = turn(course(&before), after.target - before.position).abs() / 45.0;
        assert!(eighths > 0.9 && (eighths - eighths.round()).abs() < 0.05, "{eighths}");
    }
}

#[test]
fn at_an_edge_each_turns_clockwise_by_an_angle_of_its_own() {
    let own_angle = |seed: u64| {
        let record = run(&mut crowd(world(seed), 1, 12.0), 600.0);
        let turned = |pair: &[Vec<AgentState>]| {
            let (old, new) = (pair[0][0], pair[1][0]);
            let from_middle = (old.target - at(6.0, 6.0)).abs().truncate();
            let is_at_an_edge =
                from_middle.max_element() > 5.499 && from_middle.min_element() < 2.5;
            let is_turning =
                old.target != new.target && [old.status, new.status] == [AgentStatus::Underway; 2];
            (is_at_an_edge && is_turning).then(|| -turn(old.target - new.position, course(&new)))
        };
        let turns: Vec<_> = record.frames.windows(2).filter_map(turned).collect();
        assert!(share(turns.iter().map(|it| (56.0..=180.0).contains(it))) > 0.85, "{turns:?}");
        let own = least(turns.iter().copied().filter(|&it| it > 56.0));
        assert!(turns.iter().filter(|&it| (it - own).abs() < 1.0).count() >= 2, "{turns:?}");
        own
    };
    let angles: Vec<_> = (0..6).map(own_angle).collect();
    assert!(most(angles.clone()) - least(angles) > 30.0);
}

#[test]
fn a_hundred_meet_a_hundred_and_slow_stop_and_recover_one_by_one() {
    let mut world = world(0);
    for side in [-1.0, 1.0] {
        for spot in Dice::seeded(1).scatter(100, at(8.0, -8.0), at(24.0, 8.0), 0.7) {
            let to = at(-spot.x * side - 10.0 * side, spot.y);
            let mut def =
                AgentDef::at(at(spot.x * side, spot.y)).with_goal(Goal::Exit { to, within: 1.0 });
            def.traits.tires = true;
            world.add_agent(&def).unwrap();
        }
    }
    let record = run(&mut world, 120.0);
    assert_eq!(world.agent_count(), 0);
    assert!(record.worst_overlap() < 0.002);
    let resting = |frame: &Vec<AgentState>| {
        frame.iter().filter(|it| it.status == AgentStatus::Resting).count() as f64
    };
    within("most at rest at once", most(record.frames.iter().map(resting)), 10.0..=100.0);
    let has_stopped =
        |it: &AgentState| record.of(it.id).any(|it| it.activity == Activity::LookingAround);
    within("share who stop", share(record.frames[0].iter().step_by(5).map(has_stopped)), 0.8..=1.0);
}

#[test]
fn two_hundred_with_random_bodies_never_overlap_in_99_seeds() {
    for seed in 0..99 {
        let (mut world, mut dice) = (world(seed), Dice::seeded(seed));
        for spot in dice.scatter(200, ORIGIN, at(20.0, 20.0), 0.72) {
            let mut def = AgentDef::at(spot).with_goal(Goal::Wander { area: square(20.0) });
            let mut any = |low, high| dice.between(low, high) as f32;
            (def.traits.radius, def.traits.speed) = (any(0.18, 0.35), any(0.8, 1.8));
            (def.traits.mass, def.traits.height) = (any(40.0, 130.0), any(1.4, 2.0));
            world.add_agent(&def).unwrap();
        }
        assert!(run(&mut world, 10.0).worst_overlap() < 0.001, "seed {seed}");
    }
}

#[test]
fn wanderers_allocate_nothing() {
    let mut world = crowd(world(0), 50, 20.0);
    pass(&mut world, 60.0);
    let before = heap::allocations();
    pass(&mut world, 60.0);
    assert_eq!(heap::allocations(), before);
}

#[test]
fn impossible_bodies_and_areas_are_refused() {
    let within = |area| AgentDef::default().with_goal(Goal::Wander { area });
    let body = |mass, height| {
        let mut def = AgentDef::default();
        (def.traits.mass, def.traits.height) = (mass, height);
        def
    };
    let ring = |inner, outer| within(Area::Ring { centre: DVec2::ZERO, inner, outer });
    let cases = [
        (body(-70.0, 1.75), "mass", "-70"),
        (body(70.0, 0.0), "height", "is 0"),
        (body(600.0, 0.5), "mass", "600 at height 0.5"),
        (within(square(-3.0)), "max", "(-3.0, -3.0)"),
        (within(square(f64::NAN)), "max", "NaN"),
        (ring(5.0, 4.0), "outer", "is 4"),
        (ring(-1.0, 4.0), "inner", "is -1"),
    ];
    for (def, field, value) in cases {
        let message = world(0).add_agent(&def).unwrap_err().to_string();
        assert!(message.starts_with(field) && message.contains(value), "{message}");
    }
}
