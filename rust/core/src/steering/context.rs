//! What steering reads besides an agent's own data. None of it changes during a phase.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::biocrowds::{MarkerFan, MarkerPattern, MarkerTile};
use super::rates::UpdateRates;
use crate::agent::Agent;
use crate::base::clock::Clock;
use crate::base::math::Bounded;
use crate::space::{Crowd, GroupDiscs, Level, Neighbour, UserGrid};

/// How agents walk.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SteeringModel {
    /// For games: markers decide speed, room and comfort, and bodies that Mingle moves never overlap.
    #[default]
    Natural,
    /// For research: the published equations alone. Bodies overlap, tremble and can cross walls.
    Paper,
}

/// The side to which walkers keep when they meet head-on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PassingSide {
    /// Each keeps to its own right.
    #[default]
    Right,
    /// Each keeps to its own left.
    Left,
    /// Each takes the nearer side. Lanes still form, on no set side.
    Either,
}

impl PassingSide {
    /// 1 if an oncoming walker is passed with it on the left, -1 if on the right, and otherwise 0.
    #[inline(always)]
    pub(super) fn sign(self) -> f32 {
        match self {
            Self::Right => 1.0,
            Self::Left => -1.0,
            Self::Either => 0.0,
        }
    }
}

/// What is the same for every agent.
#[derive(Clone, Copy)]
pub(crate) struct SteeringCtx<'a> {
    pub clock: Clock,
    pub rates: UpdateRates,
    pub host_time: f64,
    pub model: SteeringModel,
    pub passing_side: PassingSide,
    pub personal_space: f32,
    pub level: &'a Level,
    pub discs: &'a GroupDiscs,
    pub fan: &'a MarkerFan,
    pub pattern: &'a MarkerPattern,
    pub marker_tile: &'a MarkerTile,
    /// No agent walks faster than this, in metres a second.
    pub speed_cap: f32,
    /// Full detail is kept within this distance of these users, or everywhere.
    pub detail: Option<(f32, &'a UserGrid)>,
}

impl SteeringCtx<'_> {
    /// The speed at which an agent walks on open ground, in metres a second.
    #[inline(always)]
    pub(super) fn free_speed(&self, agent: &Agent) -> f32 {
        (agent.traits.speed * agent.intent.pace).at_most(self.speed_cap)
    }

    #[inline(always)]
    pub(super) fn is_low_detail_at(&self, position: DVec3) -> bool {
        self.detail.is_some_and(|(reach, users)| !users.any_near(position, reach, |_, _| true))
    }
}

/// One agent's view of the world.
#[derive(Clone, Copy)]
pub(super) struct AgentCtx<'a> {
    /// The agent's index in memory, and so in the crowd.
    pub index: usize,
    pub crowd: &'a Crowd,
    pub world: &'a SteeringCtx<'a>,
}

impl<'a> AgentCtx<'a> {
    /// The agent's own record, as it was when the tick began.
    #[inline(always)]
    pub(super) fn record(&self) -> &'a Neighbour {
        &self.crowd.bodies[self.index]
    }

    /// The other bodies that a disc at `point` would overlap.
    pub(super) fn others_under(
        &self,
        point: DVec3,
        radius: f32,
    ) -> impl Iterator<Item = (usize, &'a Neighbour)> {
        self.crowd.under(point, radius).filter(|&(index, _)| index != self.index)
    }
}
