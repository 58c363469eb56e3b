//! The level as the host built it, and the traffic on its links.

use minicbor::{Decode, Encode};

use super::{Id, Point, Tick};

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Wall {
    #[n(0)] pub kind: WallKind,
    #[n(1)] pub points: Vec<Point>,
    #[cbor(n(2), default)] pub is_open: bool,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum WallKind {
    #[default]
    #[n(0)] Solid,
    #[n(1)] Fence,
    #[n(2)] Unwalkable,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Ground {
    #[n(0)] pub vertices: Vec<Point>,
    #[n(1)] pub polygons: Vec<Vec<u32>>,
    #[n(2)] pub inset: f32,
    #[n(3)] pub headroom: f32,
    #[n(4)] pub occluders: Vec<[Point; 3]>,
    #[n(5)] pub tag: u64,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Link {
    #[n(0)] pub from: Point,
    #[n(1)] pub to: Point,
    #[n(2)] pub one_way: bool,
    #[n(3)] pub seconds: Option<f32>,
    #[n(4)] pub tag: u64,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Zone {
    #[n(0)] pub outline: Vec<Point>,
    #[n(1)] pub cost: f32,
    /// In degrees.
    #[n(2)] pub direction: Option<f32>,
    #[n(3)] pub tag: u64,
}

/// A box along the axes.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Bounds {
    #[n(0)] pub min: Point,
    #[n(1)] pub max: Point,
}

/// A change to the level that agents and groups have not yet been told of.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Change {
    #[n(0)] pub bounds: Bounds,
    /// Whether it may have made a route possible, and whether impossible.
    #[n(1)] pub opens: bool,
    #[n(2)] pub closes: bool,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct LinkWay {
    #[n(0)] pub link: Id,
    #[n(1)] pub is_reversed: bool,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct LinkStep {
    /// The index of the waypoint at which the link is entered.
    #[n(0)] pub entry: u32,
    #[n(1)] pub way: LinkWay,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct LinkTraffic {
    #[n(0)] pub link: Id,
    #[n(1)] pub crossing: Option<Crossing>,
    /// The agents that wait, first come first.
    #[n(2)] pub waiting: Vec<Id>,
}

/// An agent on a link. Its spot is the exit.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Crossing {
    #[n(0)] pub agent: Id,
    #[n(1)] pub since: Tick,
    #[n(2)] pub entered_at: Point,
}
