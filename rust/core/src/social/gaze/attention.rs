//! What one agent attends to, from tick to tick.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::choice::Chooser;
use super::eyelids::Eyelids;
use super::head::{Aim, Head};
use super::scenery::{Scenery, locate};
use super::sightline::Sightline;
use super::state::{Gaze, GazeTarget};
use crate::agent::Users;
use crate::agent::{Agent, Agents, Mover, Progress};
use crate::base::clock::{Clock, Tick};
use crate::base::ids::{AgentId, GroupId, UserId};
use crate::base::math::{Bounded, direction, offset, wrapped};
use crate::base::random::Purpose;
use crate::base::validate;
use crate::social::group::Person;
use crate::space::{View, WallCache};

/// Agents that are added together make their first choices within this many seconds.
const FIRST_CHOICE: f32 = 1.5;
/// Seconds for which it looks ahead after losing a target.
const AT_A_LOSS: f32 = 0.4;
/// The gaze leads a turning body by this many seconds.
const TURN_LEAD: f32 = 0.3;
/// A stranger is let go on passing this far round, in radians.
const OVER_THE_SHOULDER: f32 = 1.4;
/// How far one who stands may have got by the time that its watcher looks again, in metres.
const LEEWAY: f32 = 0.2;
/// How far off a gaze at nothing rests, in metres.
const MIDDLE_DISTANCE: f32 = 2.0;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Attention {
    target: GazeTarget,
    /// Whether the host has set the target.
    is_commanded: bool,
    /// When it next chooses for itself.
    until: Tick,
    /// The yaw and pitch of a gaze at nothing, in radians.
    aside: Vec2,
    /// Whether it was walking when it last chose.
    was_walking: bool,
    /// A user who has caught its eye, and will be looked at next.
    noticed: Option<UserId>,
    eyelids: Eyelids,
    head: Head,
    sightline: Sightline,
}

impl Person {
    /// Its gaze as it was `lag` of a tick ago.
    #[inline]
    pub(crate) fn gaze(
        &self,
        agent: &Agent,
        agents: &Agents,
        users: &Users,
        clock: Clock,
        lag: f32,
    ) -> Gaze {
        self.attention.describe(agent, agents, users, clock, lag)
    }

    /// Chooses what to look at, if it is time, and takes aim. Returns the ticks until its next aim.
    #[inline]
    pub(super) fn look(
        &mut self,
        (id, agent): (AgentId, &Agent),
        is_resting: impl FnOnce() -> bool,
        scenery: &Scenery<'_>,
        walls: &mut WallCache,
    ) -> Tick {
        let (group, attention, clock) = (self.group(), &mut self.attention, scenery.clock);
        attention.eyelids.tick(id, clock);
        // Setting off calls for a look at the way, and stopping frees the eyes.
        let is_walking = agent.body.is_walking();
        let is_outdated =
            attention.was_walking != is_walking && matches!(attention.target, GazeTarget::Nothing);
        if (clock.now >= attention.until || is_outdated) && !attention.is_commanded {
            let chooser = Chooser::new(id, agent, attention.target, scenery);
            let glance = chooser.choose(group, attention.noticed.take(), is_resting());
            attention.look_at(glance.target, clock.after(glance.seconds));
            (attention.aside, attention.was_walking) = (glance.aside, is_walking);
        }
        let tracked = attention.track(id, agent, group, (scenery, walls));
        let leading =
            || attention.aside + Vec2::X * (agent.body.last_turn * TURN_LEAD * clock.rate as f32);
        let (way, pursuit) = tracked.unwrap_or_else(|| (leading(), 0.0));
        let period = attention.ticks_between_aims(agent, pursuit, scenery);
        let (drift, seconds) = (pursuit * period as f32, clock.dt() * period as f32);
        attention.head.aim(Aim { way, drift, seconds }, clock);
        let patience = if attention.is_commanded {
            Tick::MAX
        } else {
            attention.until.saturating_sub(clock.now)
        };
        patience.min(period)
    }
}

impl Attention {
    pub(in crate::social) fn is_valid(&self) -> bool {
        let Sightline { bearing, pitch, .. } = self.sightline;
        !matches!(self.target, GazeTarget::Point(point) if !validate::position(point))
            && [bearing, pitch, self.aside.x, self.aside.y].into_iter().all(validate::angle)
            && self.head.is_valid()
    }

    pub(in crate::social) fn new(agent: AgentId, clock: Clock) -> Self {
        let until = clock.after(clock.rng(agent, Purpose::Glance).between(0.0..FIRST_CHOICE));
        Self { until, eyelids: Eyelids::new(agent, clock), ..Self::default() }
    }

    /// Takes the host's target, or with `None` goes back to its own choices.
    pub(crate) fn command(&mut self, target: Option<GazeTarget>) {
        if target.is_some() || self.is_commanded {
            (self.is_commanded, self.noticed) = (target.is_some(), None);
            self.look_at(target.unwrap_or_default(), 0);
        }
    }

