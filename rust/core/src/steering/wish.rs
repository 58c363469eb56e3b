//! What an agent wants of one step.

use glam::Vec2;

use super::limits::{BRAKING_TIME, ELBOW_ROOM, PROMPT_CLOSING};
use super::moves::Wish;
use super::outlook::USUAL_WIDTH;
use super::turn::Turn;
use super::walker::{Mode, Walker};
use crate::agent::{Aim, Mover};
use crate::base::math::{Bounded, direction, eased, easing, offset, ramp};

/// A spot is reached within this many metres: of a body that Mingle moves, and one that the host does.
pub(super) const ARRIVED: f32 = 0.015;
pub(super) const ARRIVED_HOSTED: f32 = 0.04;
/// The last stretch is closed at its length over this many seconds, and no slower than a creep.
const CLOSING_TIME: f32 = 0.35;
const CREEP: f32 = 0.08;
/// A host's body answers late, so it brakes over this many times as long.
const HOST_CAUTION: f32 = 2.0;
/// Its [`Wish::closing_rate`].
const HOST_CLOSING: f32 = 3.0;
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

/// The time constant of a change of lean, in seconds.
const LEAN_LAG: f32 = 0.08;

/// The gap that those in a gathering keep, in metres.
const GATHERED_ROOM: f32 = 0.04;
/// Personal space does not shrink with girth, so slim bodies keep up to this many metres more.
const SLIM_ROOM: f32 = 0.11;
/// A stalled agent backs off from those who go first within this gap, in metres. Between these
/// many seconds of a jam that gap grows by this much, so that the jam opens up. It stays wide
/// for one who has lost the draw for going first.
pub(super) const BACK_OFF_GAP: f32 = 0.04;
const JAM_TIMES: (f32, f32) = (1.5, 5.0);
const JAM_GAP: f32 = 0.35;

impl Walker {
    /// Leans further as it last thought best, and gives the wanted velocity as a share of its speed.
    #[inline(always)]
    pub(super) fn ease_lean(&mut self, dt: f32) -> Vec2 {
        let (Vec2 { x, y }, share) = (self.next_lean, easing(dt, LEAN_LAG));
        self.lean = Vec2::new(eased(self.lean.x, x, share), eased(self.lean.y, y, share));
        self.course.rotate(self.lean)
    }
}

