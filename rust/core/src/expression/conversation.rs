//! Follows one group: its company, its turns, and the roles that they give the members.

use serde::{Deserialize, Serialize};

use super::context::Stage;
use super::curves::is_time;
use super::gesture::Party;
use super::greetings::Company;
use super::output::ConversationRole;
use super::performer::Part;
use super::speech::Speech;
use crate::base::clock::Tick;
use crate::base::ids::{AgentId, GroupId};
use crate::base::limits;
use crate::base::math::Bounded;
use crate::social::{Group, SpeakingTurn};

/// The most seconds between reviews. Only a review notices one member take another's place.
const REVIEW_INTERVAL: f64 = 0.5;

/// What can be compared on every tick without leaving the group's own memory.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Outline {
    speaker: Option<Party>,
    next: Option<AgentId>,
    since: Tick,
    headcount: usize,
}

impl Outline {
    #[inline]
    fn of(group: &Group) -> Self {
        let SpeakingTurn { speaker, next, since, user, .. } = *group.turn();
        let speaker = speaker.map(Party::Agent).or(user.map(Party::User));
        Self { speaker, next, since, headcount: group.members().len() + group.users_in().count() }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Conversation {
    /// `None` for a slot that has no group.
    pub group: Option<GroupId>,
    outline: Outline,
    next_review: f64,
    company: Company,
    speech: Option<Speech>,
}

fn company_of(group: &Group) -> impl Iterator<Item = Party> + Clone {
    group.members().iter().copied().map(Party::Agent).chain(group.users_in().map(Party::User))
}

impl Conversation {
    /// Starts to follow a group. Its present company greet each other only if they have just met.
    pub(super) fn open(&mut self, id: GroupId, group: &Group, has_just_met: bool) {
        self.group = Some(id);
        if !has_just_met {
            self.company.meet(company_of(group));
        }
    }

    /// Stops following a group that was removed.
    pub(super) fn close(&mut self, stage: &mut Stage<'_>) {
        let Self { group, mut company, speech, .. } = std::mem::take(self);
        speech.into_iter().for_each(|speech| speech.finish(&[], stage));
        group.into_iter().for_each(|group| company.change(group, std::iter::empty(), stage));
    }

    #[inline]
    pub(super) fn is_due(&self, group: &Group, now: f64) -> bool {
        now >= self.next_review || self.outline != Outline::of(group)
    }

    pub(super) fn review(&mut self, id: GroupId, group: &Group, stage: &mut Stage<'_>) {
        let (outline, members) = (Outline::of(group), group.members());
        let old = std::mem::replace(&mut self.outline, outline);
        let has_company_changed = !self.company.is(company_of(group));
        if has_company_changed {
            self.company.change(id, company_of(group), stage);
        }
        if (old.speaker, old.since) != (outline.speaker, outline.since) {
            self.speech.take().into_iter().for_each(|speech| speech.finish(members, stage));
            self.speech = outline.speaker.map(|by| begin_speech(by, group, stage));
        }
        if has_company_changed || old != outline {
            self.assign_parts(id, members, stage);
        }
        let latest = stage.now + REVIEW_INTERVAL;
        let due = self.speech.as_mut().map_or(latest, |speech| speech.advance(members, stage));
        self.next_review = due.at_most(latest);
    }

    fn assign_parts(&self, id: GroupId, members: &[AgentId], stage: &mut Stage<'_>) {
        for &member in members {
            let mut part = Part { group: Some(id), ..Part::default() };
            if let Some(Speech { by, start, end, .. }) = self.speech {
                let is_handed_to =
                    matches!(by, Party::Agent(_)) && self.outline.next == Some(member);
                let role = if by == Party::Agent(member) {
                    ConversationRole::Speaker
                } else if is_handed_to || self.company.len() == 2 {
                    ConversationRole::Addressee
                } else {
                    ConversationRole::Listener
                };
                part = Part { role, start, end, ..part };
            }
            stage.performer(member).part = part;
        }
    }

    /// Does nothing unless the agent has the turn.
    pub(super) fn report_loudness(&mut self, agent: AgentId, loudness: f32, now: f64) {
        if let Some(speech) = self.speech.as_mut().filter(|it| it.by == Party::Agent(agent)) {
            speech.report_loudness(loudness, now);
            self.next_review = now;
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        is_time(self.next_review)
            && self.company.len() <= limits::MEMBERS + limits::USERS
            && self.speech.as_ref().is_none_or(Speech::is_valid)
    }
}

fn begin_speech(by: Party, group: &Group, stage: &mut Stage<'_>) -> Speech {
    let rate = f64::from(stage.world.clock.rate);
    let seconds = |tick: Tick| tick as f64 / rate;
    match by {
        Party::Agent(_) => {
            Speech::begin(by, seconds(group.turn().since), group.turn_end().map(seconds), stage)
        }
        Party::User(_) => Speech::begin(by, stage.now, None, stage),
    }
}
