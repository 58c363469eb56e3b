//! A twelve-byte summary of an agent, from which a tick can tell that it need not load the agent.
//! It is derived data, and holds until something borrows the agent mutably.

use crate::agent::{Agent, Mover};
use crate::base::clock::Tick;
use crate::steering::context::SteeringCtx;
use crate::steering::state::{Mode, Walker};

/// What the publish phase must do to keep an agent's record up to date.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Refresh {
    /// The record is up to date.
    #[default]
    Nothing,
    /// The agent has just stepped, and has left its next record.
    TakeNext,
    /// The agent coasts: it goes on through a long step, at constant velocity.
    Coast,
    /// The host moves the body, so only the record's pose and velocity change between steps.
    FollowHost,
    /// The same, for an agent that has just stepped and has left its next record.
    TakeNextAndFollowHost,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Agenda {
    radius: f32,
    /// The metres that the agent coasts in a tick.
    stride: f32,
    /// The ticks until the agent next decides or steps.
    pub(super) wait: u8,
    /// Whether it will decide then.
    pub(super) decides: bool,
    pub(super) refresh: Refresh,
    pub may_roam: bool,
}

impl Agenda {
    pub(super) const VACANT: Self = Self {
        radius: 0.0,
        stride: 0.0,
        wait: u8::MAX,
        decides: false,
        refresh: Refresh::Nothing,
        may_roam: false,
    };

    #[inline(always)]
    pub(super) fn of(agent: &Agent, walker: &Walker, world: &SteeringCtx<'_>) -> Self {
        let now = world.clock.now;
        let mut agenda =
            Self { radius: agent.traits.radius, may_roam: agent.may_roam(), ..Self::VACANT };
        agenda.wait_for_step(walker, now, world.rates.dt);
        if agenda.wait > 0 {
            agenda.refresh = Refresh::Coast;
        } else if walker.mode() == Mode::Asleep {
            (agenda.wait, agenda.stride) = (walker.schedule.ticks_to_decision(now), 0.0);
            agenda.decides = true;
        }
        if agent.body.mover == Mover::Host {
            agenda.refresh = Refresh::FollowHost;
        }
        agenda
    }

    /// The agent has just stepped, and has left its next record.
    #[inline(always)]
    pub(super) fn note_step(&mut self, mover: Mover, walker: &Walker, world: &SteeringCtx<'_>) {
        self.wait_for_step(walker, world.clock.now, world.rates.dt);
        self.refresh = match mover {
            Mover::Mingle => Refresh::TakeNext,
            Mover::Host => Refresh::TakeNextAndFollowHost,
        };
    }

    #[inline(always)]
    fn wait_for_step(&mut self, walker: &Walker, now: Tick, dt: f32) {
        (self.wait, self.stride) =
            (walker.schedule.coasting_ticks(now), walker.motion.speed() * dt);
        self.decides = walker.schedule.decides_before_next_step(now);
    }

    /// How far the agent's body, and the capsule that it has reserved, reach from its centre.
    #[inline(always)]
    pub(crate) fn reach(&self) -> f32 {
        self.radius + self.stride * f32::from(self.wait)
    }
}
