//! Ladders, drops and lifts.

use mingle::glam::dvec3;
use mingle::{
    AgentDef, AgentId, AgentStatus, EventKind, Goal, LinkDef, LinkId, StuckReason, World,
};

use crate::meshes::{arrivals, floor, world_on};
use crate::support::{Dice, at, run, run_with, stander, walker, world};

/// A balcony and the yard below it.
fn with_ladder(seconds: Option<f32>, one_way: bool) -> (World, LinkId) {
    let mut world =
        world_on(&[floor([-12.0, 0.0], [-6.0, 6.0], 3.0), floor([0.0, 12.0], [-6.0, 6.0], 0.0)]);
    let mut def = LinkDef::new(dvec3(0.0, 0.0, 3.0), at(0.5, 0.0));
    (def.seconds, def.one_way) = (seconds, one_way);
    let link = world.add_link(&def).unwrap();
    (world, link)
}

fn descender(world: &mut World) -> AgentId {
    walker(world, dvec3(-4.0, 2.0, 3.0), at(5.0, 2.0))
}

fn status(world: &World, agent: AgentId) -> AgentStatus {
    world.agent(agent).unwrap().status
}

#[test]
fn a_body_is_carried_along_a_link_in_its_time() {
    let (mut world, link) = with_ladder(Some(2.0), false);
    let agent = descender(&mut world);
    let record = run(&mut world, 14.0);
    let to = at(0.5, 0.0);
    let expected = [
        EventKind::LinkEntered { agent, link, to },
        EventKind::LinkLeft { agent, link },
        EventKind::Arrived { agent },
    ];
    assert_eq!(record.kinds(), expected);
    assert!((record.events[1].time - record.events[0].time - 2.0).abs() < 0.07);
    let positions: Vec<_> = record.of(agent).map(|state| state.position).collect();
    assert!(positions.windows(2).all(|pair| pair[0].distance(pair[1]) < 0.07));
}

#[test]
fn a_one_way_link_is_not_taken_backward() {
    for one_way in [false, true] {
        let (mut world, _) = with_ladder(Some(1.0), one_way);
        let agent = walker(&mut world, at(5.0, 2.0), dvec3(-4.0, 2.0, 3.0));
        let expected = if one_way {
            EventKind::Stuck { agent, reason: StuckReason::NoRoute }
        } else {
            EventKind::Arrived { agent }
        };
        assert_eq!(run(&mut world, 14.0).kinds().last(), Some(&expected));
    }
}

#[test]
fn a_link_without_a_time_waits_for_the_host() {
    let (mut world, link) = with_ladder(None, false);
    let agent = descender(&mut world);
    assert!(world.finish_link(agent).unwrap_err().to_string().contains("must be on a link"));
    assert_eq!(run(&mut world, 20.0).kinds().len(), 1);
    assert_eq!(status(&world, agent), AgentStatus::OnLink);
    world.finish_link(agent).unwrap();
    assert_eq!(
        run(&mut world, 8.0).kinds(),
        [EventKind::LinkLeft { agent, link }, EventKind::Arrived { agent }]
    );
}

#[test]
fn a_crowd_takes_a_link_one_at_a_time_both_ways() {
    for seed in 0..4 {
        let ((mut world, _), mut dice) = (with_ladder(Some(1.0), false), Dice::seeded(seed));
        for spot in dice.scatter(14, at(4.0, -5.0), at(11.0, 5.0), 1.0) {
            let ends = [spot, dvec3(-spot.x, spot.y, 3.0)];
            let way = usize::from(dice.between(0.0, 1.0) < 0.5);
            walker(&mut world, ends[way], ends[1 - way]);
        }
        let record = run(&mut world, 120.0);
        assert_eq!(arrivals(&record).len(), 14, "seed {seed}");
        let count = |status| {
            record
                .frames
                .iter()
                .map(|frame| frame.iter().filter(|it| it.status == status).count())
                .max()
        };
        assert_eq!(count(AgentStatus::OnLink), Some(1));
        assert!(count(AgentStatus::WaitingForLink) > Some(4));
    }
}

