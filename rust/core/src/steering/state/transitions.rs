//! The changes to a walker that touch its mode, or several of its parts.
//!
//! | Transition | From | To |
//! |---|---|---|
//! | `begin`, `set_out`, `head_for`, a route or a refusal from the host | any | `Travelling` |
//! | `halt`, `park` | any | `Halting` |
//! | `settle` | `Travelling`, `Halting` | `Settling` |
//! | `step_aside` | `Settling`, `Asleep`, `Yielding` | `Yielding` |
//! | `sleep` | `Settling` | `Asleep` |
//! | `wake` | `Asleep` | `Settling` |

use glam::{DVec3, Vec2};

use super::path_follower::RouteSource;
use super::stuck_detector::StuckDetector;
use super::walker::{Cruise, Mode, Parked, Walker};
use super::yield_state::YieldState;
use crate::agent::{Agent, Aim, Goal, Progress, Routing};
use crate::base::clock::Tick;
use crate::base::math::offset;
use crate::space::{Priority, Walls};
use crate::steering::context::SteeringCtx;
use crate::steering::solver::StepResult;

/// What the host does to an agent.
impl Walker {
    /// The host has reported the body's pose.
    pub(crate) fn note_reported_pose(&mut self, velocity: Option<Vec2>, host_time: f64) {
        if let Some(estimator) = &mut self.estimator {
            estimator.report(velocity, host_time);
        }
        self.motion.set_wall_clearance(0.0);
    }

    /// New traits make the fast path's speeds stale, and a resized body may no longer fit its route
    /// or its spot.
    pub(crate) fn note_new_traits(&mut self, is_resized: bool) {
        self.cruise = None;
        if is_resized {
            self.path.distrust_route();
            self.wake();
        }
    }

    pub(crate) fn follow_host_route(&mut self, agent: &mut Agent, waypoints: &[DVec3]) {
        if let Some(&end) = waypoints.last().filter(|_| agent.intent.aim.takes_routes()) {
            agent.intent.target = end;
            if !matches!(agent.progress, Progress::Stuck(_)) {
                agent.progress = Progress::Underway;
            }
            self.set_out(agent);
            self.path.replace_route(RouteSource::Host, |points| points.extend(waypoints));
        }
    }

    pub(crate) fn accept_host_refusal(&mut self, agent: &mut Agent) {
        if agent.intent.aim.takes_routes() {
            if agent.progress == Progress::New {
                self.begin(agent);
            }
            (self.mode, self.parked) = (Mode::Travelling, Some(Parked::RefusedByHost));
            self.cruise = None;
            self.schedule.decide_at_once();
            self.path.clear_route(RouteSource::Unchecked);
        }
    }
}

/// Changes of mode.
impl Walker {
    /// Takes up a new intent.
    pub(in crate::steering) fn begin(&mut self, agent: &mut Agent) {
        // An agent that is redirected as it walks keeps its time slices, so that redirecting a whole
        // crowd makes no hitch. It turns at its next step, and checks the walls at its next decision.
        let keeps_schedule = self.is_travelling()
            && agent.routing == Routing::Mingle
            && matches!(agent.goal, Goal::GoTo { .. } | Goal::Exit { .. });
        let schedule = self.schedule;
        agent.progress = Progress::Underway;
        self.set_out(agent);
        if keeps_schedule {
            self.schedule = schedule;
        } else {
            self.schedule.interrupt(0);
        }
        if agent.intent.aim == Aim::Halt {
            self.halt();
        }
    }

    /// Heads for the intent's target afresh.
    pub(in crate::steering) fn set_out(&mut self, agent: &Agent) {
        self.parked = None;
        self.head_for(agent, agent.intent.target, RouteSource::Unchecked);
    }

    /// Walks straight back to the goal, from which the agent was moved.
    pub(in crate::steering) fn return_to_goal(&mut self, agent: &Agent) {
        self.head_for(agent, self.path.goal(), RouteSource::Straight);
    }

    /// Gives up the intent's target for a spot nearby.
    pub(in crate::steering) fn relocate(&mut self, agent: &Agent, spot: DVec3) {
        self.parked.get_or_insert(Parked::Content);
        self.head_for(agent, spot, RouteSource::Straight);
    }

    fn head_for(&mut self, agent: &Agent, goal: DVec3, source: RouteSource) {
        if self.mode != Mode::Travelling {
            self.avoidance.reset(Vec2::X);
        }
        if self.mode == Mode::Asleep {
            self.motion.set_heading(agent.body.facing);
        }
        (self.mode, self.cruise) = (Mode::Travelling, None);
        self.path.restart(agent.body.position, goal, source);
        self.motion.begin_walk(self.path.remaining());
        self.schedule.decide_at_once();
        self.stuck = StuckDetector::with_best(None);
    }

