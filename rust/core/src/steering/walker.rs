//! What steering remembers of one agent.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::cruise::Cruise;
use super::route::Route;
use crate::agent::VelocityEstimator;
use crate::agent::{Agent, Aim, Claim, Mover, Progress, StuckReason};
use crate::base::clock::Tick;
use crate::base::math::{shifted, wrapped};
use crate::base::validate;
use crate::space::Walls;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Mode {
    /// On its way to `goal`.
    Travelling,
    /// Slowing to a stop, which will become `goal`.
    Halting,
    /// Holding `aside` for a passer-by; then it returns to `goal`.
    Yielding,
    /// At `goal`, but still turning or parting from another body.
    Settling,
    /// Quite still. It costs next to nothing until something wakes it.
    #[default]
    Asleep,
}

/// Why an agent stands somewhere other than its intent's target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Parked {
    /// It is as near to a gathering as it likes, or has given its spot up for good.
    Content,
    Stuck(StuckReason),
    RefusedByHost,
}

/// The fields are laid out in this order, with all that a cruise needs first.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[repr(C)]
pub(crate) struct Walker {
    /// When it next thinks, and when its last step ends. It does neither before that end.
    pub(super) thinks_at: Tick,
    pub(super) steps_at: Tick,
    /// Set while it has nothing to decide until its next thought.
    pub(super) cruise: Option<Cruise>,
    /// As steering wants them. A body that the host moves may lag behind.
    pub(super) velocity: Vec2,
    pub(super) speed: f32,
    pub(super) heading: f32,
    pub(super) turn: f32,
    /// The direction of its next waypoint.
    pub(super) course: Vec2,
    /// See [`Neighbour`](crate::space::Neighbour) for these two.
    pub(super) intended: Vec2,
    pub(super) way_left: f32,
    /// The wanted velocity as a share of the preferred speed, with +x along the course: as last
    /// thought out, and smoothed.
    pub(super) next_lean: Vec2,
    pub(super) lean: Vec2,
    /// From 0 to 1: how long it has all but stood still, and how much of its speed it is losing.
    pub(super) stall: f32,
    pub(super) hindrance: f32,
    /// No wall is nearer to its centre than this.
    pub(super) wall_clearance: f32,
    pub(super) mode: Mode,
    /// Whether it is far from every user, with level of detail on.
    pub(super) is_remote: bool,
    /// Whether nothing was near enough to slow its last step.
    pub(super) is_unhindered: bool,
    pub(super) is_overlapped: bool,
    /// Whether a tick has looked for overlaps since it woke or was added.
    pub(super) has_looked: bool,
    /// Counts its thoughts, for what is done on only some of them.
    pub(super) thoughts: u8,
    pub(super) is_shuffling: bool,
    /// Whether it may go longer between thoughts.
    pub(super) is_at_ease: bool,
    pub(super) parked: Option<Parked>,
    /// How hard it keeps right, from 0 to 1.
    pub(super) swerve: f32,
    pub(super) goal: DVec3,
    /// The direction of its way a few metres past its next waypoint. Those who close in on a door
    /// from opposite sides have opposite courses but one trend, and so do not take each other for
    /// oncoming traffic.
    pub(super) trend: Vec2,
    /// Seconds for which a body that the host moves has ignored the wanted velocity.
    pub(super) pinned: f32,
    /// The least `way_left` so far, and the seconds since it fell.
    pub(super) record: f32,
    pub(super) record_age: f32,
    /// Seconds since it, or the queue ahead of it, last moved on.
    pub(super) jam_age: f32,
    /// Metres added to its way when it is ranked, drawn by lot in a jam that will not undo itself.
    pub(super) handicap: f32,
    pub(super) route: Route,
    /// Its range and pull when it last tried for a better place in a gathering.
    pub(super) last_try: Vec2,
    /// Where it stands aside, relative to `goal`.
    pub(super) aside: Vec2,
    /// When it stops standing aside, stops waiting for the host's route, or asks for one again.
    pub(super) deadline: Tick,
    pub(super) estimator: Option<Box<VelocityEstimator>>,
}

impl Walker {
    pub(crate) const CRUISE_BYTES: usize = std::mem::offset_of!(Self, swerve);

