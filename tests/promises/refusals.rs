//! A refused call names its cause and changes nothing.

use mingle::glam::DVec3;
use mingle::{
    AgentDef, AgentId, GazeTarget, Goal, PoseReport, Result, UserDef, WallKind, World, limits,
};

use crate::support::{at, stander, world};
use crate::town::busy_town;

#[test]
fn bad_values_are_named_and_change_nothing() {
    let mut world = busy_town(5);
    let ids: Vec<_> = world.agents().map(|agent| agent.id).collect();
    let (member, hosted, gone) = (ids[0], ids[8], ids[9]);
    let (user, _) = world.users().next().unwrap();
    world.remove_agent(gone).unwrap();
    let mut giant = world.traits(member).unwrap();
    giant.radius = 0.8;
    let user_in_disguise = AgentId::from_bits(user.to_bits()).unwrap();
    let pose = |agent, x| PoseReport::new(agent, at(x, 0.0), 0.0);

    let before = world.save();
    let mut refuses = |cause: &str, call: &dyn Fn(&mut World) -> Result<()>| {
        let message = call(&mut world).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
        assert!(world.save() == before, "{message}");
    };
    refuses("dt must be a finite number, but is NaN", &|world| world.step(f64::NAN).map(drop));
    refuses("but is -1", &|world| world.step(-1.0).map(drop));
    refuses("-100000 to 100000, but is 200000", &|world| {
        world.add_agent(&AgentDef::at(at(2e5, 0.0))).map(drop)
    });
    refuses("position must", &|world| world.add_user(&UserDef::at(DVec3::NAN)).map(drop));
    refuses("within must", &|world| {
        world.set_goal(member, Goal::Exit { to: DVec3::ZERO, within: 0.0 })
    });
    refuses("extraversion must be from 0 to 1, but is 1.5", &|world| {
        world.set_extraversion(member, 1.5)
    });
    refuses("width of 1.6", &|world| world.set_traits(member, &giant));
    refuses("no agent has the id", &|world| world.leave_group(gone));
    refuses("no agent has the id", &|world| world.remove_agent(user_in_disguise));
    refuses("no agent has the id", &|world| world.gaze_at(member, GazeTarget::Agent(gone)));
    refuses("must be Host", &|world| world.report_poses(&[pose(hosted, 1.0), pose(member, 1.0)]));
    refuses("but is inf", &|world| {
        world.report_poses(&[pose(hosted, 1.0), pose(hosted, f64::INFINITY)])
    });
    refuses("at least 1", &|world| world.set_route(hosted, &[]));
    refuses("at least 3", &|world| {
        world.add_wall(WallKind::Unwalkable, &[DVec3::X, DVec3::Y]).map(drop)
    });
    refuses("threads must", &|world| world.set_threads(0));
    refuses("facing must", &|world| world.teleport_user(user, DVec3::ZERO, f32::NAN));
}

#[test]
fn a_frame_of_nothing_changes_nothing_and_a_long_one_is_capped() {
    let mut world = busy_town(5);
    let before = world.save();
    assert_eq!(world.step(0.0), Ok(0));
    assert!(world.save() == before);
    assert!((7..=8).contains(&world.step(30.0).unwrap()));
}

#[test]
fn too_many_wall_segments_are_refused() {
    let points = vec![DVec3::ZERO; limits::WALL_SEGMENTS + 2];
    let message = world(0).add_wall(WallKind::Solid, &points).unwrap_err().to_string();
    assert!(message.contains("too many"), "{message}");
}

#[test]
fn unread_events_stop_the_world_and_none_is_lost() {
    let mut world = world(0);
    let (agent, group) =
        (stander(&mut world, DVec3::ZERO), world.add_group(&mingle::GroupDef::default()).unwrap());
    while world.events().len() <= limits::UNREAD_EVENTS {
        world.add_member(agent, group).unwrap();
        world.leave_group(agent).unwrap();
    }
    assert!(world.tick().unwrap_err().to_string().contains("too many unread events"));
    assert_eq!(world.drain_events().count(), limits::UNREAD_EVENTS + 2);
    assert_eq!(world.tick(), Ok(()));
}
