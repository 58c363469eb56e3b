//! Slots: their postures, their groups, and the claims on them.

use mingle::glam::DVec3;
use mingle::{
    AgentDef, AgentId, AgentStatus, Control, EventKind, GazeTarget, Goal, GroundDef, GroupDef,
    OrderOutcome, PlaceDef, PlaceId, PoseReport, Posture, SlotDef, TimeRange, UseFailure,
    UserState, WallKind, World,
};

use crate::furniture::{TABLE, claims, facing_off, outcome, outline, sent, table};
use crate::support::{apart, at, player, run, run_with, stander, walker, wall, world};

fn sit_four(world: &mut World) -> (PlaceId, [AgentId; 4]) {
    let place = world.add_place(&table(DVec3::ZERO, 4)).unwrap();
    let sitters = [-1.5, -0.5, 0.5, 1.5].map(|y| sent(world, at(-5.0, y), Goal::Use { place }));
    (place, sitters)
}

#[track_caller]
fn assert_seated(world: &World, agent: AgentId) {
    let state = world.agent(agent).unwrap();
    let seat = world.place(state.place.unwrap()).unwrap().slots[state.slot.unwrap() as usize];
    assert_eq!((state.status, state.posture), (AgentStatus::Seated, Posture::Seated));
    assert!(apart(state.position, seat.at) < 0.05, "{state:?}");
    assert!(facing_off(&state, DVec3::ZERO) < 4.0, "{state:?}");
}

#[test]
fn sitters_talk_with_lowered_heads_and_nobody_moves_them() {
    for seed in 0..3 {
        let world = &mut world(seed);
        let (place, sitters) = sit_four(world);
        run(world, 15.0);
        let user = player(world, at(-4.0, 0.9));
        walker(world, at(0.9, -6.0), at(0.9, 6.0));
        let record = run_with(world, 30.0, |world| {
            let x = (world.time() - 19.0).min(4.0);
            world.move_user(user, at(x, 0.9), 0.0).unwrap();
        });
        let group = world.place(place).unwrap().group;
        for sitter in sitters {
            assert_seated(world, sitter);
            let seat = world.agent(sitter).unwrap().position;
            assert!(record.of(sitter).all(|it| it.position == seat && it.group == group));
        }
        let frames = || record.frames.iter().flatten();
        assert!(frames().filter(|it| it.speaking).count() > 400);
        let at_sitters = frames().filter(
            |it| matches!(it.gaze.target, GazeTarget::Agent(other) if sitters.contains(&other)),
        );
        let heights: Vec<_> = at_sitters.map(|it| it.gaze.point.z).collect();
        assert!(heights.len() > 500 && heights.iter().all(|z| (1.15..1.25).contains(z)));
        let joins =
            |it: &EventKind| matches!(it, EventKind::UserState { state: UserState::InGroup, .. });
        assert_eq!(record.times(joins).len(), 1);
    }
}

/// A floor with a square hole 2.4 m wide round the origin.
fn floor_with_hole(world: &mut World) {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let mut def = GroundDef::default();
    def.vertices = [9.0, 1.2].map(|half| corners.map(|(x, y)| at(x, y) * half)).concat();
    def.polygons = (0..4).map(|it| vec![it, (it + 1) % 4, 4 + (it + 1) % 4, 4 + it]).collect();
    world.add_ground(&def).unwrap();
}

