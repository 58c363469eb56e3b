//! Builds an agent's request to the solver: the velocity and facing that it would like.

use glam::Vec2;

use super::path_following::velocity_to_follow;
use crate::agent::{Agent, Aim, Mover};
use crate::base::math::{Bounded, direction, offset};
use crate::steering::context::SteeringCtx;
use crate::steering::solver::{PROMPT_CLOSING, StepRequest};
use crate::steering::state::{Mode, Walker};
use crate::steering::tuning::TUNING;

/// The request for a step of this many ticks.
#[inline(always)]
pub(super) fn request(
    agent: &Agent,
    walker: &mut Walker,
    ticks: u8,
    world: &SteeringCtx<'_>,
) -> StepRequest {
    let dt = world.rates.dt * f32::from(ticks);
    let (traits, motion) = (agent.traits, &walker.motion);
    let is_hosted = agent.body.mover == Mover::Host;
    let least_speed = slowed(motion.speed(), traits.speed, dt);
    let slimness = (TUNING.usual_width - 2.0 * traits.radius).clamp(0.0, TUNING.slim_extra_gap);
    let mut request = StepRequest {
        preferred: Vec2::ZERO,
        face: Vec2::ZERO,
        dt,
        wall_clearance: if walker.path.must_recheck() { 0.0 } else { motion.wall_clearance() },
        velocity: motion.velocity(),
        heading: motion.heading(),
        top_speed: (motion.speed() + traits.acceleration() * dt)
            .at_most(traits.speed)
            .at_most(world.speed_cap.at_least(least_speed)),
        comfort_gap: TUNING.comfort_gap + slimness,
        braking_time: TUNING.braking_time * caution(agent),
        closing_rate: if is_hosted { TUNING.host_closing_rate } else { PROMPT_CLOSING },
        stall: motion.stall(),
        back_off_gap: TUNING.back_off_gap + TUNING.jam_extra_gap * walker.stuck.jam_level(),
    };
    if walker.is_travelling() && !walker.path.awaits_route() {
        travel(&mut request, agent, walker, world.free_speed(agent).at_least(least_speed));
        request
    } else {
        stand(request, agent, walker, least_speed)
    }
}

/// The least that a speed may have fallen to after `dt` seconds.
#[inline(always)]
pub(super) fn slowed(speed: f32, preferred: f32, dt: f32) -> f32 {
    (speed - TUNING.halt_braking * preferred.at_least(1.0) * dt).at_least(0.0)
}

#[inline(always)]
fn travel(request: &mut StepRequest, agent: &Agent, walker: &mut Walker, mut speed: f32) {
    let (aim, remaining) = (walker.aim(agent), walker.path.remaining());
    let was_shuffling = walker.motion.is_shuffling();
    let threshold = |start: f32, end: f32| if was_shuffling { end } else { start };
    let is_shuffling = match aim {
        Aim::Follow { .. } => {
            let wanted = velocity_to_follow(agent, walker).map_or(f32::MAX, Vec2::length);
            speed = speed.at_most(wanted);
            wanted < threshold(TUNING.following_shuffle_start, TUNING.following_shuffle_end)
        }
        Aim::Pass { .. } => false,
        _ => {
            let is_closing = remaining < TUNING.shuffle_end + speed;
            if is_closing {
                speed = speed.at_most(closing_speed(remaining, agent));
                request.comfort_gap =
                    request.comfort_gap.at_most(TUNING.arrival_gap_share * remaining);
            }
            // In a gathering, each decision says whether to shuffle.
            if matches!(aim, Aim::Gather { .. }) {
                was_shuffling
            } else {
                is_closing && remaining < threshold(TUNING.shuffle_start, TUNING.shuffle_end)
            }
        }
    };
    walker.motion.set_shuffling(is_shuffling);
    if aim.is_gathering_at(remaining) {
        request.comfort_gap = TUNING.gathered_gap;
    }
    request.preferred = walker.advance_avoidance(request.dt) * speed;
    if is_shuffling {
        (request.preferred, request.face) = shuffle(request.preferred, agent, walker);
    }
}

/// The velocity and facing for a shuffle. The agent keeps its facing while it still moves briskly,
/// and then turns to its final one.
#[inline(never)]
fn shuffle(preferred: Vec2, agent: &Agent, walker: &Walker) -> (Vec2, Vec2) {
    let (forward, most) = (direction(walker.motion.heading()), TUNING.sidestep_speed);
    let awkward = preferred - forward * forward.dot(preferred).at_least(0.0);
    let is_slow = walker.motion.speed() < TUNING.final_turn_speed * most;
    let face = match (walker.aim(agent), agent.intent.face) {
        (Aim::Gather { .. }, _) if walker.path.remaining() > TUNING.shuffle_start => {
            walker.path.course()
        }
        (_, Some(face)) if is_slow => direction(face),
        _ => forward,
    };
    (preferred * (most / awkward.length().at_least(most)), face)
}

#[inline(never)]
fn stand(request: StepRequest, agent: &Agent, walker: &Walker, least_speed: f32) -> StepRequest {
    let forward = direction(walker.motion.heading());
    let mut request = StepRequest { face: forward, comfort_gap: 0.0, ..request };
    match walker.mode() {
        Mode::Yielding => {
            let (way, length) =
                offset(agent.body.position, walker.spot_aside()).normalize_and_length();
            let reach = match agent.body.mover {
                Mover::Host => TUNING.host_arrival_distance,
                Mover::Mingle => TUNING.arrival_distance,
            };
            if length > reach {
                request.preferred = way * closing_speed(length, agent).at_most(TUNING.yield_speed);
            }
        }
        Mode::Settling => request.face = agent.intent.face.map_or(forward, direction),
        _ if walker.motion.is_overlapped() => {}
        _ => request.preferred = walker.motion.velocity().clamp_length_max(least_speed),
    }
    request
}

/// The speed from which an agent can stop within this many metres.
fn closing_speed(metres: f32, agent: &Agent) -> f32 {
    let (preferred, caution) = (agent.traits.speed.at_least(1.0), caution(agent));
    let braked = (2.0 * TUNING.goal_braking * preferred * metres / caution).sqrt();
    braked.at_most(metres / (TUNING.closing_time * caution) + TUNING.creep_speed / caution)
}

/// The factor by which an agent's braking takes longer than usual.
#[inline(always)]
fn caution(agent: &Agent) -> f32 {
    if agent.body.mover == Mover::Host { TUNING.host_caution } else { 1.0 }
}