    pub(in crate::steering) fn halt(&mut self) {
        self.stop_travelling(Mode::Halting);
    }

    pub(in crate::steering) fn park(&mut self, parked: Parked) {
        self.parked = Some(parked);
        self.halt();
    }

    pub(in crate::steering) fn settle(&mut self) {
        if self.mode == Mode::Halting {
            self.mode = Mode::Settling;
        } else {
            self.stop_travelling(Mode::Settling);
        }
    }

    fn stop_travelling(&mut self, mode: Mode) {
        (self.mode, self.cruise) = (mode, None);
        self.schedule.set_relaxed(false);
        self.motion.end_walk();
        self.avoidance.end_swerve();
        self.stuck.end_jam();
        self.path.set_trend(Vec2::ZERO);
        self.path.clear_route(RouteSource::Straight);
    }

    pub(in crate::steering) fn step_aside(&mut self, spot: DVec3, until: Tick, asker: Priority) {
        self.wake();
        self.mode = Mode::Yielding;
        self.yielding = YieldState::new(offset(self.path.goal(), spot), until, asker);
    }

    pub(in crate::steering) fn sleep(&mut self) {
        self.mode = Mode::Asleep;
        self.motion.stop();
    }

    pub(in crate::steering) fn wake(&mut self) {
        if self.mode == Mode::Asleep {
            self.mode = Mode::Settling;
            self.motion.forget_obstacles();
            self.schedule.decide_at_once();
        }
    }
}

/// The bookkeeping of decisions, steps and routes.
impl Walker {
    /// Takes in whatever has happened to the agent at this index since it was last published.
    #[inline(always)]
    pub(in crate::steering) fn catch_up(
        &mut self,
        agent: &mut Agent,
        index: usize,
        world: &SteeringCtx<'_>,
    ) {
        if let Some(estimator) = &mut self.estimator {
            agent.body.velocity = estimator.sample(agent.body.position, world.host_time);
        }
        if !self.path.knows(world.walls) {
            self.schedule.interrupt(self.next_decision_slice(index, world));
            self.cruise = None;
        }
        if agent.progress == Progress::New {
            self.begin(agent);
        }
    }

    /// Starts a decision, and returns the seconds that it stands for.
    #[inline(always)]
    pub(in crate::steering) fn begin_decision(
        &mut self,
        index: usize,
        world: &SteeringCtx<'_>,
    ) -> f32 {
        let period = self.decision_slices(&world.rates).ticks as f32 * world.rates.dt;
        self.cruise = None;
        self.schedule.count_decision();
        self.schedule.set_relaxed(false);
        self.schedule.decide_at(self.next_decision_slice(index, world));
        period
    }

    /// Puts the next decision off, for an agent that has found nothing to worry about.
    #[inline(always)]
    pub(in crate::steering) fn relax(&mut self, index: usize, world: &SteeringCtx<'_>) {
        self.schedule.set_relaxed(true);
        self.schedule.decide_at(self.next_decision_slice(index, world));
    }

    #[inline(always)]
    fn next_decision_slice(&self, index: usize, world: &SteeringCtx<'_>) -> Tick {
        world.clock.now + Tick::from(self.decision_slices(&world.rates).ticks_to_next_slice(index))
    }

    #[inline(always)]
    pub(in crate::steering) fn set_cruise(&mut self, cruise: Option<Cruise>) {
        self.cruise = cruise;
    }

    /// Smooths avoidance for a step of `dt` seconds, and returns the preferred velocity as a share
    /// of the free speed.
    #[inline(always)]
    pub(in crate::steering) fn advance_avoidance(&mut self, dt: f32) -> Vec2 {
        self.path.course().rotate(self.avoidance.advance(dt))
    }

    /// Takes the result of a step of this many ticks, which began this far from any wall.
    #[inline(always)]
    pub(in crate::steering) fn record_step(
        &mut self,
        step: &StepResult,
        (ticks, wall_clearance): (u8, f32),
        world: &SteeringCtx<'_>,
    ) {
        let dt = world.rates.dt * f32::from(ticks);
        self.motion.record(step, dt, wall_clearance);
        self.schedule.end_step_at(world.clock.now + Tick::from(ticks));
        if self.is_travelling() {
            self.motion.record_hindrance(step.lost, dt);
        }
    }

    /// Starts to follow the route that was just found.
    pub(in crate::steering) fn adopt_route(&mut self, position: DVec3) {
        self.stuck.allow_for_new_route(self.path.adopt_route(position));
        self.cruise = None;
    }

    /// Returns whether the walls have changed since the agent last noted them.
    pub(in crate::steering) fn note_walls(&mut self, walls: &Walls) -> bool {
        let have_changed = !self.path.knows(walls);
        if have_changed {
            self.path.note_walls(walls);
            self.motion.set_wall_clearance(0.0);
        }
        have_changed
    }
}
