//! What to look at next, and for how long. Durations are medians in seconds.

use glam::Vec2;

use super::attention::Scenery;
use super::state::GazeTarget;
use crate::agent::Agent;
use crate::ids::{AgentId, GroupId, Id, UserId};
use crate::math::{Bounded, direction, offset};
use crate::random::Dice;
use crate::social::group::Group;

/// The factor by which glances vary either way.
const SPREAD: f32 = 2.0;
const ON_SPEAKER: f32 = 2.6;
const ON_LISTENER: f32 = 1.9;
const ON_USER: f32 = 2.0;
const ON_STRANGER: f32 = 0.9;
const AWAY_LISTENING: f32 = 1.1;
const AWAY_SPEAKING: f32 = 1.5;
const AHEAD: f32 = 2.4;

/// The chance that a listener's next glance is at the speaker, or at a user in its pattern.
const TO_SPEAKER: f32 = 0.66;
const TO_USER: f32 = 0.3;
/// A turn's first seconds, in which the speaker tends to look away, and its last, in which it
/// looks at the next speaker.
const OPENING: f32 = 0.6;
const HANDOVER: f32 = 1.0;
/// How near a stranger must be to draw a glance, in metres, and how far ahead, as a cosine.
const STRANGER_RANGE: f32 = 4.0;
const STRANGER_AHEAD: f32 = 0.45;

pub(super) struct Glance {
    pub target: GazeTarget,
    /// The yaw and pitch of a gaze at nothing, in radians.
    pub aside: Vec2,
    pub seconds: f32,
}

pub(super) struct Chooser<'a> {
    pub id: AgentId,
    pub agent: &'a Agent,
    pub scenery: &'a Scenery<'a>,
    pub dice: Dice,
    pub last: GazeTarget,
}

