//! Adds and removes agents, at the host's word or a source's.

use glam::DVec3;

use super::state::State;
use super::workspace::Workspace;
use super::{goals, nearby_agents};
use crate::agent::{Agent, AgentDef, Goal, Leader, Mover, Notice, Traits};
use crate::ambient::Roamer;
use crate::base::ids::{AgentId, Id, SourceId};
use crate::base::limits;
use crate::base::math::{angle_of, offset};
use crate::base::random::Purpose;
use crate::event::EventKind;
use crate::navigation::Pathfinder;
use crate::steering::Walker;
use crate::storage::Occupied;
use crate::{places, social};

/// The gap between the leader of a party and a member beside it, in metres.
const PARTY_GAP: f32 = 0.25;

/// Adds a checked agent. [`set_out`] must follow.
pub(super) fn insert(state: &mut State, def: &AgentDef) -> AgentId {
    let mut agent = Agent::new(def);
    if agent.body.mover == Mover::Mingle {
        agent.body.position = state.level.snapped(def.position);
    }
    agent.intent.target = state.level.snapped(agent.intent.target);
    let id = state.agents.insert(agent);
    state.events.note_tag(id, def.tag);
    state.walkers.set(id, Walker::new(&state.agents[id], state.fixed_step.host_time()));
    state.roamers.set(id, Roamer::default());
    let (society, mut ctx) = state.social();
    social::add_agent(society, id, &mut ctx);
    id
}

/// Starts a new agent's goal, if that takes more than the intent that it was made with.
pub(super) fn set_out(state: &mut State, finder: &mut Pathfinder, id: AgentId, def: &AgentDef) {
    if def.goal.needs_the_world() {
        goals::take_up(state, finder, id, def.goal);
        if def.facing.is_none() {
            turn_to(state, id, state.agents[id].intent.target);
        }
    }
}

fn turn_to(state: &mut State, id: AgentId, point: DVec3) {
    let (agent, walker) = state.walkers.edit(&mut state.agents, id);
    agent.body.facing = angle_of(offset(agent.body.position, point));
    *walker = Walker::new(agent, state.fixed_step.host_time());
}

/// Removes an agent, with all that it holds. This leaves notices for the caller to handle.
pub(super) fn remove(state: &mut State, id: AgentId) {
    let (society, mut ctx) = state.social();
    social::leave_group(society, id, &mut ctx);
    let (places, mut ctx) = state.places();
    places::remove_agent(places, id, &mut ctx);
    goals::dismiss_company(state, id);
    pass_on_the_lead(state, id);
    state.directing.remove_agent(id, state.agents[id].goal);
    state.columns().into_iter().for_each(|column| column.reset(id.slot()));
    state.agents.remove(id).ok();
}

/// The next member of a party takes over its leader's goal, and the others follow that member.
fn pass_on_the_lead(state: &mut State, leader: AgentId) {
    let mut heir = None;
    for (id, is_in_party) in state.directing.followers.take(Leader::Agent(leader)) {
        match (heir, &mut state.agents[id].goal) {
            _ if !is_in_party => goals::lose_leader(state, id),
            (Some(heir), Goal::Follow { target, .. }) => {
                *target = Leader::Agent(heir);
                state.directing.followers.add(*target, id, true);
            }
            _ => {
                heir = Some(id);
                let routines = &mut state.directing.routines;
                let step =
                    routines.position_of(leader).map(|at| routines.begin(id, at, state.clock));
                let goal = step.unwrap_or(state.agents[leader].goal);
                state.notices.push_back((id, Notice::NextGoal(goal)));
            }
        }
    }
}

/// Adds the parties that the sources have due, where there is room for them.
pub(super) fn run_sources(state: &mut State, workspace: &mut Workspace) {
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
