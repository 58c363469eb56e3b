//! The contract between the layers: an agent's owner states an [`Intent`], and steering
//! answers with [`Progress`].

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::goal::{Goal, Leader};
use crate::base::ids::Id;
use crate::base::math::from_degrees;
use crate::base::validate;

/// A goal's `within` of less than this many metres means the point itself.
const LEAST_REACH: f32 = 0.05;

/// What reaching the target means.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Aim {
    /// Stop as soon as is natural, and stand there.
    Halt,
    /// Stand on the target. Whoever has a weaker claim to the spot gives it up.
    Stand { claim: Claim },
    /// Get within this many metres, at full speed.
    Pass { within: f32 },
    /// Come as near as comfort allows.
    Gather { radius: f32 },
    /// Keep up with a target that moves at this velocity.
    Follow { velocity: Vec2 },
    /// Slide straight onto a target nearby, whatever the level has there, and make way for nobody.
    Pin,
}

impl Aim {
    /// How firmly an agent with this aim holds its spot.
    #[inline]
    pub(crate) fn claim(self) -> Claim {
        match self {
            Self::Stand { claim } => claim,
            Self::Pin => Claim::Slot,
            _ => Claim::Loitering,
        }
    }

    #[inline]
    pub(crate) fn is_following(self) -> bool {
        matches!(self, Self::Follow { .. })
    }

    /// Whether an agent that has this many metres to go is inside a gathering.
    #[inline]
    pub(crate) fn is_gathering_at(self, remaining: f32) -> bool {
        matches!(self, Self::Gather { radius } if remaining < radius)
    }

    /// Whether the target stays where it is, so that the host can give a route to it.
    pub(crate) fn takes_routes(self) -> bool {
        !matches!(self, Self::Halt | Self::Follow { .. } | Self::Pin)
    }
}

/// How firmly an agent holds the spot that it stands on, weakest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Claim {
    Loitering,
    Goal,
    Slot,
}

/// Marks agents that belong together. They do not dodge each other, or go round their own ring.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PartyId(pub u32);

impl PartyId {
    pub(crate) const NONE: Self = Self(0);

    /// The party of a leader's followers. Groups have the low numbers, and the top bits mark these.
    pub(crate) fn led_by(leader: Leader) -> Self {
        match leader {
            Leader::Agent(agent) => Self(1 << 31 | agent.slot().0),
            Leader::User(user) => Self(1 << 30 | user.slot().0),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[repr(C)]
pub(crate) struct Intent {
    /// The facing to take once there, in radians.
    pub face: Option<f32>,
    pub aim: Aim,
    /// For an agent that walks in a rank, how far to the left of its middle, in metres.
    pub abreast: f32,
    pub target: DVec3,
    /// The share of its preferred speed at which to walk.
    pub pace: f32,
    pub party: PartyId,
}

impl Intent {
    pub(crate) fn new(aim: Aim, target: DVec3) -> Self {
        Self { aim, target, abreast: 0.0, face: None, pace: 1.0, party: PartyId::NONE }
    }

    pub(super) fn is_valid(&self) -> bool {
        let is_aim_valid = match self.aim {
            Aim::Halt | Aim::Stand { .. } | Aim::Pin => true,
            Aim::Pass { within: reach } | Aim::Gather { radius: reach } => {
                (0.0..=10_000.0).contains(&reach)
            }
            Aim::Follow { velocity } => validate::vector(velocity),
        };
        is_aim_valid
            && validate::position(self.target)
            && self.face.is_none_or(validate::angle)
            && (0.0..=2.0).contains(&self.pace)
            && validate::number(self.abreast)
    }

    /// With a goal that names no point, the agent halts until another layer gives it a target.
    pub(crate) fn of(goal: Goal, position: DVec3) -> Self {
        match goal {
            Goal::GoTo { to } => Self::new(Aim::Stand { claim: Claim::Goal }, to),
            Goal::Exit { to, within } => Self::new(Aim::Pass { within }, to),
            Goal::Gather { at, radius } => Self::new(Aim::Gather { radius }, at),
            Goal::Approach { to, facing, within } => {
                let stand = Aim::Stand { claim: Claim::Goal };
                let aim = if within < LEAST_REACH { stand } else { Aim::Pass { within } };
                Self { face: facing.map(from_degrees), ..Self::new(aim, to) }
            }
            _ => Self::new(Aim::Halt, position),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Progress {
    /// Steering has not yet seen the intent.
    New,
    Underway,
    /// This lasts while the agent steps aside and returns.
    Arrived,
    Stuck(StuckReason),
}

/// Why an agent cannot make progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum StuckReason {
    /// Walls or unwalkable ground leave no way there, or the host refused a route.
    NoRoute,
    /// The level has no ground, the goal is on another floor, and no link or route of the host's leads there.
    OtherFloor,
    /// Somebody else stands on the goal.
    GoalTaken,
    /// Other bodies have held it up for many seconds.
    Crowded,
    /// The body does not move as asked: most likely it is against something that Mingle was not
    /// told of.
    Blocked,
}