impl Chooser<'_> {
    #[inline(never)]
    pub(super) fn choose(
        mut self,
        group: Option<GroupId>,
        noticed: Option<UserId>,
        is_resting: bool,
    ) -> Glance {
        let Some(group) = group.map(|group| &self.scenery.groups[group]) else {
            return self.alone(is_resting);
        };
        let noticed = noticed.filter(|&user| Self::pattern_of(self.id, group).any(|it| it == user));
        let is_speaker = group.floor.speaker == Some(self.id);
        let glance = match noticed {
            Some(user) => self.at(GazeTarget::User(user), ON_USER),
            // One who walks has to look where it goes.
            None if self.agent.body.is_walking() && self.dice.chance(0.6) => {
                Some(self.ahead(AWAY_SPEAKING))
            }
            None if is_speaker => self.speaking(group),
            None => self.listening(group),
        };
        let mut glance = glance
            .unwrap_or_else(|| self.away(if is_speaker { AWAY_SPEAKING } else { AWAY_LISTENING }));
        let until_handover = self.seconds_left(group) - HANDOVER;
        if is_speaker && until_handover > 0.0 && noticed.is_none() {
            glance.seconds = glance.seconds.at_most(until_handover + 0.05);
        }
        glance
    }

    fn seconds_left(&self, group: &Group) -> f32 {
        group.floor.until.saturating_sub(self.scenery.clock.now) as f32 * self.scenery.clock.dt()
    }

    fn speaking(&mut self, group: &Group) -> Option<Glance> {
        let left = self.seconds_left(group);
        if left < HANDOVER + 0.1 {
            let next = group.floor.next.map(GazeTarget::Agent).or_else(|| self.anyone(group))?;
            return self
                .at(next, 1.0)
                .map(|glance| Glance { seconds: left + glance.seconds, ..glance });
        }
        let is_opening = self.scenery.clock.seconds_since(group.floor.since) < OPENING;
        let chance_away = if is_opening {
            0.75
        } else if self.last == GazeTarget::Nothing {
            0.1
        } else {
            0.6
        };
        if self.dice.chance(chance_away) {
            return None;
        }
        let listener = self.anyone(group)?;
        self.at(listener, ON_LISTENER)
    }

    fn listening(&mut self, group: &Group) -> Option<Glance> {
        if let Some(user) = group.floor.user {
            return if self.dice.chance(0.9) {
                self.at(GazeTarget::User(user), ON_SPEAKER)
            } else {
                None
            };
        }
        let user = self.dice.weighted(Self::pattern_of(self.id, group).map(|user| (user, 1.0)));
        let speaker = group.floor.speaker.map(GazeTarget::Agent);
        let to_user = if speaker.is_some() { TO_USER / 2.0 } else { TO_USER };
        // After a look elsewhere, a listener comes back to the speaker.
        let to_speaker = if speaker == Some(self.last) { 0.45 } else { TO_SPEAKER + 0.15 };
        match (user, speaker) {
            (Some(user), _) if self.dice.chance(to_user) => {
                self.at(GazeTarget::User(user), ON_USER)
            }
            (_, Some(speaker)) if self.dice.chance(to_speaker) => self.at(speaker, ON_SPEAKER),
            _ if self.dice.chance(0.5) => {
                let other = self.anyone(group).filter(|&other| Some(other) != speaker)?;
                self.at(other, if speaker.is_some() { AWAY_LISTENING } else { ON_LISTENER })
            }
            _ => None,
        }
    }

    fn alone(&mut self, is_resting: bool) -> Glance {
        let is_walking = self.agent.body.is_walking();
        let curiosity =
            (0.5 + 0.5 * self.agent.traits.extraversion) * if is_walking { 0.3 } else { 0.5 };
        if self.last == GazeTarget::Nothing
            && self.dice.chance(curiosity)
            && let Some(stranger) = self.stranger()
            && let Some(glance) = self.at(stranger, ON_STRANGER)
        {
            return glance;
        }
        if is_walking {
            return self.ahead(AHEAD);
        }
        let (range, median) = if is_resting { (1.3, AWAY_SPEAKING) } else { (0.6, AHEAD) };
        let aside = Vec2::new(self.dice.between(-range..range), self.dice.between(-0.15..0.1));
        Glance { target: GazeTarget::Nothing, aside, seconds: self.dice.around(median, SPREAD) }
    }

    /// A user if there is one ahead, and otherwise the nearest agent there.
    fn stranger(&self) -> Option<GazeTarget> {
        let (position, scenery) = (self.agent.body.position, self.scenery);
        let forward = direction(self.agent.body.facing);
        let range_to = |feet| {
            let way = offset(position, feet);
            Some(way.length()).filter(|&range| {
                range < STRANGER_RANGE && forward.dot(way) > STRANGER_AHEAD * range
            })
        };
        if let Some((user, _)) =
            scenery.users.iter().find(|(_, user)| range_to(user.position).is_some())
        {
            return Some(GazeTarget::User(user));
        }
        let middle = crate::math::shifted(position, forward * (STRANGER_RANGE / 2.0));
        let others = scenery
            .crowd
            .near(middle, STRANGER_RANGE / 2.0)
            .filter(|&(key, _)| key != self.id.slot());
        let (key, _) = others
            .filter_map(|(key, it)| Some((key, range_to(it.feet())?)))
            .min_by(|a, b| a.1.total_cmp(&b.1))?;
        scenery.agents.slots().get(key)?.as_ref().map(|(agent, _)| GazeTarget::Agent(*agent))
    }

    fn pattern_of(member: AgentId, group: &Group) -> impl Iterator<Item = UserId> {
        group.visits.iter().filter(move |visit| visit.concerns(member)).map(|visit| visit.user)
    }

    /// Another member, or a user in its pattern.
    fn anyone(&mut self, group: &Group) -> Option<GazeTarget> {
        let members = group
            .members
            .iter()
            .filter(|&&member| member != self.id)
            .map(|&member| GazeTarget::Agent(member));
        let users = Self::pattern_of(self.id, group).map(GazeTarget::User);
        self.dice.weighted(members.chain(users).map(|target| (target, 1.0)))
    }

    fn at(&mut self, target: GazeTarget, median: f32) -> Option<Glance> {
        let seconds = self.dice.around(median, SPREAD);
        self.scenery.shows(self.agent.body.position, target).then_some(Glance {
            target,
            aside: Vec2::ZERO,
            seconds,
        })
    }

    /// Off to one side, and mostly down.
    fn away(&mut self, median: f32) -> Glance {
        let side = if self.dice.chance(0.5) { 1.0 } else { -1.0 };
        let aside = Vec2::new(side * self.dice.between(0.1..0.4), self.dice.between(-0.35..0.1));
        Glance { target: GazeTarget::Nothing, aside, seconds: self.dice.around(median, SPREAD) }
    }

    /// Along its way, and a little down.
    fn ahead(&mut self, median: f32) -> Glance {
        let aside = Vec2::new(self.dice.between(-0.12..0.12), self.dice.between(-0.2..0.0));
        Glance { target: GazeTarget::Nothing, aside, seconds: self.dice.around(median, SPREAD) }
    }
}
