//! One gesture of the hands, which the host animates: a beat, a greeting or a farewell.

use serde::{Deserialize, Serialize};

use super::curves::{LONG_AGO, is_share, is_time};
use super::output::ExpressionCue;
use crate::base::ids::{AgentId, UserId};
use crate::social::GazeTarget;

/// How long each kind lasts, in seconds.
const BEAT: f64 = 0.4;
const WAVE: f64 = 1.2;

/// Somebody in a group.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Party {
    Agent(AgentId),
    User(UserId),
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Gesture {
    pub start: f64,
    pub cue: ExpressionCue,
    pub strength: f32,
    pub toward: Option<Party>,
}

impl Gesture {
    pub(super) const NONE: Self =
        Self { start: LONG_AGO, cue: ExpressionCue::None, strength: 0.0, toward: None };

    #[inline]
    pub(super) fn end(&self) -> f64 {
        self.start + if self.cue == ExpressionCue::Beat { BEAT } else { WAVE }
    }

    #[inline]
    pub(super) fn target(&self) -> GazeTarget {
        match self.toward {
            Some(Party::Agent(agent)) => GazeTarget::Agent(agent),
            Some(Party::User(user)) => GazeTarget::User(user),
            None => GazeTarget::Nothing,
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        is_time(self.start) && is_share(self.strength)
    }
}

/// The size of an agent's gestures: an introvert's are half those of an extravert.
pub(super) fn expansiveness(extraversion: f32) -> f32 {
    0.5 + 0.5 * extraversion
}
