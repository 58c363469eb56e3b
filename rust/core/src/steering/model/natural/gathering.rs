//! Inside a gathering's radius, where comfort has its full weight, as in the paper.

use glam::Vec2;

use crate::agent::{Agent, Aim, Progress};
use crate::base::math::{direction, distance, shifted};
use crate::steering::behaviour::arrival;
use crate::steering::biocrowds::Comfort;
use crate::steering::context::AgentCtx;
use crate::steering::report::Reporter;
use crate::steering::state::{Mode, Parked, Walker};
use crate::steering::tuning::TUNING;

pub(super) fn is_resting_in_one(agent: &Agent, walker: &Walker) -> bool {
    walker.mode() == Mode::Asleep
        && walker.parked() == Some(Parked::Content)
        && matches!(agent.intent.aim, Aim::Gather { .. })
}

/// The paper's movement vector, as a share of a lone agent's, and the goal's weight in it.
fn pull(comfort: Option<Comfort>) -> (Vec2, f32) {
    comfort.map_or((Vec2::X, 1.0), |comfort| (comfort.pull, comfort.goal_share))
}

/// The avoidance vector inside a gathering, given the one that the agent would have outside. An
/// agent that gets no further, or feels no pull, stops.
#[inline(never)]
pub(super) fn steer(
    outside: Vec2,
    progress: &mut Progress,
    walker: &mut Walker,
    comfort: Option<Comfort>,
    reporter: &mut Reporter<'_>,
) -> Vec2 {
    let (pull, goal_share) = pull(comfort);
    let is_slow = walker.motion.velocity().length() < TUNING.gathering_slow_speed;
    let is_hindered = walker.motion.hindrance() > TUNING.gathering_hindrance;
    let is_shuffling = is_slow && (pull.x < TUNING.gathering_forward_pull || is_hindered)
        || walker.path.remaining() < TUNING.shuffle_start;
    walker.motion.set_shuffling(is_shuffling);
    let is_held_up = walker.stuck.time_without_progress() > TUNING.gathering_patience
        && (pull.x > 0.0 || is_hindered);
    if is_held_up || is_slow && pull.length() < TUNING.gathering_rest_pull {
        arrival::accept_spot(progress, walker, reporter);
    }
    let vector = if goal_share > 0.5 {
        outside
    } else {
        (pull * TUNING.gathering_gain).clamp_length_max(1.0)
    };
    // An agent stops before it steps back, and does not swing round to walk away.
    if is_shuffling || vector.x > TUNING.gathering_forward_pull {
        vector
    } else {
        Vec2::X * TUNING.gathering_stopping_pace
    }
}

/// Sets a resting agent moving again if it is pulled toward free ground. `share` is its share of
/// its markers.
#[inline(never)]
pub(super) fn review_rest(
    agent: &Agent,
    walker: &mut Walker,
    course: Vec2,
    (share, comfort): (f32, Option<Comfort>),
    ctx: AgentCtx<'_>,
) {
    let (position, radius) = (agent.body.position, agent.traits.radius);
    let (pull, _) = pull(comfort);
    let is_free = |turn: f32| {
        let way = course.rotate(pull.normalize_or_zero()).rotate(direction(turn));
        let spot = shifted(position, way * TUNING.gathering_free_step);
        ctx.others_under(spot, radius).next().is_none()
            && ctx.world.level.can_walk(position, spot, radius)
    };
    let range = distance(position, agent.intent.target);
    let is_at_centre = pull.x > 0.0 && range < TUNING.gathering_free_step;
    // An attempt that came to nothing is not repeated until the situation has changed.
    let situation = Vec2::new(range, pull.x + share);
    let spread = TUNING.gathering_step_spread;
    if pull.length() > TUNING.gathering_restless_pull
        && situation.distance(walker.gathering_attempt) > TUNING.gathering_novelty
        && !is_at_centre
        && [0.0, spread, -spread].into_iter().any(is_free)
    {
        walker.set_out(agent);
        walker.motion.set_shuffling(true);
        walker.avoidance.velocity = Vec2::ZERO;
        walker.gathering_attempt = situation;
    }
}
