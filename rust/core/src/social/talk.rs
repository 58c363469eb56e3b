//! Who has the floor, and small talk: taking turns without a script.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::group::Circle;
use crate::clock::Tick;
use crate::ids::{AgentId, UserId};
use crate::math::distance;
use crate::random::{Dice, Purpose};

/// An extravert's median turn, in seconds, and the factor by which turns vary either way. A full
/// introvert's are half as long.
const TURN: f32 = 4.1;
const TURN_SPREAD: f32 = 3.5;
/// The median gap between turns, in seconds.
const GAP: f32 = 0.2;
/// How often the talk lapses, and for how many seconds.
const LAPSE_CHANCE: f32 = 0.2;
const LAPSE: Range<f32> = 1.0..4.0;
/// Even a full introvert takes the floor this often, against 1 more for an extravert.
const LEAST_EAGERNESS: f32 = 0.1;
/// Seconds that listeners take to turn to a new speaker.
const REACTION: Range<f32> = 0.05..0.5;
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
        if self.group.performance.as_ref().is_some_and(|performance| performance.is_running()) {
            self.perform();
        }
        let floor = &self.group.floor;
        if self.stage.clock.now >= floor.until
            || floor.user.is_some()
            || !self.group.settings.small_talk
        {
            self.chat();
        }
    }

    fn heed_speaking_user(&mut self) {
        let is_speaking =
            |user: &UserId| self.stage.users.find(*user).is_some_and(|user| user.speaking);
        let user = self.group.joined_users().map(|visit| visit.user).find(is_speaking);
        if std::mem::replace(&mut self.group.floor.user, user) != user {
            self.turn_heads();
        }
    }

    /// Ends a turn or a silence of small talk.
    fn chat(&mut self) {
        let (clock, floor) = (self.stage.clock, &self.group.floor);
        let may_chat = self.group.settings.small_talk && floor.user.is_none();
        if floor.speaker.is_none() && !may_chat {
            return;
        }
        let status = self.group.performance.as_ref().map(|performance| performance.status());
        if matches!(status, Some(super::DialogueStatus::Playing { .. })) {
            return;
        }
        let mut dice = clock.dice(self.id, Purpose::Turn);
        if floor.speaker.is_some() {
            self.clear_floor();
            let silence =
                if dice.chance(LAPSE_CHANCE) { dice.between(LAPSE) } else { dice.around(GAP, 2.5) };
            self.group.floor.until = clock.after(silence);
            return;
        }
        let participants = self.talkers().count() + self.group.joined_users().count();
        let speaker = floor.next.or_else(|| self.choose_speaker(None, &mut dice));
        match speaker
            .filter(|_| participants >= 2 && status != Some(super::DialogueStatus::Waiting))
        {
            Some(speaker) => {
                let extraversion = self.stage.agents[speaker].traits.extraversion;
                let until =
                    clock.after(dice.around(TURN * (0.5 + 0.5 * extraversion), TURN_SPREAD));
                let next = self.choose_speaker(Some(speaker), &mut dice);
                self.give_floor(speaker, until, next);
            }
            None => self.group.floor.until = clock.after(dice.between(0.3..0.8)),
        }
    }

    fn talkers(&self) -> impl Iterator<Item = AgentId> {
        self.group.members.iter().copied().filter(|&member| {
            let agent = &self.stage.agents[member];
            distance(agent.body.position, agent.intent.target) < EARSHOT
        })
    }

    fn choose_speaker(&self, last: Option<AgentId>, dice: &mut Dice) -> Option<AgentId> {
        let others = self.talkers().filter(|&member| Some(member) != last);
        dice.weighted(others.map(|member| {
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
        let is_alone = self.group.members.len() + self.group.joined_users().count() < 2;
        let is_scripted =
            self.group.performance.as_ref().is_some_and(|performance| performance.is_running());
        if self.group.floor.speaker == Some(leaver) || is_alone && !is_scripted {
            self.clear_floor();
        }
    }

    /// Each member thinks again about where to look, after a moment of its own.
    fn turn_heads(&mut self) {
        let clock = self.stage.clock;
        for &member in &self.group.members {
            let delay = clock.dice(member, Purpose::Reaction).between(REACTION);
            self.people[member].attention.reconsider_by(clock.after(delay));
        }
    }
}