impl Turn<'_> {
    /// Its wish for a step of this many ticks.
    #[inline(always)]
    pub(super) fn wish(&mut self, ticks: u8) -> Wish {
        let dt = self.around.rhythm.dt * f32::from(ticks);
        let (traits, speed) = (self.agent.traits, self.walker.speed);
        let (caution, closing_rate) = if self.agent.body.mover == Mover::Host {
            (HOST_CAUTION, HOST_CLOSING)
        } else {
            (1.0, PROMPT_CLOSING)
        };
        let slowed = slowed(speed, traits.speed, dt);
        let mut wish = Wish {
            free: Vec2::ZERO,
            face: Vec2::ZERO,
            dt,
            wall_clearance: if self.walker.knows(self.around.walls) {
                self.walker.wall_clearance
            } else {
                0.0
            },
            velocity: self.walker.velocity,
            heading: self.walker.heading,
            top_speed: (speed + traits.acceleration() * dt)
                .at_most(traits.speed)
                .at_most(self.around.speed_cap.at_least(slowed)),
            elbow_room: ELBOW_ROOM + (USUAL_WIDTH - 2.0 * traits.radius).clamp(0.0, SLIM_ROOM),
            braking_time: BRAKING_TIME * caution,
            closing_rate,
            stall: self.walker.stall,
            back_off_gap: BACK_OFF_GAP
                + JAM_GAP
                    * ramp(self.walker.jam_age + self.walker.handicap, JAM_TIMES.0, JAM_TIMES.1),
        };
        if self.walker.mode == Mode::Travelling && !self.walker.route.is_awaited() {
            self.wish_to_travel(&mut wish, slowed, caution);
        } else {
            wish = self.wish_to_stand(wish, slowed, caution);
        }
        wish
    }

    /// The speed at which it would cruise, in metres a second.
    #[inline(always)]
    pub(super) fn cruising_speed(&self) -> f32 {
        (self.agent.traits.speed * self.agent.intent.pace).at_most(self.around.speed_cap)
    }

    /// Makes a moving target its goal.
    #[inline(always)]
    pub(super) fn follow_target(&mut self) {
        if let Aim::Follow { .. } = self.walker.aim(self.agent) {
            self.walker.goal = self.agent.intent.target;
        }
    }

    /// Sets the course and the way left, if it travels.
    #[inline(always)]
    pub(super) fn take_bearings(&mut self) {
        self.follow_target();
        if self.walker.mode != Mode::Travelling {
            return;
        }
        let walker = &mut *self.walker;
        let way = offset(self.agent.body.position, walker.waypoint());
        let length = way.length();
        walker.course = if length > 1e-9 { way / length } else { Vec2::X };
        walker.way_left = length + walker.route.beyond();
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
        if matches!(aim, Aim::Gather { radius } if walker.way_left < radius) {
            // Here comfort alone decides how near others may be.
            wish.elbow_room = GATHERED_ROOM;
        }
        wish.free = walker.ease_lean(wish.dt) * speed;
        if walker.is_shuffling {
            (wish.free, wish.face) = self.shuffle(wish.free, aim);
        }
    }

    /// The velocity and facing for a shuffle. It keeps its facing while it still moves briskly, and
    /// then takes the one that it will keep.
    #[inline(never)]
    fn shuffle(&self, free: Vec2, aim: Aim) -> (Vec2, Vec2) {
        let forward = direction(self.walker.heading);
        let awkward = free - forward * forward.dot(free).at_least(0.0);
        let is_slow = self.walker.speed < 1.2 * SIDESTEP_SPEED;
        let face = match (aim, self.agent.intent.face) {
            (Aim::Gather { .. }, _) if self.walker.way_left > SHUFFLE_WITHIN => self.walker.course,
            (_, Some(face)) if is_slow => direction(face),
            _ => forward,
        };
        (free * (SIDESTEP_SPEED / awkward.length().at_least(SIDESTEP_SPEED)), face)
    }

    #[inline(never)]
    fn wish_to_stand(&self, mut wish: Wish, slowed: f32, caution: f32) -> Wish {
        let forward = direction(self.walker.heading);
        wish.face = forward;
        wish.elbow_room = 0.0;
        match self.walker.mode {
            Mode::Yielding => {
                let (way, length) = offset(self.agent.body.position, self.walker.spot_aside())
                    .normalize_and_length();
                let is_hosted = self.agent.body.mover == Mover::Host;
                if length > if is_hosted { ARRIVED_HOSTED } else { ARRIVED } {
                    let speed = closing_speed(length, self.agent.traits.speed, caution);
                    wish.free = way * speed.at_most(YIELDING_SPEED);
                }
            }
            Mode::Settling => wish.face = self.agent.intent.face.map_or(forward, direction),
            _ if self.walker.is_overlapped => {}
            _ => wish.free = self.walker.velocity.clamp_length_max(slowed),
        }
        wish
    }
}

/// The least that a speed may have fallen to after `dt` seconds.
#[inline(always)]
pub(super) fn slowed(speed: f32, preferred: f32, dt: f32) -> f32 {
    (speed - HALTING * preferred.at_least(1.0) * dt).at_least(0.0)
}

fn closing_speed(length: f32, preferred: f32, caution: f32) -> f32 {
    let braked = (2.0 * BRAKING * preferred.at_least(1.0) * length / caution).sqrt();
    braked.at_most(length / (CLOSING_TIME * caution) + CREEP / caution)
}
