//! Works out the gaze that the host reads.

use super::context::locate;
use crate::agent::{Agent, Agents, Users};
use crate::base::clock::Clock;
use crate::base::math::direction;
use crate::social::state::{Gaze, GazeTarget, Person};

/// The distance from the eyes to the reported point when there is no target, in metres.
const MIDDLE_DISTANCE: f32 = 2.0;

/// An agent's gaze as it was `lag` ticks ago, where `lag` is from 0 to 1.
#[inline]
pub(crate) fn gaze_of(
    person: &Person,
    agent: &Agent,
    agents: &Agents,
    users: &Users,
    clock: Clock,
    lag: f32,
) -> Gaze {
    let attention = &person.attention;
    let (target, point) = match locate(attention.target, agents, users, lag) {
        Some(point) if !attention.sightline.is_blocked() => (attention.target, point),
        _ => {
            let way = direction(agent.body.facing + attention.idle_angles.x)
                .extend(attention.idle_angles.y);
            let from_eyes = way * MIDDLE_DISTANCE - agent.body.last_step * lag;
            (GazeTarget::Nothing, agent.eyes() + from_eyes.as_dvec3())
        }
    };
    Gaze {
        target,
        point,
        blink: attention.eyelids.closure(clock, lag),
        ..attention.joints.posture(clock, lag)
    }
}
