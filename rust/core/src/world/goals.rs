//! Starts and ends goals, and hands each agent from one owner to the next.
//!
//! The behaviour layers do not import each other. One that needs another's help leaves a
//! [`Notice`], and [`handle_notices`] passes it on before the tick goes on or the call returns.

use super::state::State;
use crate::agent::{Aim, Claim, Goal, Intent, Leader, Notice, OrderOutcome, Owner, Post};
use crate::ambient::Roamer;
use crate::base::error::{Error, Result};
use crate::base::ids::AgentId;
use crate::base::limits;
use crate::base::math::distance;
use crate::directing::flee_from;
use crate::event::EventKind;
use crate::navigation::Pathfinder;
use crate::places::{self, Purpose};
use crate::social;

/// An idle agent walks back to its post after a stimulus has taken it this many metres away.
const OFF_POST: f32 = 0.5;

/// Refuses a goal that names something which is not in the world, or the agent that it is for.
pub(super) fn check_subject(state: &State, goal: Goal, agent: Option<AgentId>) -> Result<()> {
    match goal {
        Goal::Use { place } => state.places.all.get(place).map(drop),
        Goal::Routine { routine } => state.directing.routines.all.get(routine).map(drop),
        Goal::Follow { target: Leader::Agent(leader), .. } if Some(leader) == agent => {
            Err(Error::invalid("target", format!("must not be {leader} itself")))
        }
        Goal::Follow { target: Leader::Agent(leader), .. } => state.agents.get(leader).map(drop),
        Goal::Follow { target: Leader::User(leader), .. } => state.users.get(leader).map(drop),
        _ => Ok(()),
    }
}

/// Starts a checked goal of the host's, in place of any routine.
pub(super) fn take_up(state: &mut State, finder: &mut Pathfinder, id: AgentId, goal: Goal) {
    let routines = &mut state.directing.routines;
    routines.stop(id);
    let first = match goal {
        Goal::Routine { routine } => routines.begin(id, (routine, 0), state.clock),
        _ => goal,
    };
    switch_goal(state, finder, id, first);
}

/// Ends all that an agent does for its goal, and leaves it with none. Its group is not touched.
pub(super) fn abandon(state: &mut State, id: AgentId) {
    let (places, mut ctx) = state.places();
    places::end(places, id, &mut ctx);
    let goal = std::mem::take(&mut state.agents[id].goal);
    state.directing.drop_goal(id, goal);
    state.roamers[id] = Roamer::default();
}

fn switch_goal(state: &mut State, finder: &mut Pathfinder, id: AgentId, goal: Goal) {
    let (society, mut ctx) = state.social();
    social::leave_group(society, id, &mut ctx);
    abandon(state, id);
    state.agents[id].goal = goal;
    state_goal(state, finder, id, None);
    match goal {
        Goal::Use { place } => {
            let (places, mut ctx) = state.places();
            places::begin(places, (id, Purpose::Goal), place, &mut ctx);
        }
        Goal::UseAny { kind } => {
            let heads = 1 + state.directing.followers.party_of(id).count() as u32;
            let (places, mut ctx) = state.places();
            places::seek(places, id, (kind, heads), &mut ctx);
        }
        // A routine can name a leader that has since been removed.
        Goal::Follow { .. } if check_subject(state, goal, Some(id)).is_err() => {
            lose_leader(state, id);
        }
        Goal::Follow { target, .. } => state.directing.followers.add(target, id, false),
        _ => {}
    }
    // A standing agent aims its gaze seldom, and this one is about to turn.
    if !state.agents[id].body.is_walking() {
        state.society.people.wake_gaze(id);
    }
    let (society, mut ctx) = state.social();
    social::on_goal_changed(society, id, &mut ctx);
}

/// Fails the goal of an agent whose leader is no longer in the world.
pub(super) fn lose_leader(state: &mut State, id: AgentId) {
    state.events.push(state.clock, EventKind::LeaderLost { agent: id });
    state.notices.push_back((id, Notice::GoalEnded(OrderOutcome::Failed)));
}

/// Ends the visits that the members of an agent's party make only to keep it company.
pub(super) fn dismiss_company(state: &mut State, leader: AgentId) {
    for member in members_of(state, leader).into_iter().flatten() {
        if state.places.purpose_of(member) == Some(Purpose::Company) {
            let (places, mut ctx) = state.places();
            places::finish(places, member, OrderOutcome::Done, &mut ctx);
        }
    }
}

