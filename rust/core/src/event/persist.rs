//! Converts events to and from their stored form.

use super::{Event, EventKind, JoinFailure, UseFailure};
use crate::base::persist::{Persist, persist_enum, persist_struct};

persist_struct!(Event => Event {
    time, kind, agent_tag, user_tag, group_tag, link_tag, place_tag, source_tag,
});
persist_enum!(UseFailure => UseFailure { Unreachable, Blocked, PlaceRemoved });
persist_enum!(JoinFailure => JoinFailure { Full, Unreachable, GroupRemoved, TooWide });
persist_enum!(EventKind => EventKind {
    UserState { group, user, state },
    Joined { group, agent },
    Left { group, agent },
    JoinFailed { group, agent, reason },
    LineStarted { group, agent, line },
    LineFinished { group, agent, line },
    LineInterrupted { group, agent, line },
    DialogueFinished { group },
    Preload { group, file },
    Arrived { agent },
    Exited { agent },
    Stuck { agent, reason },
    RouteWanted { agent, to },
    GroupFormed { group },
    GroupEnded { group },
    GroupArrived { group },
    GroupStuck { group, reason },
    NobodySpawned { group },
    LinkEntered { agent, link, to },
    LinkLeft { agent, link },
    DialoguePaused { group, line },
    DialogueResumed { group, line },
    TurnStarted { group, agent },
    TurnEnded { group, agent },
    Bumped { agent, user },
    Queued { agent, place, ahead },
    SlotTaken { agent, place, slot },
    SlotLeft { agent, place, slot },
    UseFailed { agent, place, reason },
    Entered { agent, source },
    LeaderLost { agent },
});
