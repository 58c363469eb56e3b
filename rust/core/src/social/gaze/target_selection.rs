//! Gaze target selection: what an agent looks at next, and for how long.
//!
//! The choice is random, with probabilities that depend on the agent's role. A listener mostly
//! looks at the speaker. A speaker tends to look away as its turn opens, and at the next speaker as
//! the turn ends. A lone agent glances at strangers ahead. Each glance's length is drawn round a
//! median for its kind.

use std::ops::Range;

use glam::Vec2;

use super::context::GazeCtx;
use super::shares::Emphasis;
use crate::agent::{Agent, Focus};
use crate::base::ids::{AgentId, GroupId, UserId};
use crate::base::math::{Bounded, direction, offset, shifted};
use crate::base::random::{Purpose, Rng};
use crate::social::state::{Addressee, GazeTarget, Group};
use crate::storage::Occupied;

/// The median seconds of each kind of glance, and the factor by which they vary either way.
const ON_SPEAKER: f32 = 2.5;
const ON_MEMBER: f32 = 1.9;
const ON_USER: f32 = 2.0;
const ON_BYSTANDER: f32 = 1.1;
const SPREAD: f32 = 2.0;
/// A glance at the same target as the last is shortened by this factor.
const LINGERING: f32 = 0.5;

/// A gaze with no target: the ranges of its yaw to either side and of its pitch, in radians, and
/// its median length in seconds.
struct IdleGaze(Range<f32>, Range<f32>, f32);
const AWAY_LISTENING: IdleGaze = IdleGaze(0.1..0.4, -0.35..0.1, 1.35);
const AWAY_SPEAKING: IdleGaze = IdleGaze(0.1..0.4, -0.35..0.1, 1.6);
const AHEAD: IdleGaze = IdleGaze(0.0..0.12, -0.2..0.0, 2.0);
const IDLY: IdleGaze = IdleGaze(0.0..0.6, -0.15..0.1, 2.4);
const AROUND: IdleGaze = IdleGaze(0.2..1.3, -0.15..0.1, 1.5);

/// The chance that a listener looks at the speaker: as a turn opens, later if it is looking
/// elsewhere, and later if it is looking at the speaker already.
const TO_SPEAKER: [f32; 3] = [0.75, 0.75, 0.25];
/// The chance that a speaker looks to a listener, in the same three cases.
const TO_LISTENER: [f32; 3] = [0.2, 0.9, 0.35];
/// The chance that a listener looks at a user whom it watches: while a member speaks, while nobody
/// speaks, and while the user speaks.
const TO_USER: [f32; 3] = [0.12, 0.3, 0.96];
/// The chance that a listener's remaining glances go to another member, and the chance that a
/// walking member looks ahead.
const TO_MEMBER: f32 = 0.5;
const TO_THE_WAY: f32 = 0.6;
/// The chance that an agent which looks at its focus goes on doing so.
const ON_FOCUS_AGAIN: f32 = 0.8;
/// The chance that a speaker's glance at a listener goes to the line's addressee, and the factor on
/// the odds that an addressee looks at the speaker.
const TO_ADDRESSEE: f32 = 0.9;
const WHEN_ADDRESSED: f32 = 2.0;
/// The chance that a lone agent with the default traits glances at somebody ahead.
const TO_STRANGER: f32 = 0.5;
/// The seconds at the start of a turn in which the speaker tends to look away, and at the end in
/// which it looks at the next speaker.
const OPENING: f32 = 0.8;
const HANDOVER: f32 = 1.0;
/// A stranger draws a glance within this many metres, if the cosine of its angle from the agent's
/// facing exceeds `STRANGER_AHEAD`.
const STRANGER_RANGE: f32 = 4.0;
const STRANGER_AHEAD: f32 = 0.45;

pub(super) struct Glance {
    pub target: GazeTarget,
    /// The yaw and pitch to hold if there is no target, in radians.
    pub idle_angles: Vec2,
    pub seconds: f32,
}

pub(super) struct TargetSelector<'a> {
    id: AgentId,
    agent: &'a Agent,
    last: GazeTarget,
    ctx: &'a GazeCtx<'a>,
    rng: Rng,
}

impl<'a> TargetSelector<'a> {
    pub(super) fn new(
        id: AgentId,
        agent: &'a Agent,
        last: GazeTarget,
        ctx: &'a GazeCtx<'a>,
    ) -> Self {
        Self { id, agent, last, ctx, rng: ctx.clock.rng(id, Purpose::Glance) }
    }