/// The other members of the party that an agent leads, copied so that the state can change.
pub(super) fn members_of(state: &State, leader: AgentId) -> [Option<AgentId>; limits::PARTY] {
    let mut members = state.directing.followers.party_of(leader);
    std::array::from_fn(|_| members.next())
}

/// Handles every notice, and those that this leads to.
pub(super) fn handle_notices(state: &mut State, finder: &mut Pathfinder) {
    while let Some((id, notice)) = state.notices.pop_front() {
        if state.agents.find(id).is_some() {
            handle_notice(state, finder, id, notice);
        }
    }
}

fn handle_notice(state: &mut State, finder: &mut Pathfinder, id: AgentId, notice: Notice) {
    match notice {
        Notice::HandedOver(post) => restate(state, finder, id, post),
        Notice::GoalEnded(outcome) => end_goal(state, finder, id, outcome),
        Notice::NextGoal(goal) => switch_goal(state, finder, id, goal),
        Notice::Refocus => social::refocus(&mut state.society, id, state.clock),
        Notice::Startled => {
            let (places, mut ctx) = state.places();
            places::stand_up(places, id, &mut ctx);
        }
        Notice::Invites(place) => {
            for member in members_of(state, id).into_iter().flatten() {
                let (places, mut ctx) = state.places();
                places::accompany(places, member, place, &mut ctx);
            }
        }
        Notice::Departed => dismiss_company(state, id),
        Notice::JoinsTalk(group) => {
            let (society, mut ctx) = state.social();
            social::join_in_place(society, id, group, &mut ctx);
        }
        Notice::LeavesTalk(group) if state.society.people[id].group() == Some(group) => {
            let (society, mut ctx) = state.social();
            social::leave_group(society, id, &mut ctx);
        }
        Notice::LeavesTalk(_) => {}
    }
}

fn end_goal(state: &mut State, finder: &mut Pathfinder, id: AgentId, outcome: OrderOutcome) {
    if !state.directing.routines.end_step(id, outcome, state.clock) {
        state.agents[id].orders.end(outcome);
    }
    // Nothing is left of these goals to go on with, so the same goal again is a new order.
    if matches!(state.agents[id].goal, Goal::Use { .. } | Goal::UseAny { .. } | Goal::Follow { .. })
    {
        switch_goal(state, finder, id, Goal::Stay);
    }
}

/// Has whoever owns an agent now state its intent.
fn restate(state: &mut State, finder: &mut Pathfinder, id: AgentId, post: Option<Post>) {
    state.society.people.wake_gaze(id);
    match state.agents[id].owner() {
        Owner::Goal => state_goal(state, finder, id, post),
        Owner::Group => {
            let (society, mut ctx) = state.social();
            social::restate(society, id, &mut ctx);
        }
        Owner::Place => {
            let (places, mut ctx) = state.places();
            places::restate(places, id, &mut ctx);
        }
        Owner::Stimulus => {
            let (directing, mut ctx) = state.directing();
            directing.reactions.restate(id, &mut ctx, finder);
        }
        Owner::Dismount => {
            let (places, mut ctx) = state.places();
            places::restate_dismount(places, id, &mut ctx);
        }
    }
}

/// Sets the intent that an agent's goal gives. An agent with a post stands there as it did before.
fn state_goal(state: &mut State, finder: &mut Pathfinder, id: AgentId, post: Option<Post>) {
    let (agent, level) = (&mut state.agents[id], &state.level);
    let intent = match (agent.goal, post) {
        (Goal::Flee { from, distance }, _) => flee_from((from, distance), agent, level, finder),
        (Goal::Stay, Some(post)) if distance(post.position, agent.body.position) > OFF_POST => {
            Intent::new(Aim::Stand { claim: Claim::Loitering }, post.position)
        }
        (goal, _) => {
            let intent = Intent::of(goal, agent.body.position);
            Intent { target: level.snapped(intent.target), ..intent }
        }
    };
    let face = intent.face.or(post.map(|post| post.facing));
    agent.intend(Owner::Goal, Intent { face, ..intent });
}
