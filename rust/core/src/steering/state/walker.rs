//! One agent's steering state, and the questions that span its parts.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::activity::ActivityFilter;
use super::avoidance::Avoidance;
use super::motion::Motion;
use super::path_follower::{PathFollower, RouteSource};
use super::schedule::Schedule;
use super::stuck_detector::StuckDetector;
use super::yield_state::YieldState;
use crate::agent::{
    Activity, Agent, Aim, Body, Claim, Mover, Progress, StuckReason, VelocityEstimator,
    WALKING_SPEED,
};
use crate::base::clock::{Tick, TimeSlices};
use crate::base::math::{Bounded, wrapped};
use crate::base::validate;
use crate::steering::rates::UpdateRates;
use crate::steering::solver::Agility;
use crate::steering::tuning::TUNING;
use crate::storage::prefetch;

/// The states of an agent's locomotion. `transitions` lists the ways between them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mode {
    /// The agent walks to its goal.
    Travelling,
    /// The agent slows to a stop, and that spot becomes its goal.
    Halting,
    /// The agent stands aside for a passer-by, and then returns to its goal.
    Yielding,
    /// The agent is at its goal, but still turns or parts from another body.
    Settling,
    /// The agent is still, and costs next to nothing until something wakes it.
    #[default]
    Asleep,
    /// The agent crosses a link to its goal, and takes no steps.
    OnLink,
}

/// Why an agent's goal is not its intent's target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Parked {
    /// The agent is as near to a gathering as it likes, or has given its spot up for good.
    Content,
    Stuck(StuckReason),
    RefusedByHost,
    /// The agent waits for its turn at a link.
    AwaitingLink,
    /// The agent waits for its turn at a passage, or walks to where it will.
    AwaitingPassage,
}

impl Parked {
    /// Whether Mingle found no way, so that a change to the level or to the goal may open one.
    pub(crate) fn is_for_lack_of_route(self) -> bool {
        matches!(self, Self::Stuck(StuckReason::NoRoute | StuckReason::OtherFloor))
    }
}

/// What the fast path needs to take steps until the next decision, in metres and seconds.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Cruise {
    pub speed: f32,
    pub agility: Agility,
}

/// The fields lie in memory in this order, so that the fast path reads only the start.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[repr(C)]
pub(crate) struct Walker {
    pub(in crate::steering) schedule: Schedule,
    /// Only a host-moved body has one.
    pub(super) estimator: Option<Box<VelocityEstimator>>,
    pub(super) cruise: Option<Cruise>,
    pub(in crate::steering) motion: Motion,
    pub(super) mode: Mode,
    pub(super) parked: Option<Parked>,
    pub(in crate::steering) activity: ActivityFilter,
    pub(in crate::steering) avoidance: Avoidance,
    pub(in crate::steering) path: PathFollower,
    pub(in crate::steering) stuck: StuckDetector,
    /// The agent's range and pull when it last tried for a better spot in a gathering.
    pub(in crate::steering) gathering_attempt: Vec2,
    pub(in crate::steering) yielding: YieldState,
}

impl Walker {
    /// The length to prefetch for a step on the fast path, and for reading an agent's state.
    pub(crate) const FAST_PATH_BYTES: usize =
        (std::mem::offset_of!(Self, path) + PathFollower::FAST_PATH_BYTES).next_multiple_of(8);

    pub(crate) fn new(agent: &Agent, host_time: f64) -> Self {
        let (position, is_hosted) = (agent.body.position, agent.body.mover == Mover::Host);
        Self {
            motion: Motion::moving(Vec2::ZERO, agent.body.facing, 0.0),
            path: PathFollower::standing_at(position),
            estimator: is_hosted.then(|| Box::new(VelocityEstimator::at_rest(position, host_time))),
            ..Self::default()
        }
    }

