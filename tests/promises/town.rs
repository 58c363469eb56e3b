//! A world in which every feature is in use at once.

use mingle::glam::DVec2;
use mingle::{
    AgentDef, Area, Control, Dialogue, GazeTarget, Goal, GroupDef, GroupSettings, Line, Presence,
    SpawnDef, UserDef, WallKind, World, WorldDef,
};

use crate::support::{Dice, at, wall};

/// After two seconds one agent speaks, one walks to a group, and one has just left another.
pub(crate) fn busy_town(walkers: usize) -> World {
    let (mut def, mut dice) = (WorldDef::default(), Dice::seeded(1));
    (def.seed, def.detail_distance) = (7, Some(25.0));
    let mut world = World::new(&def).unwrap();
    world.set_expression_enabled(true);
    wall(&mut world, &[(8.0, -6.0), (8.0, 6.0), (14.0, 6.0)]);
    world.add_wall(WallKind::Fence, &[at(-9.0, 9.0), at(0.0, 9.0)]).unwrap();
    world.add_wall(WallKind::Unwalkable, &[at(3.0, -9.0), at(6.0, -9.0), at(5.0, -6.0)]).unwrap();

    let (theatre, cast) = world.spawn_group(&GroupDef::default(), &SpawnDef::of(4)).unwrap();
    let mut dialogue =
        Dialogue::of(["a.wav", "b.wav", "c.wav"].map(|file| Line::new(file, Some(2.5))));
    dialogue.looped = true;
    world.set_dialogue(theatre, &dialogue).unwrap();
    let mut user = UserDef::at(at(-1.6, 0.3));
    user.presence = Presence::NormalLife;
    let user = world.add_user(&user).unwrap();
    let mut outing = GroupDef::at(at(0.0, 6.0));
    outing.settings = GroupSettings::natural();
    outing.settings.small_talk = true;
    let (outing, friends) = world.spawn_group(&outing, &SpawnDef::of(4)).unwrap();
    world.move_group(outing, &[at(18.0, 0.0)]).unwrap();

    let side = (walkers as f64).sqrt() + 6.0;
    let (min, max) = (at(-2.0 * side, 10.0), at(0.0, 10.0 + 2.0 * side));
    let area = Area::Box { min: min.truncate(), max: DVec2::new(max.x, max.y) };
    for (index, start) in dice.scatter(walkers, min, max, 0.7).into_iter().enumerate() {
        let to = at(dice.between(-20.0, 20.0), dice.between(-20.0, 20.0));
        let gather = Goal::Gather { at: at(-12.0, -8.0), radius: 5.0 };
        let goals = [
            Goal::GoTo { to },
            Goal::Wander { area },
            Goal::Mingle { area },
            Goal::Exit { to, within: 1.0 },
            gather,
        ];
        let mut def = AgentDef::at(start).with_goal(goals[index % goals.len()]);
        def.traits.extraversion = dice.between(0.2, 1.0) as f32;
        def.control = if index == 0 { Control::Host } else { Control::Mingle };
        world.add_agent(&def).unwrap();
    }
    let guest = world.add_agent(&AgentDef::at(at(12.0, 0.0))).unwrap();
    world.join_group(guest, theatre).unwrap();
    world.gaze_at(cast[0].agent, GazeTarget::User(user)).unwrap();
    for _ in 0..170 {
        world.step(1.0 / 85.0).unwrap();
    }
    world.leave_group(friends[0].agent).unwrap();
    world.set_goal(friends[0].agent, Goal::GoTo { to: at(10.0, 0.0) }).unwrap();
    world
}
