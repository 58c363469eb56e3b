//! Whatever the host calls, the events tell the same story as the states.

use std::collections::{BTreeMap, BTreeSet};

use mingle::{
    AgentId, DialogueStatus, EventKind, GazeTarget, Goal, GroupDef, GroupId, SpawnDef, UserId,
    UserState, World,
};

use crate::setting::*;
use crate::support::*;

/// The world as a host that read only its events would know it.
#[derive(Default)]
struct Ledger {
    members: BTreeMap<AgentId, GroupId>,
    lines: BTreeMap<GroupId, (AgentId, u32)>,
    visits: BTreeMap<(GroupId, UserId), UserState>,
}

impl Ledger {
    fn enter(&mut self, event: EventKind) {
        use UserState::{Gazing, Idle, InGroup, Leaving};
        match event {
            EventKind::Joined { group, agent } => {
                assert_eq!(self.members.insert(agent, group), None);
            }
            EventKind::Left { group, agent } => {
                assert_eq!(self.members.remove(&agent), Some(group));
            }
            EventKind::LineStarted { group, agent, line } => {
                assert_eq!(self.members[&agent], group);
                assert_eq!(self.lines.insert(group, (agent, line)), None);
            }
            EventKind::LineFinished { group, agent, line }
            | EventKind::LineInterrupted { group, agent, line } => {
                assert_eq!(self.lines.remove(&group), Some((agent, line)));
            }
            EventKind::UserState { group, user, state } => {
                let old = self.visits.insert((group, user), state).unwrap_or(Idle);
                let legal = [
                    (Idle, Gazing),
                    (Gazing, Idle),
                    (Gazing, InGroup),
                    (InGroup, Leaving),
                    (Leaving, Idle),
                ];
                assert!(legal.contains(&(old, state)));
            }
            _ => {}
        }
    }

    fn audit(&mut self, world: &mut World) {
        world.drain_events().for_each(|event| self.enter(event.kind));
        let mut listed: Vec<_> = world
            .groups()
            .flat_map(|(id, it)| it.members.iter().map(move |&agent| (agent, id)))
            .collect();
        listed.sort();
        assert_eq!(listed, Vec::from_iter(self.members.clone()));
        for agent in world.agents() {
            assert_eq!(agent.group, self.members.get(&agent.id).copied());
            assert!(
                agent
                    .joining
                    .is_none_or(|group| agent.group.is_none() && world.group(group).is_ok())
            );
            assert_eq!(
                agent.speaking,
                agent.group.is_some_and(|it| world.group(it).unwrap().speaker == Some(agent.id))
            );
            assert!(
                agent.position.is_finite()
                    && agent.gaze.point.is_finite()
                    && agent.gaze.eye_yaw.is_finite()
            );
        }
        let playing = world.groups().filter_map(|(id, group)| match group.dialogue {
            DialogueStatus::Playing { line } => Some((id, (group.speaker.unwrap(), line))),
            _ => None,
        });
        assert_eq!(BTreeMap::from_iter(playing), self.lines);
        for (&(group, user), &state) in &self.visits {
            assert_eq!(world.user_state(group, user).unwrap_or_default(), state);
        }
    }
}

/// Makes one call, which may be refused, and returns its number.
fn call(world: &mut World, dice: &mut Dice) -> (usize, mingle::Result<()>) {
    let mut spot = || at(dice.between(0.0, 12.0), dice.between(0.0, 12.0));
    let (here, there) = (spot(), spot());
    let mut below = |count: usize| dice.between(0.0, count as f64) as usize;
    let agent = world.agents().nth(below(world.agent_count())).map(|it| it.id);
    let group = world.groups().nth(below(world.groups().count())).map(|it| it.0);
    let you = world.users().nth(below(world.users().count())).map(|it| it.0);
    let mut def = GroupDef::at(here);
    def.settings.small_talk = below(2) == 0;
    let (Some(agent), Some(group), Some(you)) = (agent, group, you) else {
        user(world, there, 0.0);
        return (0, world.spawn_group(&def, &SpawnDef::of(3)).map(drop));
    };
    let (number, centre) = (below(25), world.group(group).unwrap().position);
    let result = match number {
        0 => world.spawn_group(&def, &SpawnDef::of(below(5))).map(drop),
        1 => world.add_group(&def.with_members([agent])).map(drop),
        2 => world.remove_group(group),
        3 => world.remove_agent(agent),
        4 | 5 => world.join_group(agent, group),
        6 => world.add_member(agent, group),
        7 => world.leave_group(agent),
        8 => world.set_goal(agent, Goal::Mingle { area: square(12.0) }),
        9 => world.set_goal(agent, Goal::Wander { area: square(12.0) }),
        10 => world.set_goal(agent, Goal::Exit { to: here, within: 1.0 }),
        11 => world.move_group(group, &[here, there][below(2)..]),
        12 => world.place_group(group, here),
        13 | 14 => {
            world.set_dialogue(group, &script(&"FMAFM"[below(6)..], below(5), below(2) == 0))
        }
        15 => world.stop_dialogue(group),
        16 => world.start_dialogue(group),
        17 => world.finish_line(group, below(2) as u32),
        18 => {
            world.move_user(you, centre + polar(1.2, here.x * 30.0), here.x as f32 * 30.0 + 180.0)
        }
        19 => world.set_user_speaking(you, below(2) == 0),
        20 => world.remove_user(you),
        21 => world.gaze_at(agent, GazeTarget::User(you)),
        22 => world.teleport_agent(agent, here, 0.0),
        23 => world.set_group_settings(group, &def.settings),
        _ => world.add_wall(mingle::WallKind::Solid, &[here, here.lerp(there, 0.3)]).map(drop),
    };
    (number, result)
}

#[test]
fn events_and_states_agree_whatever_is_called() {
    let mut accepted = BTreeSet::new();
    for seed in 0..120 {
        let (mut world, mut dice, mut ledger) =
            (world(seed), Dice::seeded(seed), Ledger::default());
        let mut copy = crate::support::world(0);
        for _ in 0..200 {
            let before = world.state_hash();
            match call(&mut world, &mut dice) {
                (number, Ok(())) => drop(accepted.insert(number)),
                (number, Err(_)) => assert_eq!(world.state_hash(), before, "refused call {number}"),
            }
            ledger.audit(&mut world);
            copy.restore(&world.save()).unwrap();
            for _ in 0..dice.between(-15.0, 30.0) as u32 {
                world.tick().unwrap();
            }
            ledger.audit(&mut world);
        }
        copy.restore(&world.save()).unwrap();
        [&mut world, &mut copy].into_iter().for_each(|it| pass(it, 10.0));
        assert_eq!(copy.state_hash(), world.state_hash(), "seed {seed}");
    }
    assert_eq!(accepted.len(), 25);
}
