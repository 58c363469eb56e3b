//! Snapshots that earlier code wrote, each beside the facts that the same code read from the saved
//! world. Neither file of a pair is ever replaced.
//!
//! | Name | Holds |
//! |---|---|
//! | `errands` | Every kind of goal with a target, every reason to be stuck, and every steering mode |
//! | `routes` | Every source of a route, a refused route, and a body that the host drives |
//! | `groups` | Every state of a dialogue and a user, joiners, a walk toward stairs, and gaze orders |
//! | `party` | Minglers and wanderers, with level of detail |
//! | `edge` | The paper's model, scrolling, bodies beyond the coordinate limit, and stale ids |
//!
//! A test in the core's `snapshot/v1` proves that the version 1 files hold every enum variant. Each
//! version 2 file is the durable part of the same world. `v2-inn` is the scene `version-1-inn.ron` after
//! 12 s, as release 0.1.1 saved it: a level, places in use, routines, a source and reactions.

use std::fs;
use std::path::Path;

use mingle::{AgentState, AgentStatus, EventKind};

use super::{added_facts, facts, restored};
use crate::snapshot_parts::durable_only;
use crate::support::run;

pub(super) const NAMES: [&str; 5] = ["edge", "errands", "groups", "party", "routes"];

pub(super) fn read(file: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/promises/snapshots");
    fs::read(folder.join(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
}

/// Checks a snapshot against the facts of the stored world of this name.
pub(super) fn assert_holds(name: &str, snapshot: &[u8]) {
    let expected = String::from_utf8(read(&format!("v1-{name}.txt"))).unwrap();
    let expected: Vec<_> = expected.lines().collect();
    facts::assert_same(name, &expected, &facts::all(restored(snapshot)));
}

#[test]
fn version_1_files_give_every_expected_value() {
    for name in NAMES {
        assert_holds(name, &read(&format!("v1-{name}.snapshot")));
    }
}

#[test]
fn version_2_files_give_every_expected_value() {
    for name in NAMES {
        assert_holds(name, &read(&format!("v2-{name}.snapshot")));
    }
}

/// The version 1 reader knows no field numbers, so this notices a renumbered field or variant even
/// if no getter shows it.
#[test]
fn field_numbers_keep_their_meaning() {
    for name in NAMES {
        let [old, new] = [1, 2].map(|version| read(&format!("v{version}-{name}.snapshot")));
        assert!(restored(&old).save() == restored(&new).save(), "{name}");
    }
}

/// What happens within 70 seconds of restoring a version 1 file. Each event is given as its name and
/// the slot of the agent or group that it is about.
fn sequel(name: &str) -> Vec<String> {
    let mut world = restored(&read(&format!("v1-{name}.snapshot")));
    world.drain_events().for_each(drop);
    let describe = |kind| match kind {
        EventKind::Arrived { agent } => Some(("arrived", agent.to_bits())),
        EventKind::Exited { agent } => Some(("exited", agent.to_bits())),
        EventKind::Stuck { agent, .. } => Some(("stuck", agent.to_bits())),
        EventKind::Joined { agent, .. } => Some(("joined", agent.to_bits())),
        EventKind::JoinFailed { agent, .. } => Some(("join failed", agent.to_bits())),
        EventKind::GroupArrived { group } => Some(("group arrived", group.to_bits())),
        EventKind::GroupStuck { group, .. } => Some(("group stuck", group.to_bits())),
        _ => None,
    };
    let events = run(&mut world, 70.0).kinds().into_iter().filter_map(describe);
    let mut events: Vec<_> = events.map(|(name, id)| format!("{name} {}", id as u32)).collect();
    events.sort();
    events
}

/// The lists are those of the release that saved the files. In `errands`, five agents have been
/// announced as stuck and stay so. In `edge`, the wall round agent 3 has just been removed.
/// In `routes`, the host no longer drives agent 5.
#[test]
fn version_1_files_go_on_with_no_event_repeated_or_lost() {
    assert_eq!(sequel("errands"), ["arrived 12", "arrived 15", "arrived 7", "exited 8"]);
    assert_eq!(sequel("edge"), ["arrived 3", "group arrived 2"]);
    assert_eq!(sequel("groups"), ["group arrived 4", "joined 46"]);
    let arrivals = ["arrived 0", "arrived 2", "arrived 3", "arrived 4", "arrived 6"];
    assert_eq!(sequel("routes"), [&arrivals[..], &["stuck 5"]].concat());
}

#[test]
fn the_inn_gives_every_expected_value() {
    let world = restored(&durable_only(&read("v2-inn.snapshot")));
    let expected = String::from_utf8(read("v2-inn.txt")).unwrap();
    let found = [facts::readable(&world), added_facts::of_release_0_1_1(&world)].concat();
    facts::assert_same("inn", &expected.lines().collect::<Vec<_>>(), &found);
}

#[test]
fn the_inn_serves_its_queue_in_order_and_ends_its_reactions_and_its_crossing() {
    let mut world = restored(&durable_only(&read("v2-inn.snapshot")));
    world.drain_events().for_each(drop);
    let (bar, state) = world.places().next().unwrap();
    let queue = state.waiting.to_vec();
    let is_held = |it: AgentState| matches!(it.status, AgentStatus::Reacting | AgentStatus::OnLink);
    assert_eq!((queue.len(), world.agents().filter(|&it| is_held(it)).count()), (2, 3));
    // The ladder has no set time, so its host ends the climb.
    let climber = world.agents().find(|it| it.status == AgentStatus::OnLink).unwrap().id;
    world.finish_link(climber).unwrap();
    let served = run(&mut world, 40.0).kinds().into_iter().filter_map(|kind| match kind {
        EventKind::SlotTaken { agent, place, .. } if place == bar => Some(agent),
        _ => None,
    });
    assert_eq!(served.filter(|it| queue.contains(it)).collect::<Vec<_>>(), queue);
    assert!(!world.agents().any(is_held));
}
