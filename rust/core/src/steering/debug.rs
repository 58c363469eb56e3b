//! An agent's markers, for a host that draws them.

use glam::DVec3;

use super::context::{AgentCtx, SteeringCtx, SteeringModel};
use super::model::{Natural, Paper, WalkingModel};
use super::state::Walker;
use crate::agent::Agent;
use crate::base::math::shifted;
use crate::space::Crowd;

/// A point on the floor that agents compete for.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Marker {
    /// Where it lies.
    pub position: DVec3,
    /// How much of it the agent owns, from 0 to 1.
    pub share: f32,
}

/// The markers of the agent that is the first body of `crowd`, as it would count them now.
pub(crate) fn markers_of(
    agent: &Agent,
    walker: &Walker,
    crowd: &Crowd,
    world: &SteeringCtx<'_>,
) -> Vec<Marker> {
    let ctx = AgentCtx { index: 0, crowd, world };
    let markers = match world.model {
        SteeringModel::Natural => Natural::default().markers(agent, walker, ctx),
        SteeringModel::Paper => Paper::default().markers(agent, walker, ctx),
    };
    let marker = |(offset, share)| Marker { position: shifted(agent.body.position, offset), share };
    markers.into_iter().map(marker).collect()
}
