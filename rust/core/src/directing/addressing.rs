//! A user's speech is a stimulus for the lone agents to whom it may be addressed: those before whom
//! the user stands, and those whom the user faces. They look at the user, and turn if they must.

use super::context::DirectingCtx;
use super::stimulus::{Reactions, Response, Stimulus};
use crate::agent::{Agent, Owner, Progress, User};
use crate::base::math::{direction, from_degrees, offset};
use crate::space::Crowd;
use crate::storage::Occupied;

/// The seconds between two looks for who is addressed.
const REVIEW_PERIOD: f32 = 0.2;
/// Speech is addressed to agents within this many metres.
const RANGE: f32 = 2.5;
/// A user who is faster than this, in metres a second, only passes by.
const PASSING_SPEED: f32 = 0.5;
/// The cosines of 30°, within which a user faces an agent, and of 45°, beyond which an agent turns
/// its body rather than its head alone.
const FACED: f32 = 0.866;
const HEAD_ALONE: f32 = 0.707;
/// An agent attends for this many seconds after the speech, which bridges the pauses in it.
const LINGERING: f32 = 2.5;

/// Has agents respond to the users who speak to them.
pub(super) fn attend_to_users(reactions: &mut Reactions, crowd: &Crowd, ctx: &DirectingCtx<'_>) {
    for (speaker, user) in ctx.users.iter() {
        let is_speaking = user.speaking && user.velocity.length() < PASSING_SPEED;
        if !is_speaking || !ctx.clock.is_turn_of(speaker, REVIEW_PERIOD) {
            continue;
        }
        for (index, _) in crowd.near(user.position, RANGE) {
            if let Some(Some(Occupied(id, agent))) = ctx.agents.by_index().get(index)
                && !reactions.is_taken_up(*id, speaker)
                && let Some(response) = response_to(user, agent)
                && ctx.level.is_unwalled(user.position, agent.body.position)
            {
                let (at, speaker) = (user.position, Some(speaker));
                let speech = Stimulus { at, radius: RANGE, response, seconds: LINGERING, speaker };
                reactions.perceive(*id, speech, ctx);
            }
        }
    }
}

/// A group has its own rules for users, and an agent that is going somewhere does not stop.
fn response_to(user: &User, agent: &Agent) -> Option<Response> {
    let way = offset(agent.body.position, user.position).normalize_or_zero();
    let ahead = way.dot(direction(agent.body.facing));
    let is_faced = -way.dot(direction(from_degrees(user.facing))) > FACED;
    if agent.holders.contains(Owner::Group) || ahead <= 0.0 && !is_faced {
        return None;
    }
    let is_at_rest =
        !agent.body.is_walking() && !matches!(agent.progress, Progress::New | Progress::Underway);
    // One that has turned stays so, or it would turn back and forth.
    let turns = is_at_rest && ahead < HEAD_ALONE || agent.owner() == Owner::Stimulus;
    Some(if turns { Response::Face } else { Response::Look })
}
