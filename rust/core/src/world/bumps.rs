//! Tells the host when a user walks into an agent.

use super::state::State;
use crate::agent::{Agent, Presence, User};
use crate::base::math::{distance, offset};
use crate::event::EventKind;
use crate::space::Crowd;
use crate::storage::Occupied;

/// Bodies touch within this many metres, since an engine's collision stops a user just short.
const TOUCHING: f32 = 0.05;
/// A contact lasts until the bodies are this many metres apart, so that one shove is one event.
const PARTED: f32 = 0.3;
/// A user who comes slower than this, in metres a second, only stands close.
const LEAST_SPEED: f32 = 0.3;

pub(super) fn announce(state: &mut State, crowd: &Crowd) {
    let State { users, agents, level, events, clock, .. } = state;
    for (id, user) in users.iter_mut().filter(|(_, user)| user.presence != Presence::Spectator) {
        let mut bumped = std::mem::take(&mut user.bumped);
        bumped.retain(|&it| agents.find(it).is_some_and(|agent| gap(user, agent) < PARTED));
        for (index, _) in crowd.under(user.position, user.radius + TOUCHING) {
            if let Some(Some(Occupied(agent_id, agent))) = agents.by_index().get(index)
                && approach_speed(user, agent) > LEAST_SPEED
                && !bumped.contains(agent_id)
                && level.is_undivided(user.position, agent.body.position)
            {
                bumped.push(*agent_id);
                events.push(*clock, EventKind::Bumped { agent: *agent_id, user: id });
            }
        }
        user.bumped = bumped;
    }
}

fn gap(user: &User, agent: &Agent) -> f32 {
    distance(user.position, agent.body.position) - user.radius - agent.traits.radius
}

fn approach_speed(user: &User, agent: &Agent) -> f32 {
    user.velocity.dot(offset(user.position, agent.body.position).normalize_or_zero())
}
