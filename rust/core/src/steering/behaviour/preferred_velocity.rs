//! Builds an agent's request to the solver: the velocity and facing that it would like.

use glam::{DVec3, Vec2};

use super::path_following::cruising_speed;
use crate::agent::{Agent, Aim, Mover};
use crate::base::math::{Bounded, direction, offset};
use crate::steering::context::SteeringCtx;
use crate::steering::solver::{Agility, PROMPT_CLOSING, StepRequest};
use crate::steering::state::{Cruise, Mode, Walker};
use crate::steering::tuning::TUNING;

/// A body that strafes more slowly than this, in metres a second, turns and walks instead.
const LEAST_SHUFFLE: f32 = 0.1;
/// A long step changes the velocity by no more than one tick could, or else this many seconds.
const SMOOTH_TICK: f32 = 1.0 / 30.0;
/// A pinned body heeds no wall, as if the nearest were this many metres away.
const NO_WALLS: f32 = 1e6;

/// The request for a step of this many ticks.
#[inline(always)]
pub(super) fn request(
    agent: &Agent,
    walker: &mut Walker,
    ticks: u8,
    world: &SteeringCtx<'_>,
) -> StepRequest {
    let agility = Agility::of(&agent.traits);
    let speed = (agent.traits.speed * agent.intent.pace.at_least(1.0)).at_most(world.speed_cap);
    let mut request = walking(walker, Cruise { speed, agility }, ticks, world);
    if walker.path.must_recheck() {
        request.wall_clearance = 0.0;
    }
    if walker.is_travelling() && !walker.path.awaits_route() {
        travel(&mut request, agent, walker, cruising_speed(agent, walker, world));
        request
    } else {
        stand(request, agent, walker)
    }
}

/// The request of an agent that walks on at a steady speed.
#[inline(always)]
pub(super) fn walking(
    walker: &Walker,
    Cruise { speed, agility }: Cruise,
    ticks: u8,
    world: &SteeringCtx<'_>,
) -> StepRequest {
    let (motion, dt) = (&walker.motion, world.rates.dt * f32::from(ticks));
    let most_change = agility.acceleration
        * if walker.is_low_detail() {
            dt
        } else {
            dt.at_most(SMOOTH_TICK.at_least(world.rates.dt))
        };
    let (caution, closing_rate) = if motion.is_lagging() {
        (TUNING.host_caution, TUNING.host_closing_rate)
    } else {
        (1.0, PROMPT_CLOSING)
    };
    StepRequest {
        preferred: walker.decided() * speed,
        face: Vec2::ZERO,
        intended: motion.intended(),
        velocity: motion.velocity(),
        heading: motion.heading(),
        top_speed: speed
            .at_least(motion.speed() - most_change)
            .at_most(motion.speed() + agility.speeding * dt),
        response_time: TUNING.response_time,
        acceleration: agility.acceleration * TUNING.steering_share,
        most_change,
        turn_rate: agility.turn_rate,
        strafe_speed: agility.strafe_speed.at_most(TUNING.sidestep_speed),
        comfort_gap: agility.comfort_gap,
        slide_reach: TUNING.slide_reach
            * (motion.speed() * TUNING.brisk_speed.recip()).at_least(1.0)
            * caution,
        slide_time: TUNING.slide_time * caution,
        closing_rate,
        stall: motion.stall(),
        stall_speed: TUNING.stall_speed.at_most(speed / 2.0),
        dt,
        wall_clearance: motion.wall_clearance(),
    }
}

#[inline(always)]
fn travel(request: &mut StepRequest, agent: &Agent, walker: &mut Walker, mut speed: f32) {
    let (aim, remaining) = (walker.aim(agent), walker.path.remaining());
    let was_shuffling = walker.motion.is_shuffling();
    let threshold = |start: f32, end: f32| if was_shuffling { end } else { start };
    let is_shuffling = match aim {
        Aim::Follow { .. } => {
            speed < threshold(TUNING.following_shuffle_start, TUNING.following_shuffle_end)
        }
        Aim::Pass { .. } => false,
        _ => {
            let closing = Braking::of(agent).speed_at(remaining);
            if closing < speed {
                (speed, request.response_time) = (closing, TUNING.prompt_response_time);
                request.comfort_gap =
                    request.comfort_gap.at_most(TUNING.arrival_gap_share * remaining);
            }
            // In a gathering, each decision says whether to shuffle.
            if matches!(aim, Aim::Gather { .. }) {
                was_shuffling
            } else {
                remaining < threshold(TUNING.shuffle_start, TUNING.shuffle_end)
            }
        }
    };
    walker.motion.set_shuffling(is_shuffling);
    request.preferred = walker.decided() * speed;
    request.stall_speed = request.stall_speed.at_most(speed / 2.0);
    if is_shuffling && request.strafe_speed >= LEAST_SHUFFLE {
        shuffle(request, agent, walker);
    }
}