    /// A look at what holds the agent's attention, unless the agent glances away.
    pub(super) fn watch(&mut self, focus: Focus) -> Option<Glance> {
        let [.., when_speaking] = TO_USER;
        let (target, again) = match focus {
            Focus::Point(point) => (GazeTarget::Point(point), ON_FOCUS_AGAIN),
            Focus::User(user) => (GazeTarget::User(user), when_speaking),
        };
        let seconds = self.rng.around(ON_SPEAKER, SPREAD);
        let is_drawn = self.last != target || self.rng.chance(again);
        is_drawn.then_some(Glance { target, idle_angles: Vec2::ZERO, seconds })
    }

    #[inline(never)]
    pub(super) fn choose(
        mut self,
        group: Option<GroupId>,
        noticed: Option<UserId>,
        is_resting: bool,
    ) -> Glance {
        let Some(group) = group.map(|group| &self.ctx.groups[group]) else {
            return self.alone(is_resting);
        };
        let noticed = group.users_watched_by(self.id).find(|&user| Some(user) == noticed);
        if let Some(glance) = noticed.and_then(|user| self.at(GazeTarget::User(user), ON_USER)) {
            glance
        } else if self.agent.body.is_walking() && self.rng.chance(TO_THE_WAY) {
            self.at_nothing(AHEAD)
        } else if group.turn.speaker == Some(self.id) {
            self.speaking(group)
        } else {
            self.listening(group).unwrap_or_else(|| self.at_nothing(AWAY_LISTENING))
        }
    }

    fn speaking(&mut self, group: &Group) -> Glance {
        let clock = self.ctx.clock;
        let emphasis = Emphasis::of(&group.settings, |it| it.gaze_at_listeners);
        let handover = clock.ticks_in(HANDOVER * emphasis.on_spell(1.0));
        let handover = group.turn.until.saturating_sub(handover);
        let seconds_to = |tick: u64| tick.saturating_sub(clock.now) as f32 * clock.dt();
        let (is_ending, addressee) = (clock.now >= handover, self.addressee(group));
        let target = if is_ending {
            addressee.or(group.turn.next.map(GazeTarget::Agent)).or_else(|| self.anyone(group))
        } else {
            let chances = TO_LISTENER.map(|it| emphasis.on_spell(it));
            let is_drawn = self.is_drawn(chances, group, self.last != GazeTarget::Nothing);
            let addressee = addressee.filter(|_| self.rng.chance(TO_ADDRESSEE));
            addressee.or_else(|| self.anyone(group)).filter(|_| is_drawn)
        };
        let glance = target.and_then(|target| self.at(target, ON_MEMBER));
        let glance = glance.unwrap_or_else(|| self.at_nothing(AWAY_SPEAKING));
        let seconds = if is_ending {
            glance.seconds + seconds_to(group.turn.until)
        } else {
            glance.seconds.at_most(seconds_to(handover))
        };
        Glance { seconds, ..glance }
    }

    /// Whom this speaker addresses, unless that is everyone or a user whom it does not watch.
    fn addressee(&self, group: &Group) -> Option<GazeTarget> {
        match group.turn.addressee {
            Addressee::Everyone => None,
            Addressee::Agent(agent) => Some(GazeTarget::Agent(agent)),
            Addressee::User(user) => {
                group.users_watched_by(self.id).find(|&it| it == user).map(GazeTarget::User)
            }
        }
    }

    fn listening(&mut self, group: &Group) -> Option<Glance> {
        let [during_speech, in_silence, when_speaking] = TO_USER;
        if let Some(user) = group.turn.user {
            let is_drawn = self.rng.chance(when_speaking) || self.last != GazeTarget::User(user);
            return self.at(GazeTarget::User(user), ON_SPEAKER).filter(|_| is_drawn);
        }
        let speaker = group.turn.speaker.map(GazeTarget::Agent);
        let to_user = if speaker.is_some() { during_speech } else { in_silence };
        if let Some(user) =
            self.rng.weighted(group.users_watched_by(self.id).map(|user| (user, 1.0)))
            && self.rng.chance(Emphasis::of(&group.settings, |it| it.gaze_at_user).on_draw(to_user))
        {
            return self.at(GazeTarget::User(user), ON_USER);
        }
        let is_addressed = group.turn.addressee == Addressee::Agent(self.id);
        let emphasis = Emphasis::of(&group.settings, |it| it.gaze_at_speaker)
            .times(if is_addressed { WHEN_ADDRESSED } else { 1.0 });
        if let Some(speaker) = speaker
            && self.is_drawn(
                TO_SPEAKER.map(|it| emphasis.on_spell(it)),
                group,
                self.last == speaker,
            )
        {
            return self.at(speaker, ON_SPEAKER);
        }
        let other = self.anyone(group).filter(|&other| Some(other) != speaker)?;
        let median = if speaker.is_some() { ON_BYSTANDER } else { ON_MEMBER };
        self.at(other, median).filter(|_| self.rng.chance(TO_MEMBER))
    }

