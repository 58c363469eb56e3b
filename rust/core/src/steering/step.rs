//! How long a step is, and taking it.

use super::floor::REACH;
use super::moves::{Move, Wish};
use super::rhythm::Rhythm;
use super::route::Source;
use super::turn::Turn;
use super::walker::{Mode, Walker};
use super::wish::{ARRIVED, ARRIVED_HOSTED};
use super::{SteeringModel, Surroundings};
use crate::agent::{Aim, Body, Mover};
use crate::base::clock::Tick;
use crate::base::math::{Bounded, angle_of, eased, easing, offset, same_floor, shifted, wrapped};

/// Within this many seconds' walk of the goal, and of a corner, a step covers one tick.
const FINAL_STRETCH: f32 = 1.5;
const CORNER_STRETCH: f32 = 0.3;
/// Time constants, in seconds.
const HINDRANCE_LAG: f32 = 0.25;
const PAPER_TURN_LAG: f32 = 0.2;

impl Walker {
    /// The ticks that a step of the walker in this place may cover, if nothing else calls for care.
    #[inline(always)]
    pub(super) fn ticks_in_stride(&self, place: usize, rhythm: &Rhythm) -> u8 {
        let is_free = self.is_unhindered | self.is_remote & !self.is_overlapped;
        if is_free { rhythm.of_free_steps(self).ticks_to_next_turn(place) as u8 } else { 1 }
    }

    /// Takes note of a step of this many ticks, and moves a body through the first of them.
    #[inline(always)]
    pub(super) fn take(
        &mut self,
        step: &Move,
        body: Option<&mut Body>,
        (ticks, wall_clearance): (u8, f32),
        around: &Surroundings<'_>,
    ) {
        let (tick, dt) = (around.rhythm.dt, around.rhythm.dt * f32::from(ticks));
        (self.velocity, self.speed, self.intended) = (step.velocity, step.speed, step.intended);
        (self.heading, self.turn, self.stall) = (step.heading, step.turn, step.stall);
        (self.is_overlapped, self.has_looked) = (step.least_gap < -2e-4, true);
        self.is_unhindered = step.is_unhindered;
        self.wall_clearance = wall_clearance - step.speed * dt;
        self.steps_at = around.clock.now + Tick::from(ticks);
        if self.mode == Mode::Travelling {
            self.hindrance = eased(self.hindrance, step.lost, easing(dt, HINDRANCE_LAG));
        }
        if let Some(body) = body {
            (body.velocity, body.last_step) = (step.velocity, (step.velocity * tick).extend(0.0));
            body.position = shifted(body.position, step.velocity * tick);
            body.last_turn = step.turn / f32::from(ticks);
            body.facing = wrapped(step.heading - (step.turn - body.last_turn));
        }
    }
}

impl Turn<'_> {
    /// Whether a step may cover several ticks, if nobody is in the way.
    #[inline(always)]
    pub(super) fn may_stride(&self) -> bool {
        let (walker, speed) = (&*self.walker, self.agent.traits.speed.at_least(1.0));
        (walker.mode == Mode::Travelling)
            & (self.agent.body.mover == Mover::Mingle)
            & (walker.way_left > FINAL_STRETCH * speed)
            & (walker.way_left - walker.route.beyond() > CORNER_STRETCH * speed)
            & walker.knows(self.around.walls)
    }

    /// Its wish, and the ticks that the step covers, if it has a step to be worked out.
    #[inline(always)]
    pub(super) fn plan_step(&mut self) -> Option<(Wish, u8)> {
        self.take_bearings();
        let is_natural = self.around.model == SteeringModel::Natural;
        match self.walker.mode {
            Mode::Asleep => None,
            Mode::Travelling if !is_natural => {
                self.step_by_the_paper();
                None
            }
            _ => {
                self.walker.is_unhindered |=
                    self.walker.route.is_awaited() & !self.walker.is_overlapped;
                let ticks = if self.may_stride() {
                    self.walker.ticks_in_stride(self.key, &self.around.rhythm)
                } else {
                    1
                };
                let wish = self.wish(ticks);
                self.walker.cruise = self.cruise(&wish);
                Some((wish, ticks))
            }
        }
    }

    #[inline(always)]
    pub(super) fn take_step(&mut self, step: &Move, ticks: u8, wall_clearance: f32) {
        let (walker, body, from) =
            (&mut *self.walker, &mut self.agent.body, self.crowd.bodies[self.key].position);
        let is_moved = body.mover == Mover::Mingle;
        walker.take(step, is_moved.then_some(&mut *body), (ticks, wall_clearance), self.around);
        if walker.mode == Mode::Travelling {
            let waypoint = walker.waypoint();
            if is_moved && waypoint.z != body.position.z {
                let share = step.speed * self.around.rhythm.dt
                    / (waypoint.truncate() - from).as_vec2().length().at_least(1e-6);
                body.last_step.z = (waypoint.z - body.position.z) as f32 * share.at_most(1.0);
                body.position.z += f64::from(body.last_step.z);
                // A climb can bring the walls of another floor into reach.
                walker.wall_clearance = 0.0;
            }
            if ticks == 1 || matches!(self.agent.intent.aim, Aim::Pass { .. }) {
                self.check_arrival();
            }
        }
        if matches!(self.walker.mode, Mode::Halting | Mode::Yielding | Mode::Settling) {
            self.settle();
        }
    }

    /// The movement vector is the step, up to the agent's speed.
    #[inline(never)]
    fn step_by_the_paper(&mut self) {
        let (around, dt, senses) = (self.around, self.around.rhythm.dt, &mut *self.senses);
        around.walls.around(self.agent.body.position, 2.0 * REACH, &mut senses.edges);
        senses.holding.claim(self.key, around.floor, self.crowd, &senses.edges);
        let movement = senses.holding.movement(self.walker.course, self.agent.traits.extraversion);
        let longest = if self.walker.route.is_awaited() { 0.0 } else { self.cruising_speed() * dt };
        let velocity = movement.clamp_length_max(longest.at_most(self.walker.way_left)) / dt;
        // The step trembles, so the body faces its course.
        let turn = wrapped(angle_of(self.walker.course) - self.walker.heading)
            * easing(dt, PAPER_TURN_LAG);
        let (heading, speed) = (wrapped(self.walker.heading + turn), velocity.length());
        self.take_step(
            &Move { velocity, speed, intended: velocity, heading, turn, ..Move::default() },
            1,
            0.0,
        );
        if matches!(self.agent.intent.aim, Aim::Gather { .. })
            && self.walker.mode != Mode::Travelling
        {
            self.walker.set_out(self.agent);
        }
    }

    #[inline(always)]
    fn check_arrival(&mut self) {
        let (position, goal) = (self.agent.body.position, self.walker.goal);
        let is_hosted = self.agent.body.mover == Mover::Host;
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
        // A host's route may wind past the goal on another floor, or be a round trip.
        let is_exit = matches!(self.agent.intent.aim, Aim::Pass { .. });
        let may_end_early =
            same_floor(position, goal) && (is_exit || self.walker.route.source != Source::Host);
        if has_arrived && (may_end_early || self.walker.route.corner().is_none()) {
            self.reach_goal();
        }
    }
}
