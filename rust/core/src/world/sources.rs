//! Adds the agents that sources have due.

use glam::DVec3;

use super::population::{insert, set_out, turn_to};
use super::state::State;
use super::workspace::Workspace;
use super::{goals, nearby_agents};
use crate::agent::{AgentDef, Goal, Leader, Traits};
use crate::base::ids::{AgentId, SourceId};
use crate::base::limits;
use crate::base::random::Purpose;
use crate::event::EventKind;
use crate::storage::Occupied;

/// The gap between the leader of a party and a member beside it, in metres.
const PARTY_GAP: f32 = 0.25;

/// Adds the parties that the sources have due, where there is room for them.
pub(super) fn run(state: &mut State, workspace: &mut Workspace) {
    for index in 0..state.directing.sources.by_index().len() {
        let Some(Occupied(id, _)) = state.directing.sources.by_index()[index] else { continue };
        let rng = &mut state.clock.rng(id, Purpose::Source);
        loop {
            let source = &state.directing.sources[id];
            let near = (&workspace.displaced, &workspace.crowd);
            let is_free = |spot, radius| nearby_agents::is_spot_free(state, near, spot, radius);
            let party = source.party_due((state.clock, &state.level), is_free, rng);
            let may_add = || {
                state.agents.len() + limits::PARTY <= limits::AGENTS
                    && goals::check_subject(state, source.def.goal, None).is_ok()
            };
            let Some(party) = party.filter(|_| may_add()) else { break };
            add_party(state, workspace, id, party.into_iter().flatten());
            state.directing.sources[id].note_party_added(state.clock, rng);
        }
    }
}

fn add_party(
    state: &mut State,
    workspace: &mut Workspace,
    source: SourceId,
    party: impl Iterator<Item = (DVec3, Traits)>,
) {
    let mut first: Option<(AgentId, AgentDef)> = None;
    for (position, traits) in party {
        let from = &state.directing.sources[source].def;
        let goal = first.as_ref().map_or(from.goal, |(leader, def)| Goal::Follow {
            target: Leader::Agent(*leader),
            distance: def.traits.radius + traits.radius + PARTY_GAP,
        });
        let (control, routing, tag) = (from.control, from.routing, from.tag);
        let def = AgentDef { position, facing: None, traits, goal, control, routing, tag };
        let id = insert(state, &def);
        state.directing.note_origin(id, source);
        state.events.push(state.clock, EventKind::Entered { agent: id, source });
        workspace.displaced.note_added_in_tick(id, traits.radius);
        match &first {
            Some((leader, _)) => state.directing.followers.add(Leader::Agent(*leader), id, true),
            None => first = Some((id, def)),
        }
    }
    let Some((leader, def)) = first else { return };
    set_out(state, &mut workspace.pathfinder, leader, &def);
    for member in goals::members_of(state, leader).into_iter().flatten() {
        turn_to(state, member, state.agents[leader].intent.target);
    }
    goals::handle_notices(state, &mut workspace.pathfinder);
}