    /// Far from every user, it only looks ahead.
    pub(super) fn doze(&mut self, clock: Clock) {
        self.lose_interest();
        self.head.aim(Aim { way: Vec2::ZERO, drift: 0.0, seconds: 0.0 }, clock);
    }

    /// Whom it looks at.
    #[inline]
    pub(super) fn target(&self) -> GazeTarget {
        self.target
    }

    pub(in crate::social) fn notice(&mut self, user: UserId, by: Tick) {
        self.noticed = Some(user);
        self.reconsider_by(by);
    }

    pub(in crate::social) fn reconsider_by(&mut self, tick: Tick) {
        self.until = self.until.min(tick);
    }

    pub(in crate::social) fn lose_interest(&mut self) {
        if !self.is_commanded && self.target != GazeTarget::Nothing {
            self.look_at(GazeTarget::Nothing, 0);
        }
    }

    #[inline]
    fn describe(
        &self,
        agent: &Agent,
        agents: &Agents,
        users: &Users,
        clock: Clock,
        lag: f32,
    ) -> Gaze {
        let (target, point) = match locate(self.target, agents, users, lag) {
            Some(point) if !self.sightline.is_blocked() => (self.target, point),
            _ => {
                let way = direction(agent.body.facing + self.aside.x).extend(self.aside.y);
                let from_eyes = way * MIDDLE_DISTANCE - agent.body.last_step * lag;
                (GazeTarget::Nothing, agent.eyes() + from_eyes.as_dvec3())
            }
        };
        Gaze {
            target,
            point,
            blink: self.eyelids.closure(clock, lag),
            ..self.head.posture(clock, lag)
        }
    }

    #[inline]
    fn ticks_between_aims(&self, agent: &Agent, pursuit: f32, scenery: &Scenery<'_>) -> Tick {
        let is_still = !agent.body.is_walking()
            & (pursuit == 0.0)
            & !matches!(agent.progress, Progress::New | Progress::Underway);
        match self.target {
            GazeTarget::Nothing if is_still => scenery.musing,
            GazeTarget::Nothing => scenery.aiming,
            // Nobody can foresee what a user will do, or how the host will turn a body.
            GazeTarget::User(_) => 1,
            _ if agent.body.mover == Mover::Host => 1,
            _ if is_still => scenery.musing,
            _ if self.sightline.view != View::Clear => 1,
            _ => scenery.pursuing,
        }
    }

    fn look_at(&mut self, target: GazeTarget, until: Tick) {
        (self.target, self.until) = (target, until);
        (self.aside, self.sightline) = (Vec2::ZERO, Sightline::default());
    }

    /// The yaw and pitch to the target, relative to the body, and how far that yaw moves in a tick,
    /// if there is one to be seen. The host's target is kept while it is hidden; any other that is
    /// lost is let go.
    #[inline]
    fn track(
        &mut self,
        id: AgentId,
        agent: &Agent,
        group: Option<GroupId>,
        (scenery, walls): (&Scenery<'_>, &mut WallCache),
    ) -> Option<(Vec2, f32)> {
        let (target, is_commanded, feet) = (self.target, self.is_commanded, agent.body.position);
        if matches!(target, GazeTarget::Nothing) {
            return None;
        }
        let Some(point) = locate(target, scenery.agents, scenery.users, 0.0) else {
            return self.let_go(scenery.clock);
        };
        let dt = scenery.clock.dt();
        let (own, theirs) = (agent.body.velocity * dt, scenery.velocity_of(target) * dt);
        self.sightline.follow((agent.eyes(), point), scenery.walls, || {
            let seen =
                if is_commanded { Some(point) } else { scenery.feet_on_floor_of(feet, target) };
            // Neither end can get further than this before the next aim.
            let margin = LEEWAY + own.length().at_least(theirs.length()) * scenery.pursuing as f32;
            seen.map_or(View::Blocked, |seen| walls.view(scenery.walls, feet, seen, margin))
        });
        let yaw = wrapped(self.sightline.bearing - agent.body.facing);
        let is_of_interest = || match (group, target) {
            (Some(group), GazeTarget::User(user)) => {
                scenery.groups[group].pattern_of(id).any(|known| known == user)
            }
            (Some(_), _) => true,
            (None, _) => yaw.abs() < OVER_THE_SHOULDER,
        };
        if !is_commanded && (self.sightline.is_blocked() || !is_of_interest()) {
            return self.let_go(scenery.clock);
        }
        let (way, drift) = (offset(feet, point), theirs - own);
        let pursuit =
            way.perp_dot(drift) / way.length_squared().at_least(0.25) - agent.body.last_turn;
        (!self.sightline.is_blocked()).then_some((Vec2::new(yaw, self.sightline.pitch), pursuit))
    }

    #[cold]
    fn let_go(&mut self, clock: Clock) -> Option<(Vec2, f32)> {
        self.is_commanded = false;
        self.look_at(GazeTarget::Nothing, self.until.min(clock.after(AT_A_LOSS)));
        None
    }
}
