//! What an agent is told to do.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::area::Area;
use super::intent::{Progress, StuckReason};
use super::order::OrderOutcome;
use crate::base::check;
use crate::base::error::Result;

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
}

impl Goal {
    /// Checks every value, as giving the goal to an agent would.
    ///
    /// # Errors
    /// [`Error::Invalid`](crate::Error::Invalid) names the first bad value.
    pub fn check(&self) -> Result<()> {
        match *self {
            Self::Stay => Ok(()),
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
        }
    }

    /// How the order that gave this goal stands, when the agent has got so far.
    pub(crate) fn outcome_at(&self, progress: Progress) -> OrderOutcome {
        match (self, progress) {
            (Self::Stay, _) => OrderOutcome::Done,
            // A crowd passes, so it is worth waiting for.
            (Self::Wander { .. } | Self::Mingle { .. }, _)
            | (_, Progress::New | Progress::Underway | Progress::Stuck(StuckReason::Crowded)) => {
                OrderOutcome::Running
            }
            (_, Progress::Arrived) => OrderOutcome::Done,
            (_, Progress::Stuck(_)) => OrderOutcome::Failed,
        }
    }
}
