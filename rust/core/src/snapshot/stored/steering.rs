//! What steering must remember so that an agent carries on, and asks the host nothing twice.
//! Perception, avoidance and scheduling are worked out again on the first tick.

use minicbor::{Decode, Encode};

use super::{Bounds, LinkStep, Point, StuckReason, Tick, Vector, VelocityEstimator};

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Steering {
    #[cbor(n(0), default)] pub motion: Motion,
    /// The spot that the agent walks to or stands on. A wall or another agent can have moved it off
    /// the intent's target.
    #[n(1)] pub spot: Point,
    /// Why the agent has stopped heading for the intent's target.
    #[cbor(n(2), decode_with = "super::strict")] pub parked: Option<Parked>,
    #[cbor(n(3), default)] pub route: Route,
    /// Whether the level or the agent's radius have changed since it checked its route and spot.
    #[cbor(n(4), default)] pub must_recheck: bool,
    /// When the agent stops standing aside, stops waiting for the host's route, or asks again for
    /// a route that was refused.
    #[cbor(n(5), default)] pub deadline: Tick,
    /// How far the last step turned the wanted facing.
    #[cbor(n(6), default)] pub turn: f32,
    /// The least distance that the agent has had left to walk. A stuck agent must beat it to count
    /// as moving again.
    #[n(7)] pub best_remaining: Option<f32>,
    /// Only for a body that the host moves.
    #[n(8)] pub hosted: Option<Box<Hosted>>,
    /// Without it, the activity is worked out from the motion.
    #[cbor(n(9), decode_with = "super::strict")] pub activity: Option<Activity>,
}

#[derive(Debug, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum Activity {
    #[n(0)] Standing,
    #[n(1)] Walking,
    #[n(2)] Turning,
    #[n(3)] LookingAround,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) enum Motion {
    /// Standing still on its spot.
    #[default]
    #[n(0)] Still,
    /// Walking to its spot.
    #[n(1)] Travelling,
    /// Slowing to a stop, which will become its spot.
    #[n(2)] Halting,
    /// Standing this far off its spot, to let somebody pass.
    #[n(3)] Yielding { #[n(0)] aside: Vector },
    /// On its spot, but still turning or parting from another body.
    #[n(4)] Settling,
    /// Crossing a link, whose exit is its spot.
    #[n(5)] OnLink,
}

#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) enum Parked {
    /// The agent is as near as it likes, or has given its spot up for good.
    #[n(0)] Content,
    #[n(1)] Stuck(#[n(0)] StuckReason),
    #[n(2)] RefusedByHost,
    #[n(3)] AwaitingLink,
    #[n(4)] AwaitingPassage,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Route {
    #[cbor(n(0), default)] pub source: RouteSource,
    /// The waypoints that are yet to be passed.
    #[cbor(n(1), default)] pub waypoints: Vec<Point>,
    /// On a host's route, the waypoint that was passed last. It tells when the next is overshot.
    #[n(2)] pub passed: Option<Point>,
    /// The first link ahead.
    #[n(3)] pub link: Option<LinkStep>,
    /// Set if there is no way to the target. Only a change within these bounds can open one.
    #[n(4)] pub dead_end: Option<Bounds>,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) enum RouteSource {
    /// The agent needs no waypoints.
    #[default]
    #[n(0)] Straight,
    /// Neither the host nor the planner has been asked yet.
    #[n(1)] Unchecked,
    /// `RouteWanted` has been announced, and not answered.
    #[n(2)] AskedOfHost,
    /// The planner has been asked. The agent walks on meanwhile if the way ahead is open.
    #[n(3)] Queued { #[n(0)] is_open: bool },
    #[n(4)] Own,
    #[n(5)] Host,
}

/// What Mingle and the host last told each other about a body that the host moves.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Hosted {
    #[n(0)] pub wanted_velocity: Vector,
    #[n(1)] pub wanted_facing: f32,
    #[n(2)] pub estimator: VelocityEstimator,
}