    /// Whether a run could have left this walker, for this agent or for a vacant index.
    pub(crate) fn is_valid(&self, agent: Option<&Agent>, now: Tick) -> bool {
        let is_cruise_valid = |Cruise { speed, agility }| {
            validate::number(speed)
                && speed >= 0.0
                && agent.is_some_and(|it| agility == Agility::of(&it.traits))
                && agent.is_some_and(|agent| self.has_plain_record(agent))
        };
        self.schedule.is_valid(now)
            && self.motion.is_valid()
            && self.avoidance.is_valid()
            && self.path.is_valid()
            && self.stuck.is_valid()
            && self.yielding.is_valid()
            && self.gathering_attempt.is_finite()
            && self.cruise.is_none_or(is_cruise_valid)
            && self.estimator.as_deref().is_none_or(VelocityEstimator::is_valid)
            && self.estimator.is_some() == agent.is_some_and(|it| it.body.mover == Mover::Host)
    }

    /// Prefetches what only a host-moved body has.
    #[inline(always)]
    pub(crate) fn prefetch_estimator(&self) {
        self.estimator.iter().for_each(|it| prefetch(std::slice::from_ref(&**it), 0));
    }

    pub(crate) fn wanted_velocity(&self) -> Vec2 {
        self.motion.velocity()
    }

    /// The wanted facing in radians, `lag` of a tick before the tick `now`. A long step turns evenly.
    #[inline]
    pub(crate) fn wanted_facing(&self, now: Tick, lag: f32) -> f32 {
        wrapped(self.motion.heading() - self.motion.turn() * (self.reserved_ticks(now) + lag))
    }

    pub(crate) fn activity(&self) -> Activity {
        self.activity.activity()
    }

    /// Whether the agent would walk, but has all but stopped. One that only sets off has lost no speed.
    #[inline]
    pub(crate) fn has_no_room(&self) -> bool {
        self.motion.speed() < WALKING_SPEED
            && self.is_travelling()
            && (self.motion.hindrance() > TUNING.untroubled_hindrance
                || self.stuck.time_without_progress() > TUNING.trouble_delay)
    }

    pub(crate) fn is_making_way(&self) -> bool {
        self.mode == Mode::Yielding
    }

    #[inline(always)]
    pub(crate) fn is_on_link(&self) -> bool {
        self.mode == Mode::OnLink
    }

    pub(crate) fn is_waiting_for_link(&self) -> bool {
        self.parked == Some(Parked::AwaitingLink)
    }

    pub(crate) fn is_waiting_for_passage(&self) -> bool {
        self.parked == Some(Parked::AwaitingPassage)
    }

    /// Whether the agent follows a route of Mingle's to a goal, and has not looked for a better one lately.
    pub(in crate::steering) fn may_reconsider_route(&self, agent: &Agent, now: Tick) -> bool {
        self.parked.is_none()
            && !agent.intent.aim.is_following()
            && matches!(self.path.source(), RouteSource::Own | RouteSource::Straight)
            && now >= self.path.route().kept_until()
    }

    /// Whether the agent has asked the host for a route, and an answer may still come.
    pub(crate) fn is_owed_a_route(&self, now: Tick) -> bool {
        now < self.path.host_deadline()
    }

    pub(crate) fn is_waiting_for_route(&self) -> bool {
        // The first test only saves a cache miss on the route.
        self.cruise.is_none() && self.is_travelling() && self.path.awaits_route()
    }

    /// The ticks after `now` for which the body goes on as it does.
    pub(crate) fn reserved_ticks(&self, now: Tick) -> f32 {
        self.schedule.coasting_ticks(now + 1).into()
    }

    pub(crate) fn is_low_detail(&self) -> bool {
        self.schedule.is_low_detail()
    }

    pub(crate) fn waypoints(&self) -> &[DVec3] {
        self.path.route().waypoints()
    }

    #[inline(always)]
    pub(in crate::steering) fn mode(&self) -> Mode {
        self.mode
    }