    pub(crate) fn new(agent: &Agent, host_time: f64) -> Self {
        let is_hosted = agent.body.mover == Mover::Host;
        let estimator =
            is_hosted.then(|| Box::new(VelocityEstimator::at_rest(agent.body.position, host_time)));
        Self { goal: agent.body.position, heading: agent.body.facing, estimator, ..Self::default() }
    }

    pub(crate) fn is_valid(&self, now: Tick) -> bool {
        let times = [self.pinned, self.record_age, self.jam_age];
        let measures = [
            self.speed,
            self.swerve,
            self.way_left,
            self.stall,
            self.hindrance,
            self.handicap,
            self.wall_clearance,
        ];
        validate::position(self.goal)
            && self.aside.is_finite()
            && [self.velocity, self.intended, self.course, self.trend, self.lean, self.next_lean]
                .into_iter()
                .all(validate::vector)
            && [self.heading, self.turn].into_iter().all(validate::angle)
            && times.into_iter().chain(measures).all(validate::number)
            && self.record.is_finite()
            && self.last_try.is_finite()
            && self.thinks_at.max(self.steps_at) <= now.saturating_add(u8::MAX.into())
            && self.cruise.is_none_or(Cruise::is_valid)
            && self.route.is_valid()
            && self.estimator.as_deref().is_none_or(VelocityEstimator::is_valid)
    }

    /// Whether a restored walker could be this agent's.
    pub(crate) fn suits(&self, agent: &Agent) -> bool {
        let is_plain = self.mode == Mode::Travelling
            && self.parked.is_none()
            && self.handicap == 0.0
            && agent.body.mover == Mover::Mingle
            && matches!(agent.progress, Progress::New | Progress::Underway);
        (self.cruise.is_none() || is_plain)
            && self.estimator.is_some() == (agent.body.mover == Mover::Host)
    }

    pub(crate) fn wanted_velocity(&self) -> Vec2 {
        self.velocity
    }

    /// In radians, `lag` of a tick ago.
    pub(crate) fn wanted_facing(&self, lag: f32) -> f32 {
        wrapped(self.heading - self.turn * lag)
    }

    pub(crate) fn is_turning(&self) -> bool {
        self.turn.abs() > 2e-3
    }

    pub(crate) fn is_making_way(&self) -> bool {
        self.mode == Mode::Yielding
    }

    pub(crate) fn is_waiting_for_route(&self) -> bool {
        // The first test only saves fetching the route.
        self.cruise.is_none() && self.mode == Mode::Travelling && self.route.is_awaited()
    }

    pub(crate) fn is_remote(&self) -> bool {
        self.is_remote
    }

    /// For how many ticks, from `now` on, its last step goes on.
    #[inline(always)]
    pub(super) fn coasting(&self, now: Tick) -> u8 {
        self.steps_at.saturating_sub(now) as u8
    }

    /// Its next corner, or else its goal.
    #[inline(always)]
    pub(super) fn waypoint(&self) -> DVec3 {
        self.route.corner().map_or(self.goal, |(corner, _)| corner)
    }

    pub(crate) fn waypoints(&self) -> &[DVec3] {
        self.route.waypoints()
    }

    /// What reaching `goal` means just now.
    #[inline]
    pub(super) fn aim(&self, agent: &Agent) -> Aim {
        match agent.intent.aim {
            aim if self.parked.is_none() && aim != Aim::Halt => aim,
            _ => Aim::Stand { claim: Claim::Loitering },
        }
    }

    #[inline]
    pub(super) fn claim(&self, agent: &Agent) -> Claim {
        if let Aim::Stand { claim } = self.aim(agent) { claim } else { Claim::Loitering }
    }

    /// Returns whether the walls have changed since it last looked.
    pub(super) fn note_walls(&mut self, walls: &Walls) -> bool {
        let have_changed = !self.knows(walls);
        if have_changed {
            (self.route.walls_version, self.wall_clearance) = (walls.version(), 0.0);
        }
        have_changed
    }

    #[inline(always)]
    pub(super) fn knows(&self, walls: &Walls) -> bool {
        self.route.walls_version == walls.version()
    }

    pub(super) fn spot_aside(&self) -> DVec3 {
        shifted(self.goal, self.aside)
    }
}
