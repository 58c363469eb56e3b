//! Unread events. Their ids may name objects that have been removed.

use minicbor::{Decode, Encode};

use super::{Id, Point, StuckReason, UserState};

#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Event {
    /// In seconds since the world began.
    #[n(0)] pub time: f64,
    #[n(1)] pub kind: EventKind,
    #[cbor(n(2), default)] pub agent_tag: u64,
    #[cbor(n(3), default)] pub user_tag: u64,
    #[cbor(n(4), default)] pub group_tag: u64,
    #[cbor(n(5), default)] pub link_tag: u64,
    #[cbor(n(6), default)] pub place_tag: u64,
    #[cbor(n(7), default)] pub source_tag: u64,
}

#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) enum EventKind {
    #[n(0)] UserState { #[n(0)] group: Id, #[n(1)] user: Id, #[n(2)] state: UserState },
    #[n(1)] Joined { #[n(0)] group: Id, #[n(1)] agent: Id },
    #[n(2)] Left { #[n(0)] group: Id, #[n(1)] agent: Id },
    #[n(3)] JoinFailed { #[n(0)] group: Id, #[n(1)] agent: Id, #[n(2)] reason: JoinFailure },
    #[n(4)] LineStarted { #[n(0)] group: Id, #[n(1)] agent: Id, #[n(2)] line: u32 },
    #[n(5)] LineFinished { #[n(0)] group: Id, #[n(1)] agent: Id, #[n(2)] line: u32 },
    #[n(6)] LineInterrupted { #[n(0)] group: Id, #[n(1)] agent: Id, #[n(2)] line: u32 },
    #[n(7)] DialogueFinished { #[n(0)] group: Id },
    #[n(8)] Preload { #[n(0)] group: Id, #[n(1)] file: String },
    #[n(9)] Arrived { #[n(0)] agent: Id },
    #[n(10)] Exited { #[n(0)] agent: Id },
    #[n(11)] Stuck { #[n(0)] agent: Id, #[n(1)] reason: StuckReason },
    #[n(12)] RouteWanted { #[n(0)] agent: Id, #[n(1)] to: Point },
    #[n(13)] GroupFormed { #[n(0)] group: Id },
    #[n(14)] GroupEnded { #[n(0)] group: Id },
    #[n(15)] GroupArrived { #[n(0)] group: Id },
    #[n(16)] GroupStuck { #[n(0)] group: Id, #[n(1)] reason: StuckReason },
    #[n(17)] NobodySpawned { #[n(0)] group: Id },
    #[n(18)] LinkEntered { #[n(0)] agent: Id, #[n(1)] link: Id, #[n(2)] to: Point },
    #[n(19)] LinkLeft { #[n(0)] agent: Id, #[n(1)] link: Id },
    #[n(20)] DialoguePaused { #[n(0)] group: Id, #[n(1)] line: u32 },
    #[n(21)] DialogueResumed { #[n(0)] group: Id, #[n(1)] line: u32 },
    #[n(22)] TurnStarted { #[n(0)] group: Id, #[n(1)] agent: Id },
    #[n(23)] TurnEnded { #[n(0)] group: Id, #[n(1)] agent: Id },
    #[n(24)] Bumped { #[n(0)] agent: Id, #[n(1)] user: Id },
    #[n(30)] Queued { #[n(0)] agent: Id, #[n(1)] place: Id, #[n(2)] ahead: u32 },
    #[n(31)] SlotTaken { #[n(0)] agent: Id, #[n(1)] place: Id, #[n(2)] slot: u32 },
    #[n(32)] SlotLeft { #[n(0)] agent: Id, #[n(1)] place: Id, #[n(2)] slot: u32 },
    #[n(33)] UseFailed { #[n(0)] agent: Id, #[n(1)] place: Id, #[n(2)] reason: UseFailure },
    #[n(34)] Entered { #[n(0)] agent: Id, #[n(1)] source: Id },
    #[n(35)] LeaderLost { #[n(0)] agent: Id },
}

#[derive(Debug, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum UseFailure {
    #[n(0)] Unreachable,
    #[n(1)] Blocked,
    #[n(2)] PlaceRemoved,
}

#[derive(Debug, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum JoinFailure {
    #[n(0)] Full,
    #[n(1)] Unreachable,
    #[n(2)] GroupRemoved,
    #[n(3)] TooWide,
}

impl Event {
    /// An event whose subjects have no tags.
    pub(crate) fn untagged(time: f64, kind: EventKind) -> Self {
        let (agent_tag, user_tag, group_tag, link_tag, place_tag, source_tag) = Default::default();
        Self { time, kind, agent_tag, user_tag, group_tag, link_tag, place_tag, source_tag }
    }
}
