//! The one mapping from personality to the parameters of behaviour. Extraversion's effect on comfort
//! is the paper's, and is in `steering::biocrowds`. The sizes of all the effects here are design choices.
//!
//! A factor multiplies a quantity that was tuned for the default traits, and is exactly 1 for them.

use super::def::Traits;
use crate::base::limits;
use crate::base::math::Bounded;

/// The value of a trait that changes nothing.
const NEUTRAL: f32 = 0.5;

/// Runs evenly from `1 - spread` for a trait of 0 to `1 + spread` for a trait of 1.
#[inline(always)]
fn factor(value: f32, spread: f32) -> f32 {
    1.0 + 2.0 * spread * (value - NEUTRAL)
}

/// Speech and gaze.
impl Traits {
    /// The agent's weight in the draw for a turn of small talk.
    pub(crate) fn eagerness(&self) -> f32 {
        0.1 + self.extraversion
    }

    /// The length of the agent's turns, relative to other members'.
    pub(crate) fn wordiness(&self) -> f32 {
        1.0 + self.extraversion
    }

    /// Multiplies the gap that the agent leaves before it speaks. Below 1, it also cuts the last speaker short.
    pub(crate) fn patience_factor(&self) -> f32 {
        factor(self.agreeableness, 0.7)
    }

    /// Multiplies the chance of a nod.
    pub(crate) fn nodding_factor(&self) -> f32 {
        factor(self.agreeableness, 0.6)
    }

    /// Multiplies the chance of a glance at a stranger.
    pub(crate) fn glancing_factor(&self) -> f32 {
        (1.0 + self.extraversion) / 2.0 * factor(self.openness, 0.6)
    }

    /// Multiplies the angle of a gaze at nothing.
    pub(crate) fn looking_around_factor(&self) -> f32 {
        factor(self.openness, 0.5)
    }

    /// Multiplies the length of a glance at somebody.
    pub(crate) fn eye_contact_factor(&self) -> f32 {
        factor(self.neuroticism, -0.5)
    }

    /// Multiplies every reaction time.
    pub(crate) fn reaction_factor(&self) -> f32 {
        factor(self.neuroticism, -0.6)
    }
}

/// Walking.
impl Traits {
    /// The steps of [`Traits::deference`] that agreeableness spans.
    pub(crate) const COURTESY_STEPS: u8 = 4;

    /// Of two agents who meet, the one with the greater number gives way. A step of priority is twice
    /// the span of agreeableness, so that it always decides. The number fits in seven bits.
    #[inline(always)]
    pub(crate) fn deference(&self) -> u8 {
        let below_top = (limits::PRIORITY.end() - self.priority) as u8;
        let courtesy = (self.agreeableness * f32::from(Self::COURTESY_STEPS) + 0.5) as u8;
        below_top * 2 * Self::COURTESY_STEPS + courtesy
    }

    /// Multiplies the personal space that the agent keeps as it passes others.
    #[inline(always)]
    pub(crate) fn distance_factor(&self) -> f32 {
        factor(self.neuroticism, 0.7)
    }

    /// Multiplies what the agent minds about those in its way. A direct walker holds its line and swerves less.
    #[inline(always)]
    pub(crate) fn swerving_factor(&self) -> f32 {
        factor(self.conscientiousness, -0.4)
    }

    /// Multiplies the turn between one leg of a wanderer's path and the next.
    pub(crate) fn veering_factor(&self) -> f32 {
        factor(self.conscientiousness, -0.7)
    }

    /// Multiplies the length of those legs.
    pub(crate) fn roaming_factor(&self) -> f32 {
        factor(self.openness, 0.8)
    }

    /// Multiplies the part of a zone's cost that exceeds that of plain ground.
    pub(crate) fn zone_cost_factor(&self) -> f32 {
        factor(self.conscientiousness, 0.95)
    }
}

/// Places and stimuli.
impl Traits {
    /// Multiplies the odds of stopping for an attraction.
    pub(crate) fn curiosity_factor(&self) -> f32 {
        factor(self.openness, 0.8)
    }

    /// Multiplies the distance of a flight. It is never below 1, since an order to flee names the least distance.
    pub(crate) fn flight_factor(&self) -> f32 {
        factor(self.neuroticism, 0.5).at_least(1.0)
    }

    /// How far the agent strays from the line of a queue, from 0 to 1. A default agent stands on it.
    pub(crate) fn unruliness(&self) -> f32 {
        (1.0 - self.conscientiousness / NEUTRAL).at_least(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn priority_outweighs_any_agreeableness() {
        let of = |priority, agreeableness| {
            Traits { priority, agreeableness, ..Traits::default() }.deference()
        };
        for priority in *limits::PRIORITY.start()..*limits::PRIORITY.end() {
            assert!(of(priority, 0.0) >= of(priority + 1, 1.0) + Traits::COURTESY_STEPS);
            assert!(of(priority, 1.0) > of(priority, 0.5) && of(priority, 0.5) > of(priority, 0.0));
        }
    }
}
