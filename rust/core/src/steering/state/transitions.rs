//! The changes to a walker that touch its mode, or several of its parts.
//!
//! | Transition | From | To |
//! |---|---|---|
//! | `begin`, `set_out`, `head_for`, a route or a refusal from the host | any but `OnLink` | `Travelling` |
//! | `halt`, `park` | any but `OnLink` | `Halting` |
//! | `settle` | `Travelling`, `Halting` | `Settling` |
//! | `step_aside` | `Settling`, `Asleep`, `Yielding` | `Yielding` |
//! | `sleep` | `Settling` | `Asleep` |
//! | `wake` | `Asleep` | `Settling` |
//! | `enter_link` | `Travelling` | `OnLink` |
//! | `leave_link` | `OnLink` | `Travelling` |

use glam::{DVec3, Vec2, Vec3};

use super::motion::Motion;
use super::path_follower::RouteSource;
use super::stuck_detector::StuckDetector;
use super::walker::{Cruise, Mode, Parked, Walker};
use super::yield_state::YieldState;
use crate::agent::{Agent, Aim, Body, Goal, Intent, Mover, Progress, Routing};
use crate::base::clock::Tick;
use crate::base::math::{Bounded, offset};
use crate::navigation::Path;
use crate::space::Priority;
use crate::steering::context::SteeringCtx;
use crate::steering::solver::StepResult;
use crate::steering::tuning::TUNING;

/// A reported move longer than this, in metres, makes the fast path's course stale.
const JUMP: f32 = 0.5;

/// What the host does to an agent.
impl Walker {
    /// The host has reported that the body has moved by `shift`. It returns the seconds since the last report.
    #[inline]
    pub(super) fn note_reported_pose(
        &mut self,
        shift: Vec3,
        velocity: Option<Vec2>,
        host_time: f64,
    ) -> f32 {
        self.motion.use_up_clearance(shift);
        if shift.length_squared() > JUMP * JUMP {
            self.cruise = None;
        }
        self.estimator.as_mut().map_or(0.0, |estimator| estimator.report(velocity, host_time))
    }

    /// New traits make the fast path's speeds stale, and a resized body may no longer fit its route
    /// or its spot.
    pub(crate) fn note_new_traits(&mut self, is_resized: bool) {
        self.cruise = None;
        if is_resized {
            self.path.set_must_recheck(true);
            self.wake();
        }
    }

    /// The body has passed from Mingle to the host, or back. Steering goes on from how it really moves.
    pub(crate) fn note_new_mover(&mut self, agent: &Agent, host_time: f64) {
        let velocity = agent.body.velocity.clamp_length_max(agent.traits.speed);
        (self.estimator, self.cruise) = (Self::new(agent, host_time).estimator, None);
        self.motion = Motion::moving(velocity, agent.body.facing, 0.0);
        self.schedule.interrupt(0);
        self.path.set_must_recheck(true);
        self.wake();
    }

    /// Drops the route, or the refusal, of whoever found the agent's way until now.
    pub(crate) fn note_new_routing(&mut self, agent: &Agent) {
        self.path.set_host_deadline(0);
        let has_route = self.is_travelling() && self.parked.is_none();
        if has_route
            || self.parked.is_some_and(Parked::is_for_lack_of_route)
            || self.parked == Some(Parked::RefusedByHost)
        {
            self.set_out(agent);
        }
    }

    /// Takes up an intent of the present kind whose target has moved a little, and keeps the route.
    /// It returns false, and changes nothing, if the agent had better start afresh.
    pub(crate) fn retarget(&mut self, agent: &mut Agent, intent: Intent) -> bool {
        let moved = agent.intent.target.distance(intent.target) as f32;
        let remaining = if self.is_travelling() { self.path.remaining() } else { 0.0 };
        if agent.progress == Progress::New
            || std::mem::discriminant(&agent.intent.aim) != std::mem::discriminant(&intent.aim)
            || moved > TUNING.retarget_distance.at_least(TUNING.retarget_share * remaining)
        {
            return false;
        }
        match self.parked {
            None if self.is_travelling() && agent.progress != Progress::Arrived => {
                self.move_end(agent.body.position, intent.target, moved);
            }
            // The agent tries again at its next decision, and reports nothing twice.
            Some(parked) if parked.is_for_lack_of_route() => self.path.set_must_recheck(true),
            // The agent will set out for its target anyway.
            Some(Parked::AwaitingLink | Parked::AwaitingPassage | Parked::RefusedByHost) => {}
            _ if self.is_on_link() => {}
            _ => return false,
        }
        (agent.intent.aim, agent.intent.target) = (intent.aim, intent.target);
        true
    }

    pub(in crate::steering) fn move_end(&mut self, position: DVec3, target: DVec3, moved: f32) {
        self.stuck.allow_for_moved_goal(self.path.move_end(position, target, moved));
        self.cruise = None;
    }

    pub(crate) fn follow_host_route(&mut self, agent: &mut Agent, waypoints: &[DVec3]) {
        self.path.set_host_deadline(0);
        let Some(&end) = waypoints.last().filter(|_| agent.intent.aim.takes_routes()) else {
            return;
        };
        // An answer leads to where the target was when the agent asked.
        let is_outdated = self.path.source() == RouteSource::AskedOfHost
            && self.path.drift() > 0.0
            && agent.progress != Progress::New;
        let target = if is_outdated { agent.intent.target } else { end };
        agent.intent.target = target;
        if !self.is_on_link() {
            if !matches!(agent.progress, Progress::Stuck(_)) {
                agent.progress = Progress::Underway;
            }
            self.set_out(agent);
            let points = waypoints.iter().copied().chain(is_outdated.then_some(target));
            self.path.replace_route(RouteSource::Host, points, None);
        }
    }

