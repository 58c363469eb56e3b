//! Turns what an agent perceives into its avoidance vector.

use glam::Vec2;

use super::perception::{Observer, Perception};
use super::{gathering, group_avoidance};
use crate::agent::{Agent, Aim};
use crate::base::math::{Bounded, offset, ramp};
use crate::steering::context::SteeringCtx;
use crate::steering::report::Reporter;
use crate::steering::state::Walker;
use crate::steering::tuning::TUNING;

/// The agent as perception needs it, on a course that goes round any standing group.
#[inline(always)]
pub(super) fn observer(agent: &Agent, walker: &Walker, world: &SteeringCtx<'_>) -> Observer {
    let (position, is_travelling) = (agent.body.position, walker.is_travelling());
    let course = if !is_travelling {
        offset(position, agent.intent.target).normalize_or(Vec2::X)
    } else if world.discs.is_empty() {
        walker.path.course()
    } else {
        group_avoidance::course(agent, &walker.path, world)
    };
    let stops = matches!(walker.aim(agent), Aim::Stand { .. }) && is_travelling;
    Observer {
        course,
        trend: walker.path.route().trend(position).unwrap_or(course),
        speed: world.free_speed(agent),
        stopping_distance: if stops { walker.path.remaining() } else { f32::MAX },
        extraversion: agent.traits.extraversion,
        is_in_company: agent.intent.aim.is_following(),
    }
}

/// Chooses a travelling agent's avoidance vector for the next `period` seconds.
#[inline(always)]
pub(super) fn choose(
    (agent, walker): (&mut Agent, &mut Walker),
    (me, seen): (Observer, &Perception),
    period: f32,
    world: &SteeringCtx<'_>,
    reporter: &mut Reporter<'_>,
) {
    walker.avoidance.ease_swerve(seen.swerve, period);
    walker.path.set_trend(me.trend);
    let freedom =
        ramp(me.stopping_distance, TUNING.avoidance_off_distance, TUNING.avoidance_full_distance)
            * ramp(walker.stuck.jam_time(), TUNING.avoidance_jam_fade, 0.0);
    let lone_pull = world.pattern.lone_pull;
    let right_room = ramp(seen.right_room - agent.traits.radius, 0.0, TUNING.swerve_wall_gap);
    let swerve = -TUNING.swerve_turn * walker.avoidance.swerve() * freedom * right_room;
    let steered = Vec2::new(1.0, swerve).normalize()
        + (seen.dodge + Vec2::Y * TUNING.marker_steering * seen.room.pull.y / lone_pull) * freedom;
    let mut vector = steered.with_x(steered.x.at_least(TUNING.least_forward)).clamp_length_max(1.0);
    if walker.aim(agent).is_gathering_at(walker.path.remaining()) {
        vector = gathering::steer(vector, &mut agent.progress, walker, (seen, lone_pull), reporter);
    } else if let Some(comfort) = seen.comfort {
        // Without a lower bound on the goal's weight, reserved agents would stop all traffic.
        let least = 1.0 - TUNING.most_comfort_weight * (1.0 - me.extraversion) * freedom;
        let room_weight = 1.0 - comfort.goal_share.at_least(least);
        vector = vector.lerp(comfort.roomward / lone_pull, room_weight).clamp_length_max(1.0);
    }

    // A crowd has a speed of its own, so an agent that likes to go faster needs more room.
    let ample = (TUNING.ample_room * me.speed / TUNING.usual_speed)
        .clamp(0.5 * TUNING.ample_room, TUNING.most_room_needed);
    let pace = (seen.room.share.at_least(TUNING.least_room) / ample).at_most(1.0);
    let course = walker.path.course();
    let round_groups = Vec2::new(course.dot(me.course), course.perp_dot(me.course));
    // An agent's own speed decides how much room it foresees, so over a long period a full change of
    // pace would overshoot and oscillate. At low detail nobody sees that, and damping only slows.
    let is_damped = period > TUNING.damped_pace_period && !walker.is_low_detail();
    let kept = if is_damped { TUNING.damped_pace_share } else { 0.0 };
    walker.avoidance.decide(round_groups.rotate(vector) * pace, kept);
}
