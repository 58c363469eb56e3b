//! Saving and restoring.

mod added_facts;
mod durable;
mod facts;
mod format;
mod stored_files;

use mingle::glam::Vec3Swizzles;
use mingle::{
    AgentDef, Dialogue, DialogueStatus, Error, GazeTarget, Goal, GroupDef, Line, OrderOutcome,
    SpawnDef, World,
};
use xxhash_rust::xxh64::xxh64;

use crate::costs::plaza;
use crate::snapshot_parts::durable_only;
use crate::support::{at, overlap, run, world};
use crate::town::busy_town;

fn restored(snapshot: &[u8]) -> World {
    let mut world = world(99);
    world.restore(snapshot).unwrap();
    world
}

#[test]
fn orders_and_lines_outlast_a_release() {
    let mut saved = world(1);
    let (group, members) = saved.spawn_group(&GroupDef::default(), &SpawnDef::of(3)).unwrap();
    let agent = members[0].agent;
    let mut line = Line::new("speech.wav", None);
    line.ends_with_sound = true;
    saved.set_dialogue(group, &Dialogue::of([line])).unwrap();
    for to in [at(9.0, 0.0), at(-9.0, 0.0)] {
        saved.set_goal(agent, Goal::GoTo { to }).unwrap();
        saved.move_group(group, &[to.yxz()]).unwrap();
    }
    let mut loaded = restored(&durable_only(&saved.save()));
    assert!(loaded.dialogue(group).unwrap().lines[0].ends_with_sound);
    let (order, walk) = (saved.last_order(agent).unwrap(), saved.last_group_order(group).unwrap());
    let outcomes = |world: &World, back: u32| {
        [world.order_outcome(agent, order - back), world.group_order_outcome(group, walk - back)]
            .map(Result::unwrap)
    };
    assert_eq!(outcomes(&loaded, 1), [OrderOutcome::Replaced; 2]);
    assert_eq!(outcomes(&loaded, 0), [OrderOutcome::Running; 2]);
    run(&mut loaded, 30.0);
    assert_eq!(outcomes(&loaded, 0), [OrderOutcome::Done; 2]);
}

#[test]
fn a_restored_run_equals_the_unbroken_one_wherever_it_is_cut() {
    let mut unbroken = busy_town(60);
    for _ in 0..12 {
        let mut copy = restored(&unbroken.save());
        assert!(unbroken.agents().eq(copy.agents()));
        assert!(unbroken.save() == copy.save(), "at {} s", unbroken.time());
        for world in [&mut unbroken, &mut copy] {
            let oldest = world.agents().nth(12).unwrap().id;
            world.remove_agent(oldest).unwrap();
            world.add_agent(&AgentDef::default()).unwrap();
            for frame in 0..211 {
                world.step(1.0 / f64::from(60 + frame % 31)).unwrap();
            }
        }
        assert!(unbroken.save() == copy.save(), "at {} s", unbroken.time());
    }
}

/// A crowd of this size is put in another order in memory as it walks.
#[test]
fn a_large_crowd_keeps_its_order_and_is_restored_whole() {
    let mut unbroken = plaza(3000, 75.0);
    let mut ids: Vec<_> = unbroken.poses().map(|pose| pose.agent).collect();
    for (x, &id) in (0..).zip(&ids) {
        unbroken.gaze_at(id, GazeTarget::Point(at(x.into(), 0.0))).unwrap();
    }
    let errands = |world: &World| -> Vec<_> {
        world.agents().map(|it| (it.id, it.target, it.gaze.target)).collect()
    };
    for _ in 0..4 {
        unbroken.remove_agent(ids.remove(700)).unwrap();
        let (before, mut copy) = (errands(&unbroken), restored(&unbroken.save()));
        for world in [&mut unbroken, &mut copy] {
            (0..37).for_each(|_| world.tick().unwrap());
        }
        assert!(unbroken.save() == copy.save(), "at {} s", unbroken.time());
        assert!(errands(&unbroken) == before);
        assert!(unbroken.poses().map(|pose| pose.agent).eq(ids.iter().copied()));
        assert!(overlap(&unbroken.agents().collect::<Vec<_>>()) <= 0.0);
    }
}

#[test]
fn damaged_data_is_refused_and_the_world_untouched() {
    let (snapshot, mut world) = (busy_town(10).save(), busy_town(5));
    let before = world.save();
    for at in (0..snapshot.len()).step_by(7) {
        let mut flipped = snapshot.clone();
        flipped[at] ^= 0x10;
        assert!(matches!(world.restore(&flipped), Err(Error::Snapshot { .. })), "flipped at {at}");
        assert!(
            matches!(world.restore(&snapshot[..at]), Err(Error::Snapshot { .. })),
            "cut at {at}"
        );
    }
    assert!(world.save() == before);
}

#[test]
fn a_snapshot_from_a_later_release_is_refused_by_name() {
    let mut snapshot = world(0).save();
    snapshot.truncate(snapshot.len() - 8);
    snapshot[8] = 200;
    snapshot.extend(xxh64(&snapshot, 0).to_le_bytes());
    let message = world(0).restore(&snapshot).unwrap_err().to_string();
    assert!(message.contains("format version 200"), "{message}");
}

/// The file is [`busy_town`] of 30, as the first release saved it. It must never be replaced.
#[test]
fn version_1_opens_whole_and_goes_on() {
    let mut world = restored(include_bytes!("version-1.snapshot"));
    assert_eq!(
        (world.ticks(), world.settings().seed, world.settings().detail_distance),
        (60, 7, Some(25.0))
    );
    assert_eq!((world.agent_count(), world.users().count(), world.walls().count()), (39, 1, 3));
    let groups: Vec<_> = world
        .groups()
        .take(2)
        .map(|(_, it)| (it.members.len(), it.dialogue, it.is_walking))
        .collect();
    assert_eq!(
        groups,
        [(4, DialogueStatus::Playing { line: 0 }, false), (3, DialogueStatus::Stopped, true)]
    );
    assert!(world.events().len() > 10);
    let (theatre, _) = world.groups().next().unwrap();
    assert_eq!(world.dialogue(theatre).unwrap().lines[2].audio, "c.wav");

    let guest = world.agents().find(|agent| agent.joining == Some(theatre)).unwrap().id;
    assert_eq!(guest.to_bits(), 0x1000_0000_0000_0026);
    run(&mut world, 30.0);
    assert_eq!(world.agent(guest).unwrap().group, Some(theatre));
}
