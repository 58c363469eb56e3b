//! One agent's ambient state, and its update for a tick.

use serde::{Deserialize, Serialize};

use super::context::AmbientCtx;
use super::stamina::Stamina;
use super::wander::Wander;
use crate::agent::{Agent, Goal, Owner, PartyId};
use crate::base::ids::AgentId;
use crate::base::math::Bounded;

/// Why an agent has stopped of its own accord.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pause {
    Rest,
    Knock,
}

/// An agent's ambient state. It is boxed, so an agent that neither wanders nor tires costs only a
/// null pointer.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Roamer(pub(super) Option<Box<Roaming>>);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Roaming {
    pub(super) stamina: Stamina,
    pub(super) wander: Wander,
}

impl Roamer {
    pub(crate) fn is_valid(&self) -> bool {
        self.0.as_ref().is_none_or(|it| it.stamina.is_valid() && it.wander.is_valid())
    }

    #[inline]
    pub(crate) fn pause(&self) -> Option<Pause> {
        let Roaming { stamina, wander } = self.0.as_deref()?;
        if wander.is_knocked() {
            Some(Pause::Knock)
        } else {
            stamina.is_resting().then_some(Pause::Rest)
        }
    }

    #[inline]
    pub(crate) fn is_roaming(&self) -> bool {
        self.0.is_some()
    }

    /// Updates the agent's stamina and wandering, and writes the result to its intent.
    pub(crate) fn roam(&mut self, id: AgentId, agent: &mut Agent, ctx: &AmbientCtx<'_>) {
        let area = if let Goal::Wander { area } = agent.goal { Some(area) } else { None };
        // An agent that has others to keep up with, or something to flee from, does not tire.
        let tires = agent.traits.tires
            && agent.intent.party == PartyId::NONE
            && !matches!(agent.goal, Goal::Flee { .. });
        if agent.owner() != Owner::Goal || area.is_none() && !tires {
            if self.0.take().is_some() {
                agent.intent.pace = agent.intent.pace.at_least(1.0);
            }
            return;
        }
        let fresh =
            || Box::new(Roaming { stamina: Stamina::fresh(id, ctx), wander: Wander::default() });
        let Roaming { stamina, wander } = &mut **self.0.get_or_insert_with(fresh);
        stamina.tick(id, agent, ctx);
        if let Some(area) = area {
            wander.tick(id, agent, area, stamina.is_resting(), ctx);
        }
        agent.intent.pace = stamina.pace().at_most(agent.party_pace);
    }
}
