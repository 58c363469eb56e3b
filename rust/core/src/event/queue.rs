//! The queue of unread events, which gives each event its subjects' tags.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::{Event, EventKind};
use crate::base::clock::Clock;
use crate::base::ids::{AgentId, GroupId, Id, LinkId, PlaceId, SourceId, UserId};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Events {
    pub unread: VecDeque<Event>,
    /// The id and tag of each slot's latest item, unless that tag is 0. Many events are about an item
    /// that has just been removed, so an entry stays until its slot is used again.
    tags: BTreeMap<u64, (u64, u64)>,
}

impl Events {
    /// Remembers the tag of an item that has just been added.
    pub(crate) fn note_tag(&mut self, id: impl Id, tag: u64) {
        if tag != 0 {
            self.tags.insert(key_of(id), (id.bits(), tag));
        }
    }

    pub(crate) fn push(&mut self, clock: Clock, kind: EventKind) {
        let Subjects { agent, user, group, link, place, source } = Subjects::of(&kind);
        self.unread.push_back(Event {
            time: clock.seconds(),
            kind,
            agent_tag: self.tag_of(agent),
            user_tag: self.tag_of(user),
            group_tag: self.tag_of(group),
            link_tag: self.tag_of(link),
            place_tag: self.tag_of(place),
            source_tag: self.tag_of(source),
        });
    }

    fn tag_of(&self, id: Option<impl Id>) -> u64 {
        let entry = id.and_then(|id| self.tags.get(&key_of(id)).filter(|it| it.0 == id.bits()));
        entry.map_or(0, |&(_, tag)| tag)
    }
}

/// An id's kind and slot, without its generation.
fn key_of<K: Id>(id: K) -> u64 {
    K::new(id.slot(), 0).bits()
}

#[derive(Default)]
struct Subjects {
    agent: Option<AgentId>,
    user: Option<UserId>,
    group: Option<GroupId>,
    link: Option<LinkId>,
    place: Option<PlaceId>,
    source: Option<SourceId>,
}

impl Subjects {
    fn of(kind: &EventKind) -> Self {
        use EventKind::*;
        let of_agent = |agent| Self { agent: Some(agent), ..Self::default() };
        let of_group = |group| Self { group: Some(group), ..Self::default() };
        match *kind {
            UserState { group, user, .. } => Self { user: Some(user), ..of_group(group) },
            Joined { group, agent }
            | Left { group, agent }
            | JoinFailed { group, agent, .. }
            | LineStarted { group, agent, .. }
            | LineFinished { group, agent, .. }
            | LineInterrupted { group, agent, .. }
            | TurnStarted { group, agent }
            | TurnEnded { group, agent } => Self { agent: Some(agent), ..of_group(group) },
            DialogueFinished { group }
            | DialoguePaused { group, .. }
            | DialogueResumed { group, .. }
            | Preload { group, .. }
            | GroupFormed { group }
            | GroupEnded { group }
            | GroupArrived { group }
            | GroupStuck { group, .. }
            | NobodySpawned { group } => of_group(group),
            Arrived { agent }
            | Exited { agent }
            | Stuck { agent, .. }
            | RouteWanted { agent, .. }
            | LeaderLost { agent } => of_agent(agent),
            LinkEntered { agent, link, .. } | LinkLeft { agent, link } => {
                Self { link: Some(link), ..of_agent(agent) }
            }
            Queued { agent, place, .. }
            | SlotTaken { agent, place, .. }
            | SlotLeft { agent, place, .. }
            | UseFailed { agent, place, .. } => Self { place: Some(place), ..of_agent(agent) },
            Bumped { agent, user } => Self { user: Some(user), ..of_agent(agent) },
            Entered { agent, source } => Self { source: Some(source), ..of_agent(agent) },
        }
    }
}
