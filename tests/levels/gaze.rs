//! Who is noticed and looked at, across floors, edges and scenery.

use mingle::glam::{DVec3, dvec3};
use mingle::{AgentDef, GazeTarget, UserDef, UserState, WallKind, World};

use crate::groups::spawn;
use crate::meshes::{Slab, floor, house, piece, world_on};
use crate::support::{at, run, stander, world};

/// Whether an agent of this height looks at a target that the host gives it.
fn sees(world: &mut World, feet: DVec3, height: f32, target: GazeTarget) -> bool {
    let mut def = AgentDef::at(feet);
    def.traits.height = height;
    let agent = world.add_agent(&def).unwrap();
    world.gaze_at(agent, target).unwrap();
    run(world, 1.0);
    let seen = world.agent(agent).unwrap().gaze.target;
    world.remove_agent(agent).unwrap();
    seen == target
}

/// A gallery over the west half of a hall.
fn gallery() -> [Slab; 2] {
    [floor([-9.0, 9.0], [-9.0, 9.0], 0.0), floor([-9.0, 0.0], [-9.0, 9.0], 3.0)]
}

/// An upright screen across the x axis.
fn screen(x: f64, top: f64) -> Vec<[DVec3; 3]> {
    let [a, b, c, d] =
        [(-3.0, 0.0), (3.0, 0.0), (3.0, top), (-3.0, top)].map(|(y, z)| dvec3(x, y, z));
    vec![[a, b, c], [a, c, d]]
}

#[test]
fn a_floor_hides_and_its_edge_does_not() {
    let mut world = world_on(&gallery());
    let above = GazeTarget::Agent(stander(&mut world, dvec3(-0.5, 0.0, 3.0)));
    assert!(sees(&mut world, at(5.0, 0.0), 1.75, above));
    assert!(!sees(&mut world, at(-3.0, 0.0), 1.75, above));
    let below = GazeTarget::Agent(stander(&mut world, at(5.0, 0.0)));
    assert!(sees(&mut world, dvec3(-0.5, 2.0, 3.0), 1.75, below));
    assert!(!sees(&mut world, dvec3(-8.0, 2.0, 3.0), 1.75, below));
}

#[test]
fn a_point_is_seen_where_it_is() {
    let mut world = world_on(&gallery());
    // The points are a lamp under the gallery, a coin on a floor that the mesh floats over, a picture
    // upstairs and a spot in the cellar.
    for (z, is_seen) in [(2.7, true), (0.0, true), (-0.15, true), (3.3, false), (-1.0, false)] {
        let point = GazeTarget::Point(dvec3(-2.0, 0.0, z));
        assert_eq!(sees(&mut world, at(-6.0, 0.0), 1.75, point), is_seen, "at {z} m");
    }
}

#[test]
fn a_wall_hides_only_on_its_own_floor() {
    for (wall_at, is_seen) in [(0.0, false), (3.0, true)] {
        let mut world = world_on(&gallery());
        let ends = [-3.0, 3.0].map(|y| dvec3(-3.0, y, wall_at));
        world.add_wall(WallKind::Solid, &ends).unwrap();
        let other = GazeTarget::Agent(stander(&mut world, at(-2.0, 0.0)));
        for target in [other, GazeTarget::Point(dvec3(-2.0, 0.0, 2.0))] {
            assert_eq!(sees(&mut world, at(-6.0, 0.0), 1.75, target), is_seen);
        }
    }
}

#[test]
fn scenery_hides_by_the_height_of_the_eyes() {
    for (top, height, is_seen) in [(1.5, 1.75, true), (1.5, 1.1, false), (1.8, 1.75, false)] {
        let (mut world, mut def) = (world(1), piece(&gallery()[..1]));
        def.occluders = screen(1.0, top);
        world.add_ground(&def).unwrap();
        let other = GazeTarget::Agent(stander(&mut world, at(4.0, 0.0)));
        assert_eq!(
            sees(&mut world, DVec3::ZERO, height, other),
            is_seen,
            "{height} m over {top} m"
        );
    }
}

#[test]
fn a_floor_that_is_streamed_in_hides_a_standing_target() {
    let mut world = world_on(&gallery()[..1]);
    let (agent, point) =
        (stander(&mut world, at(-5.0, 0.0)), GazeTarget::Point(dvec3(-3.0, 0.0, 5.0)));
    world.gaze_at(agent, point).unwrap();
    assert!(run(&mut world, 2.0).of(agent).all(|it| it.gaze.target == point));
    let upstairs = world.add_ground(&piece(&gallery()[1..])).unwrap();
    assert!(run(&mut world, 2.0).of(agent).all(|it| it.gaze.target == GazeTarget::Nothing));
    world.remove_ground(upstairs).unwrap();
    assert!(run(&mut world, 2.0).of(agent).all(|it| it.gaze.target == point));
}

#[test]
fn people_glance_at_those_on_their_own_floor_and_never_through_it() {
    for gap in [1.3, 3.0] {
        let mut def = piece(&[0.0, gap].map(|z| floor([-9.0, 9.0], [-9.0, 9.0], z)));
        def.headroom = 1.3;
        let mut world = world(1);
        world.add_ground(&def).unwrap();
        let [watcher, beside, _] = [DVec3::ZERO, at(3.0, 0.0), dvec3(1.0, 0.0, gap)].map(|spot| {
            let mut def = AgentDef::at(spot);
            def.traits.height = 1.1;
            world.add_agent(&def).unwrap()
        });
        let record = run(&mut world, 120.0);
        let targets = || record.of(watcher).map(|it| it.gaze.target);
        assert!(targets().all(|it| [GazeTarget::Nothing, GazeTarget::Agent(beside)].contains(&it)));
        assert!(targets().any(|it| it == GazeTarget::Agent(beside)));
    }
}

#[test]
fn a_user_is_noticed_up_a_slope_and_not_through_a_floor() {
    let slope = [Slab { x: [-9.0, 9.0], y: [-9.0, 9.0], z: [-8.1, 8.1] }];
    for (slabs, centre, feet, state) in [
        (&slope[..], DVec3::ZERO, dvec3(3.0, 0.0, 2.7), UserState::Gazing),
        (&house(), at(-5.0, 3.0), dvec3(-3.5, 3.0, 3.0), UserState::Idle),
        (&house(), dvec3(-5.0, 3.0, 3.0), at(-3.5, 3.0), UserState::Idle),
    ] {
        let mut world = world_on(slabs);
        let (group, user) =
            (spawn(&mut world, centre, 4), world.add_user(&UserDef::at(feet)).unwrap());
        let record = run(&mut world, 5.0);
        assert_eq!(world.user_state(group, user).unwrap(), state);
        let mut states = record.frames.iter().flatten();
        assert_eq!(
            states.any(|it| it.gaze.target == GazeTarget::User(user)),
            state != UserState::Idle
        );
    }
}
