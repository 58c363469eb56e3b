//! What a tick needs to know of an agent to leave it alone. It is worked out from the agent, and
//! holds for as long as nobody else changes that.

use super::Surroundings;
use super::walker::{Mode, Walker};
use crate::agent::Agent;
use crate::base::clock::Tick;

/// Why what an agent shows may be out of date.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Gait {
    /// It is not.
    #[default]
    Still,
    /// It has taken a step, and left a preview of itself.
    Stepped,
    Coasting,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Agenda {
    pub(super) radius: f32,
    /// The metres that it coasts in a tick; 0 if it does not.
    pub(super) stride: f32,
    /// Ticks until it next thinks or steps.
    pub(super) wait: u8,
    /// Whether it will then think.
    pub(super) thinks: bool,
    pub(super) gait: Gait,
    pub may_roam: bool,
}

impl Agenda {
    pub(super) const NOBODY: Self = Self {
        radius: 0.0,
        stride: 0.0,
        wait: u8::MAX,
        thinks: false,
        gait: Gait::Still,
        may_roam: false,
    };

    #[inline(always)]
    pub(super) fn of(agent: &Agent, walker: &Walker, around: &Surroundings<'_>) -> Self {
        let now = around.clock.now;
        let mut agenda =
            Self { radius: agent.traits.radius, may_roam: agent.may_roam(), ..Self::NOBODY };
        agenda.follow(walker, now, around.rhythm.dt);
        if agenda.wait > 0 {
            agenda.gait = Gait::Coasting;
        } else if walker.mode == Mode::Asleep {
            (agenda.wait, agenda.stride, agenda.thinks) =
                (walker.thinks_at.saturating_sub(now) as u8, 0.0, true);
        }
        agenda
    }

    /// The walker has just stepped, and left a preview.
    #[inline(always)]
    pub(super) fn note_step(&mut self, walker: &Walker, around: &Surroundings<'_>) {
        self.follow(walker, around.clock.now, around.rhythm.dt);
        self.gait = Gait::Stepped;
    }

    /// Waits for the end of a walker's step.
    #[inline(always)]
    fn follow(&mut self, walker: &Walker, now: Tick, dt: f32) {
        (self.wait, self.stride) = (walker.coasting(now), walker.speed * dt);
        self.thinks = walker.thinks_at <= walker.steps_at.max(now);
    }

    /// How far its body, and the ground that it coasts over, reach from its centre.
    #[inline(always)]
    pub(super) fn reach(&self) -> f32 {
        self.radius + self.stride * f32::from(self.wait)
    }
}
