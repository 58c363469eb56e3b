//! Reactions, followers, routines and sources.

use minicbor::{Decode, Encode};

use super::{Area, Goal, Id, Leader, Operator, Point, Table, Tick, TimeRange, Traits, Vector};

/// Each list of pairs but the followers' is by agent.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Directing {
    #[cbor(n(0), default)] pub reactions: Vec<(Id, Reaction)>,
    #[cbor(n(1), default)] pub followers: Vec<(Leader, Vec<Follower>)>,
    #[cbor(n(2), default)] pub routines: Table<Routine>,
    #[cbor(n(3), default)] pub cursors: Vec<(Id, RoutineCursor)>,
    #[cbor(n(4), default)] pub sources: Table<Source>,
    /// The source that added the agent.
    #[cbor(n(5), default)] pub origins: Vec<(Id, Id)>,
    /// When the agent's arrival is announced, if it has not turned by then.
    #[cbor(n(6), default)] pub arrivals: Vec<(Id, Tick)>,
}

#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Reaction {
    /// The stimulus that the agent responds to, and when it stops.
    #[cbor(n(0), decode_with = "super::strict")] pub present: Option<(Stimulus, Tick)>,
    /// A stimulus that the agent has yet to notice, and when it will.
    #[cbor(n(1), decode_with = "super::strict")] pub pending: Option<(Stimulus, Tick)>,
    #[n(2)] pub post: Option<Post>,
}

#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Stimulus {
    #[n(0)] pub at: Point,
    #[n(1)] pub radius: f32,
    #[n(2)] pub response: Response,
    #[n(3)] pub seconds: f32,
    /// The user whose speech it is.
    #[n(4)] pub speaker: Option<Id>,
}

#[derive(Debug, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum Response {
    #[n(0)] Look,
    #[n(1)] Face,
    #[n(2)] Flee,
}

/// Where an agent was at rest before it was disturbed.
#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Post {
    #[n(0)] pub position: Point,
    #[n(1)] pub facing: f32,
}

#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Follower {
    #[n(0)] pub agent: Id,
    #[cbor(n(1), default)] pub is_in_party: bool,
    /// Ahead of the leader, and to its left.
    #[cbor(n(2), default)] pub station: Vector,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Routine {
    #[n(0)] pub steps: Vec<RoutineStep>,
    #[cbor(n(1), default)] pub looped: bool,
    #[cbor(n(2), default)] pub tag: u64,
}

#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct RoutineStep {
    #[n(0)] pub goal: Goal,
    #[n(1)] pub seconds: Option<TimeRange>,
}

#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct RoutineCursor {
    #[n(0)] pub routine: Id,
    #[n(1)] pub step: u32,
    /// When the step ends, once that is known.
    #[n(2)] pub until: Option<Tick>,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Source {
    #[n(0)] pub def: SourceDef,
    #[cbor(n(1), default)] pub added: u64,
    /// The time at which the next party is due, in seconds since the world began.
    #[n(2)] pub due: f64,
    #[n(3)] pub next_size: u32,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct SourceDef {
    #[n(0)] pub area: Area,
    #[n(1)] pub floor_height: f64,
    /// Agents a second.
    #[n(2)] pub rate: f32,
    /// In seconds since the world began.
    #[n(3)] pub until: Option<f64>,
    #[n(4)] pub most: Option<u32>,
    #[cbor(n(5), default)] pub traits: Traits,
    #[cbor(n(6), decode_with = "super::strict")] pub varied_to: Option<Traits>,
    #[cbor(n(7), default)] pub party: Vec<u32>,
    #[cbor(n(8), default)] pub goal: Goal,
    #[cbor(n(9), default)] pub control: Operator,
    #[cbor(n(10), default)] pub routing: Operator,
    #[cbor(n(11), default)] pub tag: u64,
}