#[test]
fn a_seat_where_nobody_can_walk_is_entered_and_left_by_its_nearest_side() {
    let levels: [fn(&mut World); 2] =
        [floor_with_hole, |world| outline(world, WallKind::Unwalkable, DVec3::ZERO, 1.2)];
    for furnish in levels {
        let world = &mut world(1);
        furnish(world);
        let (_, sitters) = sit_four(world);
        let coming = run(world, 20.0);
        sitters.iter().for_each(|&sitter| assert_seated(world, sitter));
        for sitter in sitters {
            world.set_goal(sitter, Goal::Exit { to: at(-7.0, 0.0), within: 1.0 }).unwrap();
        }
        let going = run(world, 20.0);
        assert_eq!((world.agent_count(), claims(world)), (0, 0));
        for record in [coming, going] {
            assert!(record.worst_overlap() < 0.002);
            // Inside the square, a body is on the line from its seat straight out.
            let mut spots = record.frames.iter().flatten().map(|it| it.position.abs());
            assert!(spots.all(|it| it.x.max(it.y) > 1.2 || it.x.max(it.y) > 0.88 && it.x.min(it.y) < 0.1));
            for sitter in sitters {
                let steps = record.of(sitter).zip(record.of(sitter).skip(1));
                assert!(steps.into_iter().all(|(a, b)| apart(a.position, b.position) < 0.06));
            }
        }
    }
}

#[test]
fn a_body_that_the_host_moves_is_steered_onto_its_seat() {
    let world = &mut world(0);
    outline(world, WallKind::Unwalkable, DVec3::ZERO, 1.2);
    let place = world.add_place(&table(DVec3::ZERO, 4)).unwrap();
    let mut def = AgentDef::at(at(-5.0, 2.0)).with_goal(Goal::Use { place });
    def.control = Control::Host;
    let agent = world.add_agent(&def).unwrap();
    run_with(world, 15.0, |world| {
        let state = world.agent(agent).unwrap();
        let position = state.position + state.wanted_velocity.as_dvec2().extend(0.0) / 30.0;
        world.report_poses(&[PoseReport::new(agent, position, state.wanted_facing)]).unwrap();
    });
    assert_seated(world, agent);
}

#[test]
fn a_sitter_who_is_carried_off_walks_back() {
    let world = &mut world(0);
    let (_, [sitter, ..]) = sit_four(world);
    run(world, 15.0);
    world.teleport_agent(sitter, at(8.0, 8.0), 0.0).unwrap();
    assert_eq!(world.agent(sitter).unwrap().posture, Posture::Standing);
    assert!(run(world, 15.0).top_speed() > 1.2);
    assert_seated(world, sitter);
}

#[test]
fn a_claim_ends_with_its_agent_its_goal_or_its_place() {
    type Ending = fn(&mut World, AgentId, PlaceId);
    let endings: [Ending; 5] = [
        |world, agent, _| world.remove_agent(agent).unwrap(),
        |world, agent, _| world.set_goal(agent, Goal::Stay).unwrap(),
        |world, agent, _| world.leave_place(agent).unwrap(),
        |world, _, place| world.remove_place(place).unwrap(),
        |world, agent, _| {
            let group = world.add_group(&GroupDef::at(at(9.0, 0.0))).unwrap();
            world.join_group(agent, group).unwrap();
        },
    ];
    // The agent is on its way at first, and seated later.
    for (end, seconds) in endings.into_iter().flat_map(|end| [(end, 1.0), (end, 10.0)]) {
        let world = &mut world(0);
        let place = world.add_place(&table(DVec3::ZERO, 1)).unwrap();
        let agent = sent(world, at(-5.0, 0.0), Goal::Use { place });
        let taken = run(world, seconds).times(|it| matches!(it, EventKind::SlotTaken { .. }));
        assert_eq!(claims(world), 1);
        end(world, agent, place);
        assert_eq!(claims(world), 0);
        let left = run(world, 15.0).times(|it| matches!(it, EventKind::SlotLeft { .. }));
        assert_eq!(left.len(), taken.len());
        assert!(world.agents().all(|it| it.place.is_none() && it.posture == Posture::Standing));
        assert!(world.agents().all(|it| it.joining.is_none()));
    }
}

