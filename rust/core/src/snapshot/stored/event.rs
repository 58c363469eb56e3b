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
