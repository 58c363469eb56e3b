//! An agent: its body, what it was told, and how far it has got.

use minicbor::{Decode, Encode};

use super::{Gaze, Id, Point, Steering, Tick, Vector};

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Agent {
    #[n(0)] pub body: Body,
    #[cbor(n(1), default)] pub traits: Traits,
    #[cbor(n(2), default)] pub goal: Goal,
    #[cbor(n(3), default)] pub routing: Operator,
    #[cbor(n(4), default)] pub tag: u64,
    #[n(5)] pub intent: Intent,
    #[cbor(n(6), default)] pub progress: Progress,
    #[n(7)] pub steering: Steering,
    #[cbor(n(8), default)] pub gaze: Gaze,
    #[cbor(n(9), default)] pub mingling: Mingling,
    /// Only for an agent that wanders or tires.
    #[n(10)] pub roaming: Option<Box<Roaming>>,
    /// Without it, the goal is order 0.
    #[n(11)] pub orders: Option<OrderLog>,
    #[cbor(n(12), default)] pub posture: Posture,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum Posture {
    #[default]
    #[n(0)] Standing,
    #[n(1)] Seated,
    #[n(2)] Leaning,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct OrderLog {
    /// The number of the latest order.
    #[cbor(n(0), default)] pub last: u32,
    /// Two bits for each order, the latest lowest: 0 done, 1 running, 2 failed, 3 replaced.
    #[cbor(n(1), default)] pub outcomes: u32,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Body {
    #[cbor(n(0), default)] pub mover: Operator,
    /// As of the last tick.
    #[n(1)] pub position: Point,
    #[n(2)] pub facing: f32,
    #[cbor(n(3), default)] pub velocity: Vector,
    /// How far the last tick moved and turned the body. Frames between ticks are drawn from these.
    #[cbor(n(4), default)] pub last_step: [f32; 3],
    #[cbor(n(5), default)] pub last_turn: f32,
}

/// Who moves an agent's body, or finds its routes.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum Operator {
    #[default]
    #[n(0)] Mingle,
    #[n(1)] Host,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Traits {
    #[n(0)] pub radius: Option<f32>,
    #[n(1)] pub speed: Option<f32>,
    #[n(2)] pub extraversion: Option<f32>,
    #[cbor(n(3), default)] pub gender: Gender,
    #[n(4)] pub mass: Option<f32>,
    #[n(5)] pub height: Option<f32>,
    #[cbor(n(6), default)] pub tires: bool,
    #[n(7)] pub max_acceleration: Option<f32>,
    /// In degrees a second.
    #[n(8)] pub max_turn_rate: Option<f32>,
    #[n(9)] pub max_strafe_speed: Option<f32>,
    #[n(10)] pub openness: Option<f32>,
    #[n(11)] pub conscientiousness: Option<f32>,
    #[n(12)] pub agreeableness: Option<f32>,
    #[n(13)] pub neuroticism: Option<f32>,
    #[cbor(n(14), default)] pub priority: i32,
    #[cbor(n(15), default)] pub immovable: bool,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum Gender {
    #[default]
    #[n(0)] Any,
    #[n(1)] Female,
    #[n(2)] Male,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) enum Goal {
    #[default]
    #[n(0)] Stay,
    #[n(1)] GoTo { #[n(0)] to: Point },
    #[n(2)] Exit { #[n(0)] to: Point, #[n(1)] within: f32 },
    #[n(3)] Gather { #[n(0)] at: Point, #[n(1)] radius: f32 },
    #[n(4)] Wander { #[n(0)] area: Area },
    #[n(5)] Mingle { #[n(0)] area: Area },
    /// The facing is in degrees.
    #[n(6)] Approach { #[n(0)] to: Point, #[n(1)] facing: Option<f32>, #[n(2)] within: f32 },
    #[n(7)] Use { #[n(0)] place: Id },
    #[n(8)] UseAny { #[n(0)] kind: u64 },
    #[n(9)] Follow { #[n(0)] target: Leader, #[n(1)] distance: f32 },
    #[n(10)] Flee { #[n(0)] from: Point, #[n(1)] distance: f32 },
    /// Only a source has this goal. An agent has the goal of its step.
    #[n(11)] Routine { #[n(0)] routine: Id },
}

#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) enum Leader {
    #[n(0)] Agent(#[n(0)] Id),
    #[n(1)] User(#[n(0)] Id),
}

#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) enum Area {
    #[n(0)] Box { #[n(0)] min: [f64; 2], #[n(1)] max: [f64; 2] },
    #[n(1)] Ring { #[n(0)] centre: [f64; 2], #[n(1)] inner: f32, #[n(2)] outer: f32 },
}

impl Default for Area {
    /// An area of no size, which loading refuses.
    fn default() -> Self {
        Self::Box { min: [0.0; 2], max: [0.0; 2] }
    }
}

/// Where the agent is heading just now: its goal, its slot, or the end of a stroll. A host's route
/// can have moved the target, so it cannot be worked out again.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Intent {
    #[cbor(n(0), default)] pub aim: Aim,
    #[n(1)] pub target: Point,
    /// The facing to take on arrival.
    #[n(2)] pub face: Option<f32>,
    /// The share of its preferred speed at which the agent walks.
    #[n(3)] pub pace: f32,
}

/// What reaching the target means.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) enum Aim {
    #[default]
    #[n(0)] Halt,
    #[n(1)] Stand { #[n(0)] claim: Claim },
    #[n(2)] Pass { #[n(0)] within: f32 },
    #[n(3)] Gather { #[n(0)] radius: f32 },
    #[n(4)] Follow { #[n(0)] velocity: Vector },
    #[n(5)] Pin,
}

#[derive(Debug, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum Claim {
    #[n(0)] Loitering,
    #[n(1)] Goal,
    #[n(2)] Slot,
}

/// `Arrived` and `Stuck` have been announced, and so must not be announced again.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) enum Progress {
    /// Steering has not yet seen the intent.
    #[default]
    #[n(0)] New,
    #[n(1)] Underway,
    #[n(2)] Arrived,
    #[n(3)] Stuck(#[n(0)] StuckReason),
}

#[derive(Debug, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum StuckReason {
    #[n(0)] NoRoute,
    #[n(1)] OtherFloor,
    #[n(2)] GoalTaken,
    #[n(3)] Crowded,
    #[n(4)] Blocked,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Mingling {
    /// When a mingler next leaves its company or looks for some.
    #[n(0)] pub decides_at: Tick,
    /// The group that the agent last left, which may have ended since.
    #[n(1)] pub last_group: Option<Id>,
    /// The height at which the mingler first stood in its area.
    #[n(2)] pub home: Option<f32>,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Roaming {
    /// The seconds of walking that the agent has left before it rests.
    #[cbor(n(0), default)] pub stamina: f32,
    /// When the present rest began, and when it ends at the latest.
    #[n(1)] pub rest: Option<(Tick, Tick)>,
    /// When the pause after a knock ends, and the direction of the other agent.
    #[n(2)] pub knock: Option<(Tick, Vector)>,
    /// The agent keeps its direction until then.
    #[cbor(n(3), default)] pub committed_until: Tick,
    /// The height at which the wanderer first stood in its area.
    #[n(4)] pub home: Option<f32>,
}
