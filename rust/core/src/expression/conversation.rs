//! Follows one group: its company, its turns, and the roles that they give the members.

use serde::{Deserialize, Serialize};

use super::context::Stage;
use super::gesture::Party;
use super::greetings::Company;
use super::output::ConversationRole;
use super::performer::Part;
use super::speech::Speech;
use super::watch::Outline;
use crate::base::clock::Tick;
use crate::base::ids::{AgentId, GroupId};
use crate::base::limits;
use crate::social::Group;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Conversation {
    /// `None` for a slot that has no group.
    pub group: Option<GroupId>,
    /// As it was at the last review.
    outline: Option<Outline>,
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

    /// Whether the next review will most likely concern nobody but the speaker, as for a beat.
    pub(super) fn is_mid_phrase(&self, group: &Group, now: f64) -> bool {
        let speaker = group.turn().speaker.map(Party::Agent);
        self.speech.as_ref().is_some_and(|it| Some(it.by) == speaker && it.is_mid_phrase(now))
    }

    /// Catches up with the group, and returns when its speech next needs a review, if it has any.
    pub(super) fn review(
        &mut self,
        outline: Outline,
        group: &Group,
        stage: &mut Stage<'_>,
    ) -> Option<f64> {
        let (old, members) = (self.outline.replace(outline), group.members());
        if old.is_none_or(|old| old.company != outline.company) {
            self.company.change(outline.group, company_of(group), stage);
        }
        if old.is_none_or(|old| (old.speaker, old.since) != (outline.speaker, outline.since)) {
            self.speech.take().into_iter().for_each(|speech| speech.finish(members, stage));
            self.speech = outline.speaker.map(|by| begin_speech(by, group, stage));
        }
        if old != Some(outline) {
            self.assign_parts(outline, members, stage);
        }
        self.speech.as_mut().map(|speech| speech.advance(members, stage))
    }

    fn assign_parts(&self, outline: Outline, members: &[AgentId], stage: &mut Stage<'_>) {
        for &member in members {
            let mut part = Part { group: Some(outline.group), ..Part::default() };
            if let Some(Speech { by, start, end, .. }) = self.speech {
                let is_handed_to = matches!(by, Party::Agent(_)) && outline.next == Some(member);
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
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        self.company.len() <= limits::MEMBERS + limits::USERS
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
