//! Adds and removes agents, for the host or for a source.

use glam::DVec3;

use super::goals;
use super::state::State;
use crate::agent::{Agent, AgentDef, Goal, Leader, Mover, Notice};
use crate::ambient::Roamer;
use crate::base::ids::{AgentId, Id};
use crate::base::math::{angle_of, offset};
use crate::navigation::Pathfinder;
use crate::steering::Walker;
use crate::{places, social};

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

pub(super) fn turn_to(state: &mut State, id: AgentId, point: DVec3) {
    let (agent, walker) = state.walkers.edit(&mut state.agents, id);
    agent.body.facing = angle_of(offset(agent.body.position, point));
    *walker = Walker::new(agent, state.fixed_step.host_time());
}

/// Removes an agent, with all that it holds. This leaves notices for the caller to handle.
pub(super) fn remove(state: &mut State, id: AgentId) {
    if state.walkers[id].is_on_link() {
        let (traffic, mut ctx) = state.link_traffic();
        traffic.finish(id, &mut ctx);
    }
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
