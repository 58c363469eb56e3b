//! Holds the records of the core's events to the stored list of released names.

use mingle::glam::DVec3;
use mingle::{
    Event, EventKind, GroupDef, JoinFailure, LinkDef, PlaceId, SourceId, SpawnDef, StuckReason,
    UseFailure, UserDef, UserState, World, WorldDef,
};
use mingle_compatibility::{assert_every_field_differs, assert_keeps_list, json_fields};

use super::{Cast, Record};
use crate::roster::Roster;

/// An event of every kind, with every state and reason.
fn every_event() -> Vec<Event> {
    let mut world = World::new(&WorldDef::default()).unwrap();
    let (group, members) = world.spawn_group(&GroupDef::default(), &SpawnDef::of(2)).unwrap();
    let (agent, user, line) = (members[0].agent, world.add_user(&UserDef::default()).unwrap(), 0);
    let link = world.add_link(&LinkDef::new(DVec3::ZERO, DVec3::X)).unwrap();
    let (place, source) = (PlaceId::from_bits(1).unwrap(), SourceId::from_bits(1).unwrap());
    let mut kinds = vec![
        EventKind::Queued { agent, place, ahead: 0 },
        EventKind::SlotTaken { agent, place, slot: 0 },
        EventKind::SlotLeft { agent, place, slot: 0 },
        EventKind::Entered { agent, source },
        EventKind::LeaderLost { agent },
        EventKind::Joined { group, agent },
        EventKind::Left { group, agent },
        EventKind::LineStarted { group, agent, line },
        EventKind::LineFinished { group, agent, line },
        EventKind::LineInterrupted { group, agent, line },
        EventKind::DialogueFinished { group },
        EventKind::DialoguePaused { group, line },
        EventKind::DialogueResumed { group, line },
        EventKind::TurnStarted { group, agent },
        EventKind::TurnEnded { group, agent },
        EventKind::Bumped { agent, user },
        EventKind::Preload { group, file: "hello.wav".into() },
        EventKind::Arrived { agent },
        EventKind::Exited { agent },
        EventKind::RouteWanted { agent, to: DVec3::ZERO },
        EventKind::LinkEntered { agent, link, to: DVec3::X },
        EventKind::LinkLeft { agent, link },
        EventKind::GroupFormed { group },
        EventKind::GroupEnded { group },
        EventKind::GroupArrived { group },
        EventKind::NobodySpawned { group },
    ];
    for state in [UserState::Idle, UserState::Gazing, UserState::InGroup, UserState::Leaving] {
        kinds.push(EventKind::UserState { group, user, state });
    }
    for reason in [UseFailure::Unreachable, UseFailure::Blocked, UseFailure::PlaceRemoved] {
        kinds.push(EventKind::UseFailed { agent, place, reason });
    }
    use JoinFailure::*;
    for reason in [Full, Unreachable, GroupRemoved, TooWide] {
        kinds.push(EventKind::JoinFailed { group, agent, reason });
    }
    use StuckReason::*;
    for reason in [NoRoute, OtherFloor, GoalTaken, Crowded, Blocked] {
        kinds.extend([EventKind::Stuck { agent, reason }, EventKind::GroupStuck { group, reason }]);
    }
    // Only the core can make an `Event`, so each is a copy of a real one.
    let real = world.drain_events().next().unwrap();
    let with_kind = |kind| {
        let mut event = real.clone();
        event.kind = kind;
        event
    };
    kinds.into_iter().map(with_kind).collect()
}

#[test]
fn records_keep_their_released_names() {
    let (mut cast, mut names) = (Cast::new(Roster::default()), Vec::new());
    for event in every_event() {
        let record = Record::of(event, &mut cast).unwrap();
        names.extend(json_fields(record.event, &serde_json::to_value(&record).unwrap()));
        names.extend(record.state.map(|state| format!("{} state = {state}", record.event)));
        names.extend(record.reason.map(|reason| format!("{} reason = {reason}", record.event)));
    }
    assert_keeps_list("events", names);
}

/// A record carries an event's time and its kind, and has names in place of tags. Any further field needs a place in it too.
#[test]
fn an_event_has_no_field_that_its_record_omits() {
    let mut events = every_event();
    events[1].time += 1.0;
    let tags = ["agent_tag", "user_tag", "group_tag", "link_tag", "place_tag", "source_tag"];
    assert_every_field_differs(&events[0], &events[1], &tags);
}
