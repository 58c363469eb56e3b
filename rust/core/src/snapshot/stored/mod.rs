//! The durable part of a snapshot: what the host said or can observe, in types that outlive the
//! runtime's. Each layer converts its own state to and from them in its `persist.rs`.
//!
//! A struct is a CBOR map from field numbers to values. A reader skips a field that it does not
//! know, and refuses a variant that it does not know. A missing `Option` is `None`, and a missing
//! field marked `default` is zero, false or empty. To keep every old snapshot readable:
//!
//! - Never change or reuse the number, type, unit or meaning of a field or variant.
//! - Make every new field an `Option`, or mark it `default`.
//! - Decode an `Option` that holds an enum, at any depth, with [`strict`].
//! - Never move a `#[default]`.
//!
//! Lengths are metres. Angles are radians, unless a field says degrees.

mod agent;
mod directing;
mod event;
mod level;
mod places;
mod social;
mod steering;

use std::num::NonZeroU64;

use minicbor::decode::Error;
use minicbor::{Decode, Decoder, Encode};

pub(crate) use agent::*;
pub(crate) use directing::*;
pub(crate) use event::*;
pub(crate) use level::*;
pub(crate) use places::*;
pub(crate) use social::*;
pub(crate) use steering::*;

/// A moment, in ticks since the world began.
pub(crate) type Tick = u64;
pub(crate) type Point = [f64; 3];
pub(crate) type Vector = [f32; 2];

/// The bits of an id of any kind.
#[derive(Debug, Clone, Copy, Encode, Decode)]
#[cbor(transparent)]
pub(crate) struct Id(#[n(0)] pub NonZeroU64);

impl Default for Id {
    /// An id of no kind, which names nothing.
    fn default() -> Self {
        Self(NonZeroU64::MIN)
    }
}

/// Decodes an `Option` with an enum anywhere inside it. The derived decoder would take an unknown
/// variant for `None` and so drop the whole field, where the snapshot must be refused.
fn strict<'a, Context, T: Decode<'a, Context>>(
    decoder: &mut Decoder<'a>,
    context: &mut Context,
) -> Result<T, Error> {
    T::decode(decoder, context)
        .map_err(|error| if error.is_unknown_variant() { Error::message(error) } else { error })
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct World {
    #[n(0)] pub settings: Settings,
    #[cbor(n(1), default)] pub now: Tick,
    #[cbor(n(2), default)] pub fixed_step: FixedStep,
    #[cbor(n(3), default)] pub is_scrolling: bool,
    #[cbor(n(4), default)] pub agents: Table<Agent>,
    #[cbor(n(5), default)] pub users: Table<User>,
    #[cbor(n(6), default)] pub walls: Table<Wall>,
    #[cbor(n(7), default)] pub groups: Table<Group>,
    /// The unread events, oldest first.
    #[cbor(n(8), default)] pub events: Vec<Event>,
    #[cbor(n(9), default)] pub ground: Table<Ground>,
    #[cbor(n(10), default)] pub links: Table<Link>,
    #[cbor(n(11), default)] pub zones: Table<Zone>,
    #[cbor(n(12), default)] pub changes: Vec<Change>,
    #[cbor(n(13), default)] pub link_traffic: Vec<LinkTraffic>,
    #[cbor(n(14), default)] pub is_expression_enabled: bool,
    #[cbor(n(15), default)] pub places: Places,
    #[cbor(n(16), default)] pub directing: Directing,
}

/// The objects of one kind, and what decides the ids that are given out next.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Table<T> {
    /// In any order. The writer's memory order keeps neighbours together for the reader.
    #[n(0)] pub items: Vec<(Id, T)>,
    /// The slot and generation of each id that is ready to be given out. The last goes first.
    #[cbor(n(1), default)] pub free: Vec<(u32, u32)>,
    /// The slots that have used up their generations, and are never given out again.
    #[cbor(n(2), default)] pub retired: Vec<u32>,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Settings {
    #[n(0)] pub seed: u64,
    #[n(1)] pub tick_rate: u32,
    #[n(2)] pub model: SteeringModel,
    #[n(3)] pub detail_distance: Option<f32>,
    #[n(4)] pub scrolling_speed: Option<f32>,
    #[n(5)] pub route_budget: Option<u32>,
    #[cbor(n(6), default)] pub passing_side: PassingSide,
    #[n(7)] pub personal_space: Option<f32>,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum PassingSide {
    #[default]
    #[n(0)] Right,
    #[n(1)] Left,
    #[n(2)] Either,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum SteeringModel {
    #[default]
    #[n(0)] Natural,
    #[n(1)] Paper,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct FixedStep {
    /// The sum of the host's frame times, in seconds.
    #[n(0)] pub host_time: f64,
    /// The part of a tick that has passed since the last one ran.
    #[n(1)] pub leftover: f64,
    /// How far behind the last tick the host is shown the world, in ticks.
    #[n(2)] pub lag: f32,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct User {
    #[n(0)] pub position: Point,
    /// In degrees.
    #[n(1)] pub facing: f32,
    #[n(2)] pub velocity: Vector,
    #[n(3)] pub presence: Presence,
    #[n(4)] pub radius: f32,
    #[n(5)] pub eye_height: f32,
    #[n(6)] pub speaking: bool,
    #[n(7)] pub tag: u64,
    #[n(8)] pub estimator: VelocityEstimator,
    /// The agents whose contact with the user has been announced.
    #[cbor(n(9), default)] pub bumped: Vec<Id>,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum Presence {
    #[default]
    #[n(0)] Spectator,
    #[n(1)] BioCrowds,
    #[n(2)] NormalLife,
}

/// The host's latest reports of a body that it moves. Times are in [`FixedStep::host_time`].
#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct VelocityEstimator {
    /// The position from which the next velocity will be derived, and when it was reported.
    #[n(0)] pub sampled: Point,
    #[n(1)] pub sampled_at: f64,
    /// When the latest pose was reported.
    #[n(2)] pub reported_at: f64,
    /// A velocity that the host gave, and that no tick has used yet.
    #[n(3)] pub given: Option<Vector>,
    /// The velocity that the last tick used.
    #[n(4)] pub velocity: Vector,
}