#[test]
fn any_table_means_a_near_one_with_room_and_otherwise_a_wait_in_turn() {
    for seed in 0..3 {
        let world = &mut world(seed);
        let [near, far] = [4.0, 16.0].map(|x| {
            let mut def = table(at(x, 0.0), 1);
            def.seconds = Some(TimeRange::new(20.0, 25.0));
            world.add_place(&def).unwrap()
        });
        let guests =
            [0.0, 1.0, 2.0, 3.0].map(|y| sent(world, at(0.0, y), Goal::UseAny { kind: TABLE }));
        run(world, 1.0);
        let states = guests.map(|guest| world.agent(guest).unwrap());
        assert_eq!(states.map(|it| it.place), [Some(near), Some(far), None, None]);
        assert_eq!(states[3].status, AgentStatus::WaitingForSlot);
        let seated = run(world, 90.0).kinds().into_iter().filter_map(|kind| match kind {
            EventKind::SlotTaken { agent, .. } => Some(agent),
            _ => None,
        });
        assert_eq!(seated.collect::<Vec<_>>(), guests);
        assert_eq!(guests.map(|guest| outcome(world, guest)), [OrderOutcome::Done; 4]);
    }
}

#[test]
fn an_agent_who_cannot_use_a_place_says_why_and_lets_go() {
    let world = &mut world(0);
    outline(world, WallKind::Solid, DVec3::ZERO, 2.0);
    let [walled, blocked, open] =
        [0.0, 10.0, 20.0].map(|x| world.add_place(&table(at(x, 0.0), 1)).unwrap());
    player(world, at(10.9, 0.0));
    let [shut_out, kept_off] = [(walled, 0.0), (blocked, 10.0)]
        .map(|(place, x)| sent(world, at(x, 5.0), Goal::Use { place }));
    let kinds = run(world, 30.0).kinds();
    for (agent, place, reason) in
        [(shut_out, walled, UseFailure::Unreachable), (kept_off, blocked, UseFailure::Blocked)]
    {
        assert!(kinds.contains(&EventKind::UseFailed { agent, place, reason }), "{kinds:?}");
        assert_eq!(
            (outcome(world, agent), world.goal(agent)),
            (OrderOutcome::Failed, Ok(Goal::Stay))
        );
    }
    assert_eq!(claims(world), 0);

    world.set_goal(shut_out, Goal::UseAny { kind: TABLE }).unwrap();
    run(world, 70.0);
    let state = world.agent(shut_out).unwrap();
    assert_eq!((state.place, state.status), (Some(open), AgentStatus::Seated));
}

#[test]
fn an_idler_gives_up_a_seat_that_it_stands_on() {
    let world = &mut world(0);
    stander(world, at(0.9, 0.0));
    let (_, sitters) = sit_four(world);
    run(world, 20.0);
    sitters.iter().for_each(|&sitter| assert_seated(world, sitter));
}

#[test]
fn a_walker_gets_between_a_table_and_a_wall_without_turning_back() {
    for gap in [1.6, 1.7, 1.8, 1.9, 2.0, 2.1] {
        let world = &mut world(0);
        wall(world, &[(-3.0, -gap), (20.0, -gap)]);
        sit_four(world);
        run(world, 15.0);
        let agent = walker(world, at(3.4, 0.6), at(-2.0, -gap - 2.0));
        let record = run(world, 20.0);
        assert!(record.kinds().contains(&EventKind::Arrived { agent }), "{gap}");
        let mut beside_the_table = record.of(agent).filter(|it| it.position.y > -gap);
        assert!(beside_the_table.all(|it| it.velocity.x < 0.2 || it.position.x < -2.5), "{gap}");
    }
}

#[test]
fn a_walker_backs_out_of_the_wedge_between_a_sitter_and_a_wall() {
    for (seed, y) in [(0, 0.1), (1, 0.14), (2, 0.05), (3, 0.12)] {
        let world = &mut world(seed);
        wall(world, &[(-9.0, 0.4), (9.0, 0.4)]);
        let stool = |x| SlotDef::new(at(x, 0.0), 90.0, Posture::Seated);
        let place = world.add_place(&PlaceDef::with_slots([0.0, 1.1].map(stool))).unwrap();
        sent(world, at(0.0, -1.0), Goal::Use { place });
        run(world, 5.0);
        let agent = sent(world, at(-0.55, y), Goal::Use { place });
        run(world, 10.0);
        assert_eq!(world.agent(agent).unwrap().status, AgentStatus::Seated, "{y}");
    }
}
