//! What an agent wants of one tick, and what it makes of the outcome.

use glam::{Vec2, Vec3};

use super::motion::{BRAKING_TIME, ELBOW_ROOM, Move, Wish};
use super::outlook::USUAL_WIDTH;
use super::walker::{Mode, Turn};
use crate::agent::{Aim, Control};
use crate::math::{Bounded, direction, easing, offset, ramp, same_floor};

/// A spot is reached within this many metres: of a body that Mingle moves, and one that the host does.
pub(super) const ARRIVED: f32 = 0.015;
pub(super) const ARRIVED_HOSTED: f32 = 0.04;
/// The last stretch is closed at its length over this many seconds, and no slower than a creep.
const CLOSING_TIME: f32 = 0.35;
const CREEP: f32 = 0.08;
/// A host's body answers late, so it brakes over this many times as long.
const HOST_CAUTION: f32 = 2.0;
/// In metres a second squared for each metre a second of preferred speed: before a goal, and
/// when told to stop or slow.
const BRAKING: f32 = 1.0;
const HALTING: f32 = 2.2;

/// Within this many metres of its spot an agent no longer turns to walk; beyond twice that, or
/// so, it does again.
const SHUFFLE_WITHIN: f32 = 0.3;
const SHUFFLE_UP_TO: f32 = 0.9;
/// In metres a second.
const SIDESTEP_SPEED: f32 = 0.35;
const YIELDING_SPEED: f32 = 0.6;
/// A follower closes its lag in this many seconds.
const FOLLOWING_TIME: f32 = 0.8;

/// Time constants, in seconds.
const LEAN_LAG: f32 = 0.17;
const HINDRANCE_LAG: f32 = 0.25;
/// Below this speed an agent grows impatient, fully so after this many seconds; and calms again.
const STALL_SPEED: f32 = 0.1;
const STALL_TIME: f32 = 1.9;
const CALMING_TIME: f32 = 1.34;

/// Personal space does not shrink with girth, so slim bodies keep up to this many metres more.
const SLIM_ROOM: f32 = 0.09;
/// A stalled agent backs off from those who go first within this gap, in metres. Between these
/// many seconds of a jam that gap grows by this much, so that the jam opens up.
const BACK_OFF_GAP: f32 = 0.04;
const JAM_TIMES: (f32, f32) = (1.5, 5.0);
const JAM_GAP: f32 = 0.35;

