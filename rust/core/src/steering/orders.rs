//! How a walker takes what it is told: to set out, to follow a route, to stop or to wake.

use glam::{DVec3, Vec2};

use super::route::Source;
use super::walker::{Mode, Parked, Walker};
use crate::agent::{Agent, Aim, Goal, Progress, Routing};
use crate::base::math::distance;

impl Walker {
    /// The host has set the body's pose.
    pub(crate) fn report(&mut self, velocity: Option<Vec2>, host_time: f64) {
        if let Some(estimator) = &mut self.estimator {
            estimator.report(velocity, host_time);
        }
        self.wall_clearance = 0.0;
    }

    /// The agent's traits have changed.
    pub(crate) fn reconsider_pace(&mut self) {
        self.cruise = None;
    }

    /// The body has changed size, so its way and its spot may no longer do.
    pub(crate) fn reconsider_route(&mut self) {
        self.route.walls_version = self.route.walls_version.wrapping_sub(1);
        self.wake();
    }

    pub(crate) fn follow_host_route(&mut self, agent: &mut Agent, waypoints: &[DVec3]) {
        if let Some(&end) = waypoints.last().filter(|_| takes_routes(agent.intent.aim)) {
            agent.intent.target = end;
            if !matches!(agent.progress, Progress::Stuck(_)) {
                agent.progress = Progress::Underway;
            }
            self.set_out(agent);
            self.route.replace(Source::Host, |points| points.extend(waypoints));
        }
    }

    pub(crate) fn accept_host_refusal(&mut self, agent: &mut Agent) {
        if takes_routes(agent.intent.aim) {
            if agent.progress == Progress::New {
                self.begin(agent);
            }
            (self.mode, self.cruise) = (Mode::Travelling, None);
            (self.parked, self.thinks_at) = (Some(Parked::RefusedByHost), 0);
            self.route.clear(Source::Unchecked);
        }
    }

    pub(super) fn begin(&mut self, agent: &mut Agent) {
        // One who is sent elsewhere in mid-stride keeps its rhythm, so that redirecting a whole crowd
        // makes no hitch. It heads for the new goal at its next step, and minds the walls at its next thought.
        let keeps_rhythm = self.mode == Mode::Travelling
            && agent.routing == Routing::Mingle
            && matches!(agent.goal, Goal::GoTo { .. } | Goal::Exit { .. });
        let rhythm = if keeps_rhythm { (self.thinks_at, self.steps_at) } else { (0, 0) };
        agent.progress = Progress::Underway;
        self.set_out(agent);
        (self.thinks_at, self.steps_at) = rhythm;
        if agent.intent.aim == Aim::Halt {
            self.halt();
        }
    }

    /// Heads for the intent's target afresh.
    pub(super) fn set_out(&mut self, agent: &Agent) {
        self.parked = None;
        self.head_for(agent, agent.intent.target, Source::Unchecked);
    }

    pub(super) fn head_for(&mut self, agent: &Agent, goal: DVec3, source: Source) {
        /// A move shorter than this, in metres, is made from rest without turning round.
        const SHUFFLE_FROM_REST: f32 = 0.7;
        if self.mode != Mode::Travelling {
            (self.lean, self.next_lean) = (Vec2::X, Vec2::X);
        }
        if self.mode == Mode::Asleep {
            self.heading = agent.body.facing;
        }
        self.way_left = distance(agent.body.position, goal);
        self.is_shuffling = self.way_left < SHUFFLE_FROM_REST && self.velocity.length() < 0.5;
        (self.mode, self.goal, self.thinks_at) = (Mode::Travelling, goal, 0);
        (self.record, self.record_age, self.stall, self.pinned) = (f32::MAX, 0.0, 0.0, 0.0);
        (self.jam_age, self.handicap, self.is_unhindered) = (0.0, 0.0, false);
        self.cruise = None;
        self.route.clear(source);
    }

    pub(super) fn halt(&mut self) {
        self.stop_travelling(Mode::Halting);
    }

    pub(super) fn stop_travelling(&mut self, mode: Mode) {
        (self.mode, self.cruise, self.is_at_ease) = (mode, None, false);
        (self.trend, self.swerve, self.stall, self.hindrance) = (Vec2::ZERO, 0.0, 0.0, 0.0);
        self.jam_age = 0.0;
        self.route.clear(Source::Straight);
    }

    pub(super) fn wake(&mut self) {
        if self.mode == Mode::Asleep {
            (self.mode, self.has_looked, self.wall_clearance) = (Mode::Settling, false, 0.0);
            self.thinks_at = 0;
        }
    }

    pub(super) fn park(&mut self, parked: Parked) {
        self.parked = Some(parked);
        self.halt();
    }
}

fn takes_routes(aim: Aim) -> bool {
    !matches!(aim, Aim::Halt | Aim::Follow { .. })
}
