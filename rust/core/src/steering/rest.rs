//! Coming to rest, and what ends it.

use glam::{Vec2, Vec3};

use super::precedence::RETURNING;
use super::route::Source;
use super::turn::Turn;
use super::walker::{Mode, Parked};
use super::wish::{ARRIVED, ARRIVED_HOSTED};
use crate::agent::{Aim, Claim, Mover, StuckReason};
use crate::base::clock::Tick;
use crate::base::math::{distance, same_floor, wrapped};
use crate::space::Role;

/// A body slower than this, in metres a second, has stopped.
const STOPPED: f32 = 0.02;
/// A facing this near, in radians, is good enough.
const FACING: f32 = 0.01;
/// The host may leave a resting body this far from its spot, in metres, before it walks back.
const HOSTED_SLACK: f32 = 0.2;
/// It returns from standing aside when nobody walks within this gap of its spot, in metres.
const RETURN_GAP: f32 = 0.35;
/// However busy the spot, it returns this many seconds after the last plea.
const LONGEST_WAIT: f32 = 3.0;

/// Ticks added between the thoughts of one who has no reason to stir.
const DEEP_SLEEP: Tick = 180;

impl Turn<'_> {
    #[inline(never)]
    pub(super) fn reach_goal(&mut self) {
        if !same_floor(self.agent.body.position, self.walker.goal) {
            return self.give_up(StuckReason::OtherFloor);
        }
        if self.walker.parked.is_none() {
            self.arrive();
        }
        match self.walker.aim(self.agent) {
            Aim::Pass { .. } | Aim::Gather { .. } => self.walker.park(Parked::Content),
            _ => self.walker.stop_travelling(Mode::Settling),
        }
    }

    /// Moves a standing agent on to its next mode, if it is time.
    #[inline(never)]
    pub(super) fn settle(&mut self) {
        let position = self.agent.body.position;
        let is_clear = self.walker.has_looked && !self.walker.is_overlapped;
        let has_stopped = self.walker.velocity.length() < STOPPED && is_clear;
        match self.walker.mode {
            Mode::Halting if has_stopped && !self.agent.body.is_walking() => {
                self.stay_here();
                self.walker.mode = Mode::Settling;
            }
            Mode::Yielding if self.may_return() => {
                self.walker.head_for(self.agent, self.walker.goal, Source::Straight);
            }
            Mode::Settling if has_stopped => {
                let slack =
                    if self.agent.body.mover == Mover::Host { HOSTED_SLACK } else { 2.5 * ARRIVED };
                let face = self.agent.intent.face.unwrap_or(self.walker.heading);
                if distance(position, self.walker.goal) > slack {
                    self.recover_spot();
                } else if wrapped(face - self.walker.heading).abs() < FACING {
                    self.fall_asleep();
                }
            }
            _ => {}
        }
    }

    /// Looks, on behalf of a sleeping agent, whether anything calls for it to move.
    #[inline(never)]
    pub(super) fn stir(&mut self) {
        let (position, radius) = (self.agent.body.position, self.agent.traits.radius);
        let (walls, now) = (self.around.walls, self.around.clock.now);
        let walls_changed = self.walker.note_walls(walls);
        let may_go_on = match self.walker.parked {
            Some(Parked::Stuck(StuckReason::GoalTaken)) => !self.is_taken(self.agent.intent.target),
            Some(Parked::Stuck(_)) => walls_changed || self.follows_a_moved_target(),
            Some(Parked::RefusedByHost) => now >= self.walker.deadline,
            Some(Parked::Content) | None => false,
        };
        if may_go_on {
            self.walker.set_out(self.agent);
        } else if walls_changed && !walls.can_stand(position, radius) {
            self.walker.wake();
            self.step_off_unwalkable();
        } else if self.agent.body.mover == Mover::Host {
            self.walker.heading = self.agent.body.facing;
            if distance(position, self.walker.goal) > HOSTED_SLACK + ARRIVED_HOSTED {
                self.recover_spot();
            }
        } else if self.around.detail.is_none()
            && !matches!(self.agent.intent.aim, Aim::Gather { .. })
            && matches!(self.walker.parked, None | Some(Parked::Content))
        {
            // It waits for nothing, and whatever concerns it will wake it.
            self.walker.thinks_at += DEEP_SLEEP;
        }
    }

    fn step_off_unwalkable(&mut self) {
        if let Some(spot) =
            self.around.walls.way_off_unwalkable(self.agent.body.position, self.agent.traits.radius)
        {
            self.walker.parked.get_or_insert(Parked::Content);
            self.walker.head_for(self.agent, spot, Source::Straight);
        }
    }

    fn follows_a_moved_target(&self) -> bool {
        matches!(self.agent.intent.aim, Aim::Follow { .. })
            && self.around.walls.can_walk(
                self.agent.body.position,
                self.agent.intent.target,
                self.agent.traits.radius,
            )
    }

    /// Whether somebody who will not give it up stands on a spot.
    pub(super) fn is_taken(&self, spot: glam::DVec3) -> bool {
        let mine =
            if let Aim::Stand { claim } = self.agent.intent.aim { claim } else { Claim::Loitering };
        let key = self.key;
        self.crowd.under(spot, self.agent.traits.radius - ARRIVED).any(|(other_key, other)| {
            match other.role {
                Role::Stander(claim) => other_key != key && claim >= mine,
                Role::HarmlessUser | Role::User => {
                    other.velocity.length() < crate::agent::WALKING_SPEED
                }
                Role::Walker | Role::Absent => false,
            }
        })
    }

    /// It has been pushed off its spot: it walks back if the spot matters.
    fn recover_spot(&mut self) {
        if self.walker.claim(self.agent) == Claim::Loitering {
            self.stay_here();
        } else {
            self.walker.head_for(self.agent, self.walker.goal, Source::Straight);
        }
    }

    fn stay_here(&mut self) {
        self.walker.goal = self.agent.body.position;
        if self.agent.intent.aim == Aim::Halt {
            self.agent.intent.target = self.agent.body.position;
            self.arrive();
        }
        self.step_off_unwalkable();
    }

    fn may_return(&self) -> bool {
        let (clock, until) = (self.around.clock, self.walker.deadline);
        let mut near = self.crowd.under(self.walker.goal, self.agent.traits.radius + RETURN_GAP);
        let is_passing =
            |body: &crate::space::Neighbour| body.course != Vec2::ZERO && body.way_left < RETURNING;
        clock.now >= until
            && (clock.seconds_since(until) > LONGEST_WAIT
                || !near.any(|(_, body)| is_passing(body)))
    }

    fn fall_asleep(&mut self) {
        let walker = &mut *self.walker;
        walker.speed = 0.0;
        (walker.mode, walker.velocity, walker.intended, walker.turn) =
            (Mode::Asleep, Vec2::ZERO, Vec2::ZERO, 0.0);
        if self.agent.body.mover == Mover::Mingle {
            let body = &mut self.agent.body;
            (body.velocity, body.last_step, body.last_turn) = (Vec2::ZERO, Vec3::ZERO, 0.0);
        }
    }
}
