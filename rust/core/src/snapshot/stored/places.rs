//! Places, and the agents' visits to them. Each slot's holder and each queue follow from the visits.

use minicbor::{Decode, Encode};

use super::{Id, Point, Posture, Table, Tick};

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Places {
    #[cbor(n(0), default)] pub all: Table<Place>,
    /// By agent.
    #[cbor(n(1), default)] pub visits: Vec<(Id, Visit)>,
    /// By agent.
    #[cbor(n(2), default)] pub dismounts: Vec<(Id, Dismount)>,
    #[cbor(n(3), default)] pub next_ticket: u64,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Place {
    #[n(0)] pub def: PlaceDef,
    /// The slots as they were laid out on the level, which may have changed since.
    #[n(1)] pub slots: Vec<SlotDef>,
    #[n(2)] pub group: Option<Id>,
    /// The passers-by who have had their chance to stop, sorted by id, and when each was last near.
    #[cbor(n(3), default)] pub passers: Vec<(Id, Tick)>,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct PlaceDef {
    #[cbor(n(0), default)] pub kind: u64,
    #[cbor(n(1), default)] pub slots: Vec<SlotDef>,
    #[n(2)] pub audience: Option<Audience>,
    #[n(3)] pub seconds: Option<TimeRange>,
    #[cbor(n(4), default)] pub queue: Vec<Point>,
    #[cbor(n(5), default)] pub converses: bool,
    #[cbor(n(6), default)] pub attracts: f32,
    #[cbor(n(7), default)] pub tag: u64,
}

#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct SlotDef {
    #[n(0)] pub at: Point,
    /// In degrees.
    #[n(1)] pub facing: f32,
    #[cbor(n(2), default)] pub posture: Posture,
}

/// Its angles are degrees.
#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Audience {
    #[n(0)] pub at: Point,
    #[n(1)] pub facing: f32,
    #[n(2)] pub radius: f32,
    #[n(3)] pub arc: f32,
    #[n(4)] pub rows: u32,
}

/// In seconds.
#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct TimeRange {
    #[n(0)] pub low: f32,
    #[n(1)] pub high: f32,
}

#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Visit {
    #[n(0)] pub purpose: VisitPurpose,
    #[n(1)] pub stage: VisitStage,
    /// Of those who wait for one place or kind, the lowest is served first.
    #[n(2)] pub ticket: u64,
    /// The size of the agent's party.
    #[n(3)] pub heads: u32,
    /// When the agent was last not stuck.
    #[n(4)] pub unhindered_at: Tick,
    /// The places that the agent has failed to use.
    #[n(5)] pub tried: [Option<Id>; 4],
    /// Whether the agent has its slot, but still walks beside the leader of its party.
    #[cbor(n(6), default)] pub is_escorting: bool,
}

#[derive(Debug, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum VisitPurpose {
    #[n(0)] Goal,
    #[n(1)] Attraction,
    #[n(2)] Company,
}

#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) enum VisitStage {
    #[n(0)] Seeking { #[n(0)] kind: u64 },
    #[n(1)] Heading { #[n(0)] place: Id },
    /// The agent stands this many metres behind the head of the line.
    #[n(2)] Waiting { #[n(0)] place: Id, #[n(1)] metres: f32 },
    #[n(3)] Approaching { #[n(0)] place: Id, #[n(1)] slot: u32, #[n(2)] entry: Point },
    #[n(4)] Using { #[n(0)] place: Id, #[n(1)] slot: u32, #[n(2)] entry: Point, #[n(3)] until: Option<Tick> },
}

/// An agent's slide from a seat back to walkable ground.
#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Dismount {
    #[n(0)] pub place: Id,
    #[n(1)] pub slot: u32,
    #[n(2)] pub exit: Point,
    #[n(3)] pub deadline: Tick,
}
