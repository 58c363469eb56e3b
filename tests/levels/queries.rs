//! Questions about the level.

use mingle::glam::dvec3;
use mingle::{GroundDef, WallKind};

use crate::meshes::{distance_to, house, world_on};
use crate::support::{Dice, apart, at, run_with, walker, world};

#[test]
fn the_nearest_standing_point_is_on_the_ground_and_clear_of_everything() {
    let mut world = world_on(&house());
    world
        .add_wall(
            WallKind::Unwalkable,
            &[at(-6.0, 2.0), at(-4.0, 2.0), at(-4.0, 4.0), at(-6.0, 4.0)],
        )
        .unwrap();
    let cases = [
        (dvec3(-5.0, 3.0, 3.6), dvec3(-5.0, 3.0, 3.0)),
        (dvec3(-9.5, -0.5, 0.0), at(-8.7, 0.3)),
        (at(-4.2, 3.0), at(-3.65, 3.0)),
        (dvec3(2.0, 0.1, 1.2), dvec3(2.0, 0.3, 1.0)),
    ];
    for (position, expected) in cases {
        let found = world.nearest_standing_point(position, 0.3).unwrap().unwrap();
        assert!(found.distance(expected) < 0.01, "{found} for {position}");
    }
    assert_eq!(world.nearest_standing_point(at(-20.0, 0.0), 0.3), Ok(None));
    assert!(world.nearest_standing_point(at(0.0, 0.0), 9.0).is_err());
}

#[test]
fn a_route_without_an_agent_is_the_one_that_an_agent_gets() {
    let (mut world, from, to) = (world_on(&house()), at(-5.0, 3.0), dvec3(-5.0, 3.0, 3.0));
    let agent = walker(&mut world, from, to);
    let (before, radius) = (world.state_hash(), world.traits(agent).unwrap().radius);
    let route = world.find_route(from, to, radius).unwrap();
    assert_eq!(world.state_hash(), before);
    assert!(
        route.is_complete
            && route.waypoints.iter().all(|&point| distance_to(&house(), point) < 1e-6)
    );
    world.finish_pending_work();
    assert_eq!(world.route(agent).unwrap(), route.waypoints);
    assert!(!world.find_route(from, to, 1.0).unwrap().is_complete);
}

#[test]
fn a_ray_follows_the_ground_up_to_an_edge_or_a_wall() {
    let mut world = world_on(&house());
    world.add_wall(WallKind::Fence, &[dvec3(-7.0, 0.0, 3.0), dvec3(-7.0, 7.0, 3.0)]).unwrap();
    let cases = [
        (at(-5.0, 1.0), at(4.0, 1.0), dvec3(4.0, 1.0, 1.5), false),
        (at(-5.0, 3.0), at(4.0, 3.0), at(0.0, 3.0), true),
        (at(-5.0, 6.0), at(-8.0, 6.0), at(-8.0, 6.0), false),
        (dvec3(4.0, 6.0, 1.5), at(-8.0, 6.0), dvec3(-7.0, 6.0, 3.0), true),
        (at(-5.0, 1.0), at(-5.0, 1.0), at(-5.0, 1.0), false),
    ];
    for (from, to, expected, is_blocked) in cases {
        let end = world.cast_ray(from, to).unwrap().unwrap();
        assert!(
            end.position.distance(expected) < 1e-4 && end.is_blocked == is_blocked,
            "{end:?} from {from}"
        );
    }
    assert_eq!(world.cast_ray(at(-20.0, 0.0), at(0.0, 0.0)), Ok(None));
}

#[test]
fn the_agents_near_a_point_are_those_that_a_scan_finds() {
    let (mut world, mut dice) = (world(1), Dice::seeded(1));
    let mut spot = move || {
        dvec3(
            dice.between(0.0, 60.0),
            dice.between(0.0, 60.0),
            3.0 * dice.between(0.0, 2.0).floor(),
        )
    };
    let mut lift = mingle::LinkDef::new(at(30.0, 30.0), dvec3(10.0, 10.0, 3.0));
    lift.seconds = Some(0.5);
    world.add_link(&lift).unwrap();
    // Enough of them to be sorted in memory.
    let mut agents: Vec<_> = (0..1_200).map(|_| walker(&mut world, spot(), spot())).collect();
    let mut found = 0;
    run_with(&mut world, 6.0, |world| {
        let chosen = world.ticks() as usize * 7 % agents.len();
        match world.ticks() % 30 {
            9 => world.restore(&world.save()).unwrap(),
            19 => world.finish_pending_work(),
            tick if tick % 2 == 0 => world.teleport_agent(agents[chosen], spot(), 0.0).unwrap(),
            _ => {
                world.remove_agent(agents[chosen]).unwrap();
                agents[chosen] = walker(world, spot(), spot());
            }
        }
        let on_lift = world
            .agents()
            .find(|it| it.status == mingle::AgentStatus::OnLink)
            .map(|it| it.position);
        for centre in [spot(), spot(), world.agent(agents[chosen]).unwrap().position]
            .into_iter()
            .chain(on_lift)
        {
            let mut scanned: Vec<_> = (world.agents())
                .filter(|it| {
                    apart(it.position, centre) <= 6.0 && (it.position.z - centre.z).abs() < 2.0
                })
                .collect();
            scanned.sort_by(|a, b| apart(a.position, centre).total_cmp(&apart(b.position, centre)));
            assert_eq!(
                world.agents_near(centre, 6.0).unwrap(),
                scanned.iter().map(|it| it.id).collect::<Vec<_>>()
            );
            // A walker has reserved up to 0.1 s of its way.
            let is_clear_by = |seconds: f32| {
                let reach =
                    |it: &mingle::AgentState| 1.0 + it.radius + seconds * it.velocity.length();
                scanned.iter().all(|it| apart(it.position, centre) >= f64::from(reach(it)))
            };
            let is_free = world.is_spot_free(centre, 1.0).unwrap();
            assert!(if is_free { is_clear_by(0.0) } else { !is_clear_by(0.1) });
            found += scanned.len();
        }
    });
    assert!(found > 5_000);
}

#[test]
fn a_route_to_another_floor_of_a_level_without_ground_is_not_complete() {
    for (height, is_complete) in [(1.0, true), (10.0, false)] {
        let route = world(0).find_route(at(0.0, 9.0), dvec3(5.0, 9.0, height), 0.25).unwrap();
        assert_eq!(route.is_complete, is_complete);
    }
}

#[test]
fn ground_that_welding_would_leave_empty_is_refused() {
    let corners = vec![at(0.0, 0.0), at(5.0, 0.0), at(0.0, 0.001)];
    let error = world(0).add_ground(&GroundDef::new(corners, vec![vec![0, 1, 2]])).unwrap_err();
    assert!(error.to_string().contains("something walkable"), "{error}");
}