impl Turn<'_> {
    #[inline(always)]
    pub(super) fn wish(&mut self) -> Wish {
        let (dt, traits) = (self.around.clock.dt(), self.agent.traits);
        let speed = self.walker.velocity.length();
        let caution = if self.agent.control == Control::Host { HOST_CAUTION } else { 1.0 };
        let slowed = (speed - HALTING * traits.speed.at_least(1.0) * dt).at_least(0.0);
        let mut wish = Wish {
            free: Vec2::ZERO,
            face: None,
            velocity: self.walker.velocity,
            heading: self.walker.heading,
            top_speed: (speed + traits.acceleration() * dt).at_most(traits.speed),
            elbow_room: ELBOW_ROOM + (USUAL_WIDTH - 2.0 * traits.radius).clamp(0.0, SLIM_ROOM),
            braking_time: BRAKING_TIME * caution,
            stall: self.walker.stall,
            back_off_gap: BACK_OFF_GAP
                + JAM_GAP * ramp(self.walker.jam_age, JAM_TIMES.0, JAM_TIMES.1),
        };
        if self.walker.mode == Mode::Travelling && !self.walker.route.is_awaited() {
            self.wish_to_travel(&mut wish, slowed, caution);
        } else {
            self.wish_to_stand(&mut wish, slowed, caution);
        }
        wish
    }

    /// The speed at which it would cruise, in metres a second.
    #[inline(always)]
    pub(super) fn cruising_speed(&self) -> f32 {
        (self.agent.traits.speed * self.agent.intent.pace).at_most(self.around.speed_cap)
    }

    /// Sets the course and the way left.
    #[inline(always)]
    pub(super) fn take_bearings(&mut self) {
        let walker = &mut *self.walker;
        let (waypoint, beyond) = walker.route.corner().unwrap_or((walker.goal, 0.0));
        let (course, length) = offset(self.agent.body.position, waypoint).normalize_and_length();
        (walker.course, walker.way_left) = (course, length + beyond);
        if let Some(wanted) = self.velocity_to_follow() {
            self.walker.course = wanted.normalize_or(Vec2::X);
        }
    }

    /// The velocity that keeps up with a moving target, if it follows one that is in plain reach.
    #[inline(always)]
    fn velocity_to_follow(&self) -> Option<Vec2> {
        match self.walker.aim(self.agent) {
            Aim::Follow { velocity } if self.walker.route.corner().is_none() => {
                Some(velocity + offset(self.agent.body.position, self.walker.goal) / FOLLOWING_TIME)
            }
            _ => None,
        }
    }

    #[inline(always)]
    fn wish_to_travel(&mut self, wish: &mut Wish, slowed: f32, caution: f32) {
        let mut speed = self.cruising_speed().at_least(slowed);
        let (aim, following) = (self.walker.aim(self.agent), self.velocity_to_follow());
        let walker = &mut *self.walker;
        walker.lean += (walker.next_lean - walker.lean) * easing(self.around.clock.dt(), LEAN_LAG);
        match aim {
            Aim::Follow { .. } => {
                let wanted = following.map_or(f32::MAX, Vec2::length);
                speed = speed.at_most(wanted);
                walker.is_shuffling = wanted < if walker.is_shuffling { 0.4 } else { 0.25 };
            }
            Aim::Pass { .. } => walker.is_shuffling = false,
            _ if walker.way_left < SHUFFLE_UP_TO + speed => {
                speed =
                    speed.at_most(closing_speed(walker.way_left, self.agent.traits.speed, caution));
                wish.elbow_room = wish.elbow_room.at_most(0.2 * walker.way_left);
                if !matches!(aim, Aim::Gather { .. }) {
                    let range = if walker.is_shuffling { SHUFFLE_UP_TO } else { SHUFFLE_WITHIN };
                    walker.is_shuffling = walker.way_left < range;
                }
            }
            Aim::Gather { .. } => {}
            _ => walker.is_shuffling = false,
        }
        wish.free = walker.course.rotate(walker.lean) * speed;
        if walker.is_shuffling {
            self.shuffle(wish, aim);
        }
    }

    /// Keeps its facing while it still moves briskly, and then takes the one that it will keep.
    #[inline(never)]
    fn shuffle(&self, wish: &mut Wish, aim: Aim) {
        let forward = direction(self.walker.heading);
        let awkward = wish.free - forward * forward.dot(wish.free).at_least(0.0);
        wish.free *= SIDESTEP_SPEED / awkward.length().at_least(SIDESTEP_SPEED);
        let is_slow = self.walker.velocity.length() < 1.2 * SIDESTEP_SPEED;
        wish.face = Some(match (aim, self.agent.intent.face) {
            (Aim::Gather { .. }, _) if self.walker.way_left > SHUFFLE_WITHIN => self.walker.course,
            (_, Some(face)) if is_slow => direction(face),
            _ => forward,
        });
    }

    #[inline(never)]
    fn wish_to_stand(&mut self, wish: &mut Wish, slowed: f32, caution: f32) {
        let forward = direction(self.walker.heading);
        wish.face = Some(forward);
        wish.elbow_room = 0.0;
        match self.walker.mode {
            Mode::Yielding => {
                let (way, length) =
                    offset(self.agent.body.position, self.walker.aside.0).normalize_and_length();
                if length > ARRIVED_HOSTED {
                    let speed = closing_speed(length, self.agent.traits.speed, caution);
                    wish.free = way * speed.at_most(YIELDING_SPEED);
                }
            }
            Mode::Settling => wish.face = Some(self.agent.intent.face.map_or(forward, direction)),
            _ if self.walker.is_overlapped => {}
            _ => wish.free = self.walker.velocity.clamp_length_max(slowed),
        }
    }

    #[inline(always)]
    pub(super) fn commit(&mut self, outcome: Move, wished: Vec2) {
        let (dt, walker) = (self.around.clock.dt(), &mut *self.walker);
        (walker.velocity, walker.intended) = (outcome.velocity, outcome.intended);
        (walker.heading, walker.turn) = (outcome.heading, outcome.turn);
        (walker.is_overlapped, walker.has_looked) = (outcome.least_gap < -2e-4, true);
        let is_travelling = walker.mode == Mode::Travelling;
        let step = outcome.velocity * dt;
        let stride = step.length();
        if self.agent.control == Control::Mingle {
            let body = &mut self.agent.body;
            let waypoint = walker.route.corner().map_or(walker.goal, |(corner, _)| corner);
            let mut climb = 0.0;
            if is_travelling && waypoint.z != body.position.z {
                let share =
                    (stride / offset(body.position, waypoint).length().at_least(1e-6)).at_most(1.0);
                climb = (waypoint.z - body.position.z) as f32 * share;
            }
            body.last_step = Vec3::new(step.x, step.y, climb);
            body.position += body.last_step.as_dvec3();
            (body.velocity, body.facing, body.last_turn) =
                (outcome.velocity, outcome.heading, outcome.turn);
            // A climb can bring the walls of another floor into reach.
            walker.wall_clearance = if climb == 0.0 { walker.wall_clearance - stride } else { 0.0 };
        }
        if is_travelling {
            let wish_squared = wished.length_squared();
            let is_stalled =
                stride < STALL_SPEED * dt && 4.0 * stride * stride < wish_squared * dt * dt;
            let change = if is_stalled { dt / STALL_TIME } else { -dt / CALMING_TIME };
            walker.stall = (walker.stall + change).clamp(0.0, 1.0);
            let lost = (wish_squared - outcome.intended.dot(wished)) / wish_squared.at_least(1e-6);
            walker.hindrance += (lost - walker.hindrance) * easing(dt, HINDRANCE_LAG);
            self.check_arrival();
        }
    }

    #[inline(always)]
    fn check_arrival(&mut self) {
        let (position, goal) = (self.agent.body.position, self.walker.goal);
        let is_hosted = self.agent.control == Control::Host;
        let is_within =
            |point, reach: f32| offset(position, point).length_squared() < reach * reach;
        let has_arrived = match self.walker.aim(self.agent) {
            Aim::Pass { within } => {
                is_within(self.agent.intent.target, within) || is_within(goal, ARRIVED_HOSTED)
            }
            Aim::Follow { .. } => false,
            _ if is_hosted => {
                is_within(goal, ARRIVED_HOSTED) && self.agent.body.velocity.length() < 0.25
            }
            _ => is_within(goal, ARRIVED),
        };
        // A host's route may wind past the goal, on another floor.
        if has_arrived && (same_floor(position, goal) || self.walker.route.corner().is_none()) {
            self.reach_goal();
        }
    }
}

fn closing_speed(length: f32, preferred: f32, caution: f32) -> f32 {
    let braked = (2.0 * BRAKING * preferred.at_least(1.0) * length / caution).sqrt();
    braked.at_most(length / (CLOSING_TIME * caution) + CREEP / caution)
}