/// The agent keeps its facing while it still moves briskly, and then turns to its final one.
#[inline(never)]
fn shuffle(request: &mut StepRequest, agent: &Agent, walker: &Walker) {
    let (forward, most, preferred) =
        (direction(walker.motion.heading()), request.strafe_speed, request.preferred);
    let awkward = preferred - forward * forward.dot(preferred).at_least(0.0);
    let is_slow = walker.motion.speed() < TUNING.final_turn_speed * most;
    request.face = match (walker.aim(agent), agent.intent.face) {
        (Aim::Gather { .. }, _) if walker.path.remaining() > TUNING.shuffle_start => {
            walker.path.course()
        }
        (_, Some(face)) if is_slow => direction(face),
        _ => forward,
    };
    request.preferred *= most / awkward.length().at_least(most);
}

#[inline(never)]
fn stand(request: StepRequest, agent: &Agent, walker: &Walker) -> StepRequest {
    let (forward, strafe_speed) =
        (direction(walker.motion.heading()), agent.traits.max_strafe_speed);
    let mut request = StepRequest {
        preferred: Vec2::ZERO,
        face: forward,
        response_time: TUNING.prompt_response_time,
        strafe_speed,
        comfort_gap: 0.0,
        stall_speed: 0.0,
        ..request
    };
    match walker.mode() {
        Mode::Yielding => request.preferred = sidestep_to(walker.spot_aside(), agent),
        Mode::Settling => request.face = agent.intent.face.map_or(forward, direction),
        _ => {}
    }
    if walker.is_pinned(agent) {
        return StepRequest {
            preferred: sidestep_to(walker.path.goal(), agent),
            strafe_speed: TUNING.yield_speed,
            slide_reach: f32::MIN,
            wall_clearance: NO_WALLS,
            ..request
        };
    }
    let is_going = request.preferred != Vec2::ZERO;
    if !is_going && (walker.motion.is_pressed() || !agent.body.is_walking()) {
        request.slide_reach = f32::MIN;
    }
    if strafe_speed < LEAST_SHUFFLE && (is_going || walker.motion.is_pressed()) {
        request.face = Vec2::ZERO;
    }
    request
}

/// The velocity of a step to a spot nearby.
fn sidestep_to(spot: DVec3, agent: &Agent) -> Vec2 {
    let (way, length) = offset(agent.body.position, spot).normalize_and_length();
    let reach = match agent.body.mover {
        Mover::Host => TUNING.host_arrival_distance,
        Mover::Mingle => TUNING.arrival_distance,
    };
    let speed = Braking::of(agent).speed_at(length).at_most(TUNING.yield_speed);
    if length > reach { way * speed } else { Vec2::ZERO }
}

/// How an agent slows for its goal: at a steady rate, and then in proportion to the distance left.
pub(super) struct Braking {
    /// In metres a second squared, seconds, and metres a second.
    rate: f32,
    time: f32,
    creep_speed: f32,
}

impl Braking {
    #[inline(always)]
    pub(super) fn of(agent: &Agent) -> Self {
        let traits = &agent.traits;
        let (caution, boldness) = match agent.body.mover {
            Mover::Mingle => (1.0, 1.0),
            Mover::Host => (TUNING.host_caution, TUNING.host_caution.recip()),
        };
        let rate = (TUNING.goal_braking * traits.speed.at_least(1.0))
            .at_most(traits.max_acceleration * 0.4);
        // A body that closed in faster than it can turn or brake would circle its spot.
        let time =
            (TUNING.closing_time * caution).at_least(TUNING.closing_turn / traits.max_turn_rate);
        Self { rate: rate * boldness, time, creep_speed: TUNING.creep_speed * boldness }
    }

    /// The speed from which the agent can stop within this many metres.
    #[inline(always)]
    fn speed_at(&self, metres: f32) -> f32 {
        (2.0 * self.rate * metres).sqrt().at_most(metres / self.time + self.creep_speed)
    }

    /// The agent keeps this speed until it is this many metres from its goal, or fewer.
    #[inline(always)]
    pub(super) fn distance_from(&self, speed: f32) -> f32 {
        (speed * speed / (2.0 * self.rate)).at_least(speed * self.time)
    }
}