#[test]
fn somebody_who_stands_on_the_exit_makes_room() {
    let (mut world, _) = with_ladder(Some(2.0), false);
    stander(&mut world, at(0.6, 0.1));
    let agent = descender(&mut world);
    let mut record = run(&mut world, 14.0);
    assert_eq!(arrivals(&record).len(), 1);
    record
        .frames
        .retain(|frame| frame.iter().all(|it| it.id != agent || it.status != AgentStatus::OnLink));
    assert!(record.worst_overlap() < 0.002);
}

#[test]
fn removing_the_rider_or_the_link_ends_the_crossing_and_the_queue() {
    for removes_link in [false, true] {
        let (mut world, link) = with_ladder(None, false);
        let first = descender(&mut world);
        let second = walker(&mut world, dvec3(-7.0, -2.0, 3.0), at(5.0, -2.0));
        run(&mut world, 10.0);
        assert_eq!(
            [first, second].map(|it| status(&world, it)),
            [AgentStatus::OnLink, AgentStatus::WaitingForLink]
        );
        if removes_link { world.remove_link(link) } else { world.remove_agent(first) }.unwrap();
        assert_eq!(run(&mut world, 10.0).kinds()[0], EventKind::LinkLeft { agent: first, link });
        let expected = if removes_link {
            AgentStatus::Stuck(StuckReason::NoRoute)
        } else {
            AgentStatus::OnLink
        };
        assert_eq!(status(&world, second), expected);
    }
}

#[test]
fn a_new_link_frees_an_agent_in_a_world_without_ground() {
    let mut world = world(1);
    let agent = walker(&mut world, at(0.0, 0.0), dvec3(0.0, 0.0, 5.0));
    assert_eq!(
        run(&mut world, 2.0).kinds(),
        [EventKind::Stuck { agent, reason: StuckReason::OtherFloor }]
    );
    let mut lift = LinkDef::new(at(4.0, 0.0), dvec3(4.0, 0.0, 5.0));
    lift.seconds = Some(3.0);
    world.add_link(&lift).unwrap();
    assert_eq!(arrivals(&run(&mut world, 15.0)).len(), 1);
    assert!(world.agent(agent).unwrap().position.distance(dvec3(0.0, 0.0, 5.0)) < 0.05);
}

#[test]
fn a_crossing_and_its_queue_outlive_the_build_that_saved_them() {
    let (mut world, _) = with_ladder(Some(1.5), false);
    for y in -2..=2 {
        walker(&mut world, dvec3(-4.0, y.into(), 3.0), at(5.0, y.into()));
    }
    let record = run_with(&mut world, 40.0, |world| {
        if world.ticks() % 37 == 0 {
            world.restore(&crate::snapshot_parts::durable_only(&world.save())).unwrap();
        }
    });
    assert_eq!(arrivals(&record).len(), 5);
    assert_eq!(record.events.len(), 15);
}

#[test]
fn a_crossing_that_a_removal_ends_is_announced_with_its_tags() {
    for removes_link in [false, true] {
        let (mut world, plain) = with_ladder(None, false);
        let mut def = *world.link(plain).unwrap();
        world.remove_link(plain).unwrap();
        def.tag = 7;
        let link = world.add_link(&def).unwrap();
        let mut rider = AgentDef::at(dvec3(-4.0, 2.0, 3.0));
        (rider.goal, rider.tag) = (Goal::GoTo { to: at(5.0, 2.0) }, 8);
        let agent = world.add_agent(&rider).unwrap();
        run(&mut world, 10.0);
        if removes_link { world.remove_link(link) } else { world.remove_agent(agent) }.unwrap();
        // These two take the slots that have just become free.
        world.add_link(&def).unwrap();
        world.add_agent(&rider).unwrap();
        world.tick().unwrap();
        let event = world.events().next().unwrap();
        assert_eq!(event.kind, EventKind::LinkLeft { agent, link });
        assert_eq!((event.link_tag, event.agent_tag), (7, 8));
    }
}
