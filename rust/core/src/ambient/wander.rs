//! Decides when a wanderer changes direction: at the end of a leg, to avoid a neighbour, and after
//! a knock.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::context::AmbientCtx;
use super::encounter::Encounter;
use super::wander_path::WanderPath;
use crate::agent::{Agent, Aim, Area, Owner};
use crate::base::clock::Tick;
use crate::base::ids::AgentId;
use crate::base::validate;

/// Seconds for which a wanderer keeps a direction that it took to avoid a neighbour.
const COMMITMENT: f32 = 1.5;
/// Seconds for which a wanderer pauses after a knock.
const KNOCK_PAUSE: f32 = 3.0;
/// Seconds between checks of whether the current leg is ending.
const REVIEW_PERIOD: f32 = 0.1;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Wander {
    /// After a knock: the tick on which the pause ends, and the direction of the other agent.
    pub(super) knock: Option<(Tick, Vec2)>,
    /// The wanderer does not turn to avoid a neighbour before this tick.
    pub(super) committed_until: Tick,
    /// The height at which the wanderer first stood in its area, in metres. It keeps to that floor.
    pub(super) home: Option<f32>,
}

impl Wander {
    pub(super) fn is_valid(&self) -> bool {
        self.knock.is_none_or(|(until, way)| validate::tick(until) && validate::vector(way))
            && self.home.is_none_or(validate::number)
    }

    pub(super) fn is_knocked(&self) -> bool {
        self.knock.is_some()
    }

    pub(super) fn tick(
        &mut self,
        id: AgentId,
        agent: &mut Agent,
        area: Area,
        is_resting: bool,
        ctx: &AmbientCtx<'_>,
    ) {
        let (clock, is_halted) = (ctx.clock, agent.intent.aim == Aim::Halt);
        let mut path = WanderPath { id, agent, area, home: &mut self.home, ctx };
        if let Some((until, to_other)) = self.knock {
            if clock.now >= until {
                (self.knock, self.committed_until) = (None, clock.after(COMMITMENT));
                path.take_free_direction(-to_other);
            }
            return;
        }
        match Encounter::of(id, ctx) {
            Encounter::Knock(to_other) => {
                self.knock = Some((clock.after(KNOCK_PAUSE), to_other));
                path.agent.halt(Owner::Goal);
            }
            _ if is_resting && is_halted => {}
            _ if is_resting => path.agent.halt(Owner::Goal),
            Encounter::Proxy if clock.now >= self.committed_until => {
                self.committed_until = clock.after(COMMITMENT);
                path.take_free_direction(path.course());
            }
            _ if clock.is_turn_of(id, REVIEW_PERIOD) => path.update(),
            _ => {}
        }
    }
}