    pub(crate) fn accept_host_refusal(&mut self, agent: &mut Agent) {
        self.path.set_host_deadline(0);
        if agent.intent.aim.takes_routes() && !self.is_on_link() {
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
        if self.parked == Some(Parked::RefusedByHost) {
            self.path.set_host_deadline(0);
        }
        agent.progress = Progress::Underway;
        self.path.forget_setbacks();
        self.activity.is_resting &= agent.may_roam();
        self.set_out(agent);
        if keeps_schedule {
            self.schedule = schedule;
        } else {
            self.schedule.interrupt(0);
        }
        match agent.intent.aim {
            Aim::Halt => self.halt(),
            Aim::Pin => self.settle(),
            _ => {}
        }
    }

    /// Heads for the intent's target afresh.
    pub(in crate::steering) fn set_out(&mut self, agent: &Agent) {
        self.parked = None;
        self.path.set_dead_end(None);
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

    /// Stops for a turn at a passage, on a spot or else here.
    pub(in crate::steering) fn wait_for_passage(&mut self, agent: &Agent, spot: Option<DVec3>) {
        self.park(Parked::AwaitingPassage);
        if let Some(spot) = spot {
            self.head_for(agent, spot, RouteSource::Unchecked);
        }
    }

    /// Heads for the intent's target again, with the progress that it had made before it waited.
    pub(in crate::steering) fn resume(&mut self, agent: &Agent, progress: StuckDetector) {
        self.set_out(agent);
        self.stuck = progress.resumed();
    }

    fn head_for(&mut self, agent: &Agent, goal: DVec3, source: RouteSource) {
        if self.mode != Mode::Travelling {
            self.avoidance.velocity = Vec2::X;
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
        self.stuck.end_jam();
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

    pub(in crate::steering) fn enter_link(&mut self, exit: DVec3) {
        self.stop_travelling(Mode::OnLink);
        self.path.move_goal(exit);
        self.motion = Motion::moving(Vec2::ZERO, self.motion.heading(), 0.0);
        self.schedule.interrupt(Tick::MAX);
    }

    /// An intent that came during the crossing is taken up when the agent is next published.
    pub(in crate::steering) fn leave_link(&mut self, agent: &Agent) {
        self.motion.set_heading(agent.body.facing);
        self.set_out(agent);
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
        if agent.body.mover == Mover::Host {
            self.follow_host(&mut agent.body, world);
        } else if self.is_on_link() {
            self.update_activity(&agent.body, world);
        }
        self.take_in_orders(agent, index, world);
    }

    /// Takes in how the host has moved a body since the last tick.
    #[inline(always)]
    pub(in crate::steering) fn follow_host(&mut self, body: &mut Body, world: &SteeringCtx<'_>) {
        if let Some(estimator) = &mut self.estimator {
            body.velocity = estimator.sample(body.position, world.host_time);
        }
        self.update_activity(body, world);
        let is_obeyed = self.is_obeyed(body);
        self.motion.note_obedience(is_obeyed, world.clock);
        if !is_obeyed {
            self.cruise = None;
        }
    }

    /// Acts on a new intent, and on a change to the level.
    #[inline(always)]
    pub(in crate::steering) fn take_in_orders(
        &mut self,
        agent: &mut Agent,
        index: usize,
        world: &SteeringCtx<'_>,
    ) {
        if self.path.must_recheck() {
            self.schedule.interrupt(self.next_decision_slice(index, world));
            self.cruise = None;
        }
        if agent.progress == Progress::New && !self.is_on_link() {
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

    #[inline(always)]
    pub(in crate::steering) fn update_activity(&mut self, body: &Body, world: &SteeringCtx<'_>) {
        let turn = if body.mover == Mover::Host { self.motion.turn() } else { body.last_turn };
        self.activity.update(body.velocity, turn * world.clock.rate as f32, world.clock);
    }

    #[inline(always)]
    pub(in crate::steering) fn note_rest(
        &mut self,
        is_resting: bool,
        body: &Body,
        world: &SteeringCtx<'_>,
    ) {
        self.activity.is_resting = is_resting;
        if self.mode == Mode::Asleep {
            self.update_activity(body, world);
        }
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
        self.motion.record(step, (ticks.into(), dt), wall_clearance);
        self.schedule.end_step_at(world.clock.now + Tick::from(ticks));
        if self.is_travelling() {
            self.motion.record_hindrance(step.lost, dt);
        }
    }

    /// Starts to follow a path that was just found, to the goal or else back onto the route.
    pub(in crate::steering) fn adopt_path(
        &mut self,
        position: DVec3,
        path: Path,
        is_way_back: bool,
    ) {
        self.path.take_path(path, is_way_back);
        self.stuck.allow_for_new_route(self.path.adopt_route(position));
        self.cruise = None;
    }

    /// Has the agent ask for a route at its next decision, and then keep that until a tick.
    pub(in crate::steering) fn reconsider_route(&mut self, until: Tick) {
        self.path.keep_next_route_until(until);
        self.path.set_source(RouteSource::NeedsReplan);
    }

    /// The level has changed near the agent or its route.
    pub(in crate::steering) fn note_change(&mut self) {
        self.path.set_must_recheck(true);
    }

    /// Returns whether that has happened since the last call.
    pub(in crate::steering) fn take_change(&mut self) -> bool {
        let has_changed = self.path.must_recheck();
        if has_changed {
            self.path.set_must_recheck(false);
            self.motion.set_wall_clearance(0.0);
        }
        has_changed
    }
}
