//! The layer's state, and the order of its work within a tick.

use serde::{Deserialize, Serialize};

use super::context::{ExpressionCtx, Stage};
use super::conversation::Conversation;
use super::output::Expression;
use super::performer::Performers;
use super::squeeze::shoulder_turn;
use super::watch::{Outline, Watches};
use crate::agent::{POSE_BYTES, TRAITS_BYTES};
use crate::base::clock::TimeSlices;
use crate::base::ids::{AgentId, GroupId, Id};
use crate::base::random::Purpose;
use crate::social::Group;
use crate::storage::{Occupied, prefetch, prefetch_start};

/// The seconds between updates of an agent's posture.
const POSTURE_INTERVAL: f32 = 0.2;
const RUN: usize = TimeSlices::RUN;
/// The prefetch distance, in reviews.
const REVIEWS_AHEAD: usize = 4;

/// An agent that was standing at its last update. Unless it walks, it needs no other until then.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Rest {
    agent: AgentId,
    until: f64,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct ExpressionLayer {
    performers: Performers,
    /// By their agents' indices, so that they are read in order. An agent that has been moved in
    /// memory does not find its own, and is updated.
    rests: Vec<Option<Rest>>,
    /// By their groups' slots.
    conversations: Vec<Conversation>,
    watches: Watches,
    /// How many conversations have a group.
    open_count: usize,
    /// Whether a tick has run. The groups that the first one finds did not just meet.
    has_run: bool,
}

impl ExpressionLayer {
    /// Must be called for every group in every tick, before [`Self::update`].
    #[inline]
    pub(crate) fn observe(&mut self, id: GroupId, group: &Group, now: f64) {
        self.watches.observe(id, group, now);
    }

    pub(crate) fn update(&mut self, world: ExpressionCtx<'_>) {
        self.review_conversations(world);
        if self.open_count != world.society.groups.len() {
            self.close_conversations(world);
        }
        self.update_postures(world);
        self.has_run = true;
    }

    fn review_conversations(&mut self, world: ExpressionCtx<'_>) {
        let groups = &world.society.groups;
        self.conversations.resize_with(groups.slot_count(), Conversation::default);
        let mut due = std::mem::take(&mut self.watches.due);
        for (place, &id) in due.iter().enumerate() {
            self.prefetch_reviews(&due[place..], world);
            groups.find(id).into_iter().for_each(|group| self.review(id, group, world));
        }
        due.clear();
        due.reserve(groups.len());
        self.watches.due = due;
    }

    /// Each step loads what the next needs in order to find its own: a group, then its speaker
    /// and the list of its members, and then their performers.
    fn prefetch_reviews(&self, upcoming: &[GroupId], world: ExpressionCtx<'_>) {
        let (groups, now) = (&world.society.groups, world.clock.seconds());
        let group_at = |step: usize| {
            let id = *upcoming.get(step * REVIEWS_AHEAD)?;
            let group = groups.find(id)?;
            let has_listeners = !self.conversations[id.slot().number()].is_mid_phrase(group, now);
            Some((group.turn().speaker, if has_listeners { group.members() } else { &[] }))
        };
        if let Some(&id) = upcoming.get(3 * REVIEWS_AHEAD) {
            groups.prefetch(id, size_of::<Group>());
            prefetch(&self.conversations, id.slot().number());
        }
        if let Some((speaker, members)) = group_at(2) {
            prefetch(members, 0);
            if let Some(speaker) = speaker {
                world.agents.prefetch(speaker, TRAITS_BYTES);
                self.performers.prefetch(speaker);
            }
        }
        if let Some((_, members)) = group_at(1) {
            members.iter().for_each(|&member| self.performers.prefetch_part(member));
        }
    }

    fn review(&mut self, id: GroupId, group: &Group, world: ExpressionCtx<'_>) {
        let Self { performers, conversations, watches, open_count, has_run, .. } = self;
        let conversation = &mut conversations[id.slot().number()];
        if conversation.group != Some(id) {
            match conversation.group {
                Some(old) => conversation.close(&mut Stage::new(old, world, performers)),
                None => *open_count += 1,
            }
            conversation.open(id, group, *has_run && group.describe().is_spontaneous);
        }
        let (outline, stage) = (Outline::of(id, group), &mut Stage::new(id, world, performers));
        watches.note(outline, conversation.review(outline, group, stage));
    }

    /// Closes the conversations whose groups have been removed.
    fn close_conversations(&mut self, world: ExpressionCtx<'_>) {
        self.open_count = 0;
        for conversation in &mut self.conversations {
            let Some(id) = conversation.group else { continue };
            if world.society.groups.find(id).is_some() {
                self.open_count += 1;
            } else {
                conversation.close(&mut Stage::new(id, world, &mut self.performers));
            }
        }
    }

    fn update_postures(&mut self, world: ExpressionCtx<'_>) {
        let (clock, now, agents) = (world.clock, world.clock.seconds(), world.agents.by_index());
        self.rests.resize(agents.len(), None);
        let period = clock.ticks_in(POSTURE_INTERVAL) as usize;
        let (first, stride) = ((clock.now % period as u64) as usize * RUN, period * RUN);
        for index in (first..agents.len()).step_by(stride).flat_map(|start| start..start + RUN) {
            prefetch_start(agents, index + stride, POSE_BYTES);
            prefetch(&self.rests, index + stride);
            let Some(rest) = self.rests.get_mut(index) else { break };
            let Some(Occupied(id, ref agent)) = agents[index] else {
                *rest = None;
                continue;
            };
            let is_walking = agent.body.is_walking();
            if !is_walking && rest.is_some_and(|rest| rest.agent == id && now < rest.until) {
                continue;
            }
            let posture = &mut self.performers.of(id, clock).posture;
            posture.update(now, is_walking, || clock.rng(id, Purpose::BodyLanguage));
            posture
                .turn_shoulders(if is_walking { shoulder_turn(agent, &world) } else { 0.0 }, now);
            *rest = (!is_walking).then(|| Rest { agent: id, until: posture.next_shift() });
        }
    }

    /// `group` is the agent's own.
    pub(crate) fn report_loudness(
        &mut self,
        agent: AgentId,
        group: GroupId,
        loudness: f32,
        now: f64,
    ) {
        if let Some(conversation) = self.conversations.get_mut(group.slot().number()) {
            conversation.report_loudness(agent, loudness, now);
            self.watches.wake(group);
        }
    }

    #[inline]
    pub(crate) fn expression(&self, agent: AgentId, time: f64) -> Expression {
        self.performers.expression(agent, time)
    }

    /// Ids are not checked, because each is looked up before it is used.
    pub(crate) fn is_valid(&self) -> bool {
        self.performers.is_valid()
            && self.watches.is_valid()
            && self.open_count <= self.conversations.len()
            && self.conversations.iter().all(Conversation::is_valid)
    }
}