    /// Draws whether to look, with the chance that suits the stage of the turn. `is_there` says
    /// whether the agent is looking at such a target already.
    fn is_drawn(
        &mut self,
        [opening, back, again]: [f32; 3],
        group: &Group,
        is_there: bool,
    ) -> bool {
        let is_opening = self.ctx.clock.seconds_since(group.turn.since) < OPENING;
        let later = if is_there { again } else { back };
        self.rng.chance(if is_opening { opening } else { later })
    }

    fn alone(&mut self, is_resting: bool) -> Glance {
        if self.last == GazeTarget::Nothing
            && self.rng.chance(TO_STRANGER * self.agent.traits.glancing_factor())
            && let Some(glance) = self.stranger().and_then(|it| self.at(it, ON_BYSTANDER))
        {
            return glance;
        }
        let standing = if is_resting { AROUND } else { IDLY };
        self.at_nothing(if self.agent.body.is_walking() { AHEAD } else { standing })
    }

    /// The nearest user on this floor who is ahead and in range, or else the nearest such agent.
    fn stranger(&self) -> Option<GazeTarget> {
        let (position, ctx) = (self.agent.body.position, self.ctx);
        let forward = direction(self.agent.body.facing);
        let is_ahead = |way: Vec2| {
            let range = way.length();
            (range < STRANGER_RANGE) & (forward.dot(way) > STRANGER_AHEAD * range)
        };
        let mut met = (f32::MAX, None);
        ctx.user_grid.for_each_near(position, STRANGER_RANGE, |user, feet| {
            let way = offset(position, feet);
            if way.length_squared() < met.0 && is_ahead(way) && ctx.level.same_floor(position, feet)
            {
                met = (way.length_squared(), Some(GazeTarget::User(user)));
            }
        });
        if met.1.is_some() {
            return met.1;
        }
        let (lead, own_index) =
            (forward * (STRANGER_RANGE / 2.0), ctx.agents.slot_map().index_of(self.id));
        let mut nearest = (f32::MAX, usize::MAX);
        ctx.crowd.sample_near(shifted(position, lead), STRANGER_RANGE / 2.0).for_each(
            |(index, way)| {
                let range = (lead + way).length_squared();
                if (range < nearest.0) & is_ahead(lead + way) & (index != own_index) {
                    nearest = (range, index);
                }
            },
        );
        let (_, index) = nearest;
        ctx.agents
            .by_index()
            .get(index)?
            .as_ref()
            .map(|Occupied(agent, _)| GazeTarget::Agent(*agent))
    }

    /// A random other member, or a user whom this agent watches.
    fn anyone(&mut self, group: &Group) -> Option<GazeTarget> {
        let others = group.members.iter().filter(|&&member| member != self.id);
        let users = group.users_watched_by(self.id).map(GazeTarget::User);
        let targets = others.copied().map(GazeTarget::Agent).chain(users);
        self.rng.weighted(targets.map(|target| (target, 1.0)))
    }

    /// A glance at a target, if the target is visible. `median` is in seconds.
    fn at(&mut self, target: GazeTarget, median: f32) -> Option<Glance> {
        let median = if target == self.last { median * LINGERING } else { median };
        let median = median * self.agent.traits.eye_contact_factor();
        let glance =
            Glance { target, idle_angles: Vec2::ZERO, seconds: self.rng.around(median, SPREAD) };
        self.ctx.is_visible(self.agent, target).then_some(glance)
    }

    fn at_nothing(&mut self, IdleGaze(yaw, pitch, median): IdleGaze) -> Glance {
        let sweep = self.agent.traits.looking_around_factor();
        let side = if self.rng.chance(0.5) { 1.0 } else { -1.0 };
        let idle_angles = Vec2::new(side * self.rng.between(yaw) * sweep, self.rng.between(pitch));
        Glance {
            target: GazeTarget::Nothing,
            idle_angles,
            seconds: self.rng.around(median, SPREAD),
        }
    }
}
