//! The cycle of walking and resting.
//!
//! Stamina is a number of seconds of walking. An agent slows as its stamina runs out, and then
//! rests until a timer expires or enough others have walked past it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::context::AmbientCtx;
use crate::agent::Agent;
use crate::base::clock::Tick;
use crate::base::ids::{AgentId, Id};
use crate::base::math::{Bounded, ramp};
use crate::base::random::Purpose;
use crate::base::validate;
use crate::space::Viewpoint;

/// The range of a rested agent's stamina, in seconds of walking.
const FRESH: Range<f32> = 10.0..32.0;
/// Over this many last seconds of stamina the agent slows, down to `SLOWEST` of its speed.
const SLOWDOWN: f32 = 4.0;
const SLOWEST: f32 = 0.3;
/// The range of a rest's time limit, in seconds. Passers cannot end a rest before `SHORTEST_REST`.
const LONGEST_REST: Range<f32> = 6.0..14.0;
const SHORTEST_REST: f32 = 3.0;
/// A rest ends early once this many different people have walked by within `PASSING_RANGE` metres.
const PASSERS: usize = 3;
const PASSING_RANGE: f32 = 2.0;
/// A neighbour counts as walking by above this speed, in metres a second.
const PASSING_SPEED: f32 = 0.35;
/// Seconds between a resting agent's checks for passers.
const COUNTING_PERIOD: f32 = 0.3;
/// Stamina drains while the agent moves faster than this fraction of its preferred speed.
const EFFORT: f32 = 0.1;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Stamina {
    Walking { seconds_left: f32 },
    Resting { since: Tick, until: Tick, passers: [Option<u32>; PASSERS] },
}

impl Stamina {
    pub(super) fn is_valid(&self) -> bool {
        match *self {
            Self::Walking { seconds_left } => validate::number(seconds_left),
            Self::Resting { until, .. } => validate::tick(until),
        }
    }

    pub(super) fn fresh(id: AgentId, ctx: &AmbientCtx<'_>) -> Self {
        Self::Walking { seconds_left: ctx.clock.rng(id, Purpose::Stamina).between(FRESH) }
    }

    pub(super) fn is_resting(&self) -> bool {
        matches!(self, Self::Resting { .. })
    }

    /// The fraction of its preferred speed at which the agent can walk.
    pub(super) fn pace(&self) -> f32 {
        match *self {
            Self::Walking { seconds_left } => ramp(seconds_left, 0.0, SLOWDOWN).at_least(SLOWEST),
            Self::Resting { .. } => 0.0,
        }
    }

    pub(super) fn tick(&mut self, id: AgentId, agent: &Agent, ctx: &AmbientCtx<'_>) {
        let clock = ctx.clock;
        match self {
            Self::Walking { seconds_left } if *seconds_left > 0.0 => {
                if agent.body.velocity.length() > EFFORT * agent.traits.speed {
                    *seconds_left -= clock.dt();
                }
            }
            Self::Walking { .. } => {
                let until = clock.after(clock.rng(id, Purpose::Stamina).between(LONGEST_REST));
                *self = Self::Resting { since: clock.now, until, passers: [None; PASSERS] };
            }
            Self::Resting { since, until, passers } => {
                if clock.is_turn_of(id, COUNTING_PERIOD) {
                    count_passers(passers, id, agent, ctx);
                }
                let is_drawn_on =
                    !passers.contains(&None) && clock.seconds_since(*since) > SHORTEST_REST;
                if is_drawn_on || clock.now >= *until {
                    *self = Self::fresh(id, ctx);
                }
            }
        }
    }
}

/// Records each visible neighbour who walks by, once, until `passers` is full.
fn count_passers(passers: &mut [Option<u32>], id: AgentId, agent: &Agent, ctx: &AmbientCtx<'_>) {
    let watcher = Viewpoint::of_agent(agent);
    for (index, other) in ctx.crowd.near(agent.body.position, PASSING_RANGE) {
        let passer_id = ctx.passer_id(index);
        let is_passing = passer_id != id.slot().0 && other.velocity.length() > PASSING_SPEED;
        if is_passing
            && ctx.level.can_see(watcher, Viewpoint { feet: other.feet(), ..watcher })
            && !passers.contains(&Some(passer_id))
            && let Some(vacant) = passers.iter_mut().find(|passer| passer.is_none())
        {
            *vacant = Some(passer_id);
        }
    }
}