    #[inline(always)]
    pub(in crate::steering) fn is_travelling(&self) -> bool {
        self.mode == Mode::Travelling
    }

    #[inline(always)]
    pub(in crate::steering) fn parked(&self) -> Option<Parked> {
        self.parked
    }

    #[inline(always)]
    pub(in crate::steering) fn cruise(&self) -> Option<Cruise> {
        self.cruise
    }

    /// What reaching the goal means now. An agent that is parked or halted only loiters there.
    #[inline]
    pub(in crate::steering) fn aim(&self, agent: &Agent) -> Aim {
        match agent.intent.aim {
            aim if self.parked.is_none() && aim != Aim::Halt => aim,
            _ => Aim::Stand { claim: Claim::Loitering },
        }
    }

    #[inline]
    pub(in crate::steering) fn claim(&self, agent: &Agent) -> Claim {
        self.aim(agent).claim()
    }

    /// Whether the agent slides onto its target or holds it, heedless of the level and of requests.
    #[inline(always)]
    pub(in crate::steering) fn is_pinned(&self, agent: &Agent) -> bool {
        !self.is_travelling() && self.aim(agent) == Aim::Pin
    }

    /// Whether the body moves as the last step asked, so that steering can plan ahead for it. A body that
    /// lags behind its orders must be steered and decide on every chance.
    #[inline(always)]
    pub(in crate::steering) fn is_obeyed(&self, body: &Body) -> bool {
        let error = body.velocity.distance_squared(self.motion.velocity());
        (body.mover == Mover::Mingle) | (error < TUNING.obeyed_error * TUNING.obeyed_error)
    }

    /// Whether the agent walks in its place in a formation. A straggler walks as if it were alone.
    #[inline(always)]
    pub(in crate::steering) fn is_in_company(&self, agent: &Agent) -> bool {
        self.aim(agent).is_following() && self.path.remaining() < TUNING.straggling_distance
    }

    /// The velocity that the agent has decided on, as a share of its free speed.
    #[inline(always)]
    pub(in crate::steering) fn decided(&self) -> Vec2 {
        self.path.course().rotate(self.avoidance.velocity)
    }

    pub(in crate::steering) fn spot_aside(&self) -> DVec3 {
        self.yielding.spot(self.path.goal())
    }

    /// Whether a step changes nothing in the agent's record but its motion and remaining distance.
    /// The fast path relies on this.
    #[inline(always)]
    pub(in crate::steering) fn has_plain_record(&self, agent: &Agent) -> bool {
        self.is_travelling()
            & self.parked.is_none()
            & matches!(agent.progress, Progress::New | Progress::Underway)
    }

    /// The time slices in which the agent decides.
    #[inline(always)]
    pub(in crate::steering) fn decision_slices(&self, rates: &UpdateRates) -> TimeSlices {
        match self.mode {
            Mode::Asleep | Mode::OnLink => rates.sleeping_decisions,
            _ if self.may_use_low_detail_rates() => rates.low_detail_decisions,
            _ if self.schedule.is_relaxed() => rates.relaxed_decisions,
            _ => rates.decisions,
        }
    }

    /// The ticks that a long step of the agent at this index covers.
    #[inline(always)]
    pub(in crate::steering) fn long_step_ticks(&self, index: usize, rates: &UpdateRates) -> u8 {
        let is_coarse = self.may_use_low_detail_rates();
        let slices = if is_coarse { rates.low_detail_steps } else { rates.long_steps };
        slices.ticks_to_next_slice(index) as u8
    }

    /// Whether the agent is at low detail, and would still decide again before its next corner.
    #[inline(always)]
    fn may_use_low_detail_rates(&self) -> bool {
        self.schedule.is_low_detail()
            && self.is_travelling()
            && self.path.remaining_on_leg()
                > self.motion.speed().at_least(1.0) * TUNING.low_detail_decision_period
    }
}
