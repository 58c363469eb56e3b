//! Who has the floor, and small talk: taking turns without a script.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::dialogue::DialogueStatus;
use super::group::Circle;
use crate::base::clock::Tick;
use crate::base::ids::{AgentId, UserId};
use crate::base::math::distance;
use crate::base::random::{Purpose, Rng};

/// The median turn, in seconds, and the factor by which turns vary either way. A full introvert's
/// are half as long as an extravert's in the same group.
const TURN: f32 = 3.9;
const TURN_SPREAD: f32 = 3.0;
/// The median gap between turns, in seconds, and the factor by which gaps vary.
const GAP: f32 = 0.2;
const GAP_SPREAD: f32 = 2.5;
/// How often the talk lapses, and for how many seconds.
const LAPSE_CHANCE: f32 = 0.25;
const LAPSE: Range<f32> = 1.0..4.0;
/// Seconds before anyone tries again, after a user has spoken or when nobody could.
const HESITATION: Range<f32> = 0.4..0.9;
/// Even a full introvert takes the floor this often, against 1 more for an extravert.
const LEAST_EAGERNESS: f32 = 0.1;
/// Seconds that listeners take to turn to a new speaker.
const REACTION: Range<f32> = 0.05..0.65;
/// A member further than this from its place, in metres, is not yet part of the talk.
const EARSHOT: f32 = 1.5;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Floor {
    pub speaker: Option<AgentId>,
    /// Who will be handed the turn.
    pub next: Option<AgentId>,
    /// When the turn began, and when it, or the silence after it, ends.
    pub since: Tick,
    pub until: Tick,
    /// A joined user who speaks.
    pub user: Option<UserId>,
}

impl Circle<'_, '_> {
    #[inline]
    pub(super) fn converse(&mut self) {
        if !self.group.visits.is_empty() || self.group.floor.user.is_some() {
            self.heed_speaking_user();
        }
        self.perform();
        if !matches!(self.group.dialogue_status(), DialogueStatus::Playing { .. }) {
            self.chat();
        }
    }

    fn heed_speaking_user(&mut self) {
        let is_speaking =
            |user: &UserId| self.stage.users.find(*user).is_some_and(|user| user.speaking);
        let user = self.group.joined_users().map(|visit| visit.user).find(is_speaking);
        if std::mem::replace(&mut self.group.floor.user, user) != user {
            self.turn_heads();
            // A pause for breath is not the end of the user's turn.
            if self.group.floor.speaker.is_none() {
                self.hesitate();
            }
        }
    }

    #[inline]
    fn chat(&mut self) {
        let floor = &self.group.floor;
        let may_chat = self.group.settings.small_talk && floor.user.is_none();
        let is_over = self.stage.clock.now >= floor.until;
        match floor.speaker {
            Some(_) if is_over || !may_chat => self.end_turn(),
            None if is_over && may_chat => self.begin_turn(),
            _ => {}
        }
    }

    fn end_turn(&mut self) {
        let mut rng = self.stage.clock.rng(self.id, Purpose::Turn);
        let has_lapsed = rng.chance(LAPSE_CHANCE);
        let silence = if has_lapsed { rng.between(LAPSE) } else { rng.around(GAP, GAP_SPREAD) };
        self.clear_floor();
        self.group.floor.until = self.stage.clock.after(silence);
    }

    fn begin_turn(&mut self) {
        let mut rng = self.stage.clock.rng(self.id, Purpose::Turn);
        let talkers = self.talkers().count();
        let may_begin = talkers + self.group.joined_users().count() >= 2
            && self.group.dialogue_status() != DialogueStatus::Waiting;
        let handed = self.talkers().find(|&member| Some(member) == self.group.floor.next);
        let speaker = handed.or_else(|| self.choose_speaker(None, &mut rng));
        let Some(speaker) = speaker.filter(|_| may_begin) else { return self.hesitate() };

        let wordiness = |member: AgentId| 1.0 + self.stage.agents[member].traits.extraversion;
        let usual = self.talkers().fold(0.0, |sum, it| sum + wordiness(it)) / talkers as f32;
        let seconds = rng.around(TURN * wordiness(speaker) / usual, TURN_SPREAD);
        let next = self.choose_speaker(Some(speaker), &mut rng);
        self.give_floor(speaker, self.stage.clock.after(seconds), next);
    }

    fn hesitate(&mut self) {
        let clock = self.stage.clock;
        self.group.floor.until = clock.after(clock.rng(self.id, Purpose::Turn).between(HESITATION));
    }

    fn talkers(&self) -> impl Iterator<Item = AgentId> {
        self.group.members.iter().copied().filter(|&member| {
            let agent = &self.stage.agents[member];
            distance(agent.body.position, agent.intent.target) < EARSHOT
        })
    }

    fn choose_speaker(&self, last: Option<AgentId>, rng: &mut Rng) -> Option<AgentId> {
        let others = self.talkers().filter(|&member| Some(member) != last);
        rng.weighted(others.map(|member| {
            (member, LEAST_EAGERNESS + self.stage.agents[member].traits.extraversion)
        }))
    }

    pub(super) fn give_floor(&mut self, speaker: AgentId, until: Tick, next: Option<AgentId>) {
        self.clear_floor();
        let (since, next) = (self.stage.clock.now, next.filter(|&next| next != speaker));
        self.group.floor =
            Floor { speaker: Some(speaker), next, since, until, user: self.group.floor.user };
        self.people[speaker].is_speaking = true;
        self.turn_heads();
    }

    pub(super) fn clear_floor(&mut self) {
        if let Some(speaker) = self.group.floor.speaker.take() {
            self.people[speaker].is_speaking = false;
            self.group.floor.until = self.stage.clock.after(GAP);
        }
    }

    pub(super) fn withdraw_from_floor(&mut self, leaver: AgentId) {
        self.group.floor.next.take_if(|next| *next == leaver);
        let is_scripted = matches!(self.group.dialogue_status(), DialogueStatus::Playing { .. });
        if self.group.floor.speaker == Some(leaver) || !self.group.has_company() && !is_scripted {
            self.clear_floor();
        }
    }

    /// Each member thinks again about where to look, after a moment of its own.
    fn turn_heads(&mut self) {
        let clock = self.stage.clock;
        for &member in &self.group.members {
            let delay = clock.rng(member, Purpose::Reaction).between(REACTION);
            self.people.attention(member).reconsider_by(clock.after(delay));
        }
    }
}
