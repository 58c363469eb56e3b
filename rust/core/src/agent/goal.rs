//! What an agent is told to do.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::area::Area;
use super::intent::{Progress, StuckReason};
use super::order::OrderOutcome;
use crate::base::check;
use crate::base::error::Result;
use crate::base::ids::{AgentId, PlaceId, RoutineId, UserId};

/// Whom an agent follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Leader {
    /// Another agent.
    Agent(AgentId),
    /// A user.
    User(UserId),
}

/// What an agent does when it is not in a group or on its way to one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Goal {
    /// Stand, but make way when someone needs to pass.
    #[default]
    Stay,
    /// Walk there and stop.
    GoTo {
        /// Where to stand.
        to: DVec3,
    },
    /// Walk toward a point, and leave the world near it.
    Exit {
        /// Where to head.
        to: DVec3,
        /// How near is enough, in metres, from 0.05.
        within: f32,
    },
    /// Come to a point with a crowd.
    Gather {
        /// What draws the crowd.
        at: DVec3,
        /// Within this many metres, comfort and extraversion decide how near the agent comes.
        radius: f32,
    },
    /// Walk about, rest and look around.
    Wander {
        /// Where to roam.
        area: Area,
    },
    /// Form, join and leave groups of its own accord.
    Mingle {
        /// Where the party is.
        area: Area,
    },
    /// Walk to a point or near it, stop, and turn. The agent has arrived once it has done all three.
    Approach {
        /// Where to head.
        to: DVec3,
        /// How to face, in degrees from +x toward +y. With `None` the agent does not turn.
        facing: Option<f32>,
        /// How near is enough, in metres. With 0 the agent stands on the point.
        within: f32,
    },
    /// Claim a slot of a place, waiting if none is free, and use it. The goal then becomes `Stay`.
    Use {
        /// Which place.
        place: PlaceId,
    },
    /// The same for any place of a kind that has room. The agent prefers near ones.
    UseAny {
        /// The places' [`kind`](crate::PlaceDef::kind).
        kind: u64,
    },
    /// Keep up with a leader, beside it where there is room, and rest when it does.
    Follow {
        /// Whom to follow.
        target: Leader,
        /// How far from the leader's centre to keep, in metres, from 0.1 to 100.
        distance: f32,
    },
    /// Hurry to reachable ground that is far enough from a point, and stop.
    Flee {
        /// What to get away from.
        from: DVec3,
        /// How far is enough, in metres, from 0.05.
        distance: f32,
    },
    /// Go through the goals of a routine, one after another.
    Routine {
        /// Which routine.
        routine: RoutineId,
    },
}

impl Goal {
    /// Checks every value but the ids, as giving the goal to an agent would.
    ///
    /// # Errors
    /// [`Error::Invalid`](crate::Error::Invalid) names the first bad value.
    pub fn check(&self) -> Result<()> {
        match *self {
            Self::Stay | Self::Use { .. } | Self::UseAny { .. } | Self::Routine { .. } => Ok(()),
            Self::GoTo { to } => check::position("to", to),
            Self::Exit { to, within } => {
                check::position("to", to)?;
                check::within("within", within, 0.05..=10_000.0)
            }
            Self::Gather { at, radius } => {
                check::position("at", at)?;
                check::within("radius", radius, 0.05..=10_000.0)
            }
            Self::Wander { area } | Self::Mingle { area } => area.check(),
            Self::Approach { to, facing, within } => {
                check::position("to", to)?;
                check::finite("facing", facing.unwrap_or_default())?;
                check::within("within", within, 0.0..=10_000.0)
            }
            Self::Follow { distance, .. } => check::within("distance", distance, 0.1..=100.0),
            Self::Flee { from, distance } => {
                check::position("from", from)?;
                check::within("distance", distance, 0.05..=10_000.0)
            }
        }
    }

    /// Whether the goal's intent depends on more than its own values.
    pub(crate) fn needs_the_world(&self) -> bool {
        use Goal::*;
        matches!(self, Use { .. } | UseAny { .. } | Follow { .. } | Flee { .. } | Routine { .. })
    }

    /// The outcome of the order that gave this goal, given the agent's progress.
    pub(crate) fn outcome_at(&self, progress: Progress) -> OrderOutcome {
        match (self, progress) {
            (Self::Stay, _) => OrderOutcome::Done,
            // These never end, or their own layers end them.
            (Self::Wander { .. } | Self::Mingle { .. } | Self::Follow { .. }, _)
            | (Self::Use { .. } | Self::UseAny { .. } | Self::Routine { .. }, _) => {
                OrderOutcome::Running
            }
            // A crowd passes, so it is worth waiting for.
            (_, Progress::New | Progress::Underway | Progress::Stuck(StuckReason::Crowded)) => {
                OrderOutcome::Running
            }
            (_, Progress::Arrived) => OrderOutcome::Done,
            (_, Progress::Stuck(_)) => OrderOutcome::Failed,
        }
    }
}
