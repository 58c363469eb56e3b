//! The layer's state, and the order of its work within a tick.

use serde::{Deserialize, Serialize};

use super::context::{ExpressionCtx, Stage};
use super::conversation::Conversation;
use super::output::Expression;
use super::performer::Performers;
use super::squeeze::shoulder_turn;
use crate::base::clock::TimeSlices;
use crate::base::ids::{AgentId, GroupId, Id, Slot};
use crate::base::random::Purpose;
use crate::storage::Occupied;

/// The seconds between updates of an agent's posture.
const POSTURE_INTERVAL: f32 = 0.2;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct ExpressionLayer {
    performers: Performers,
    /// By their groups' slots.
    conversations: Vec<Conversation>,
    /// Whether a tick has run. The groups that the first one finds did not just meet.
    has_run: bool,
}

impl ExpressionLayer {
    pub(crate) fn update(&mut self, world: ExpressionCtx<'_>) {
        self.follow_groups(world);
        self.update_postures(world);
        self.has_run = true;
    }

    fn follow_groups(&mut self, world: ExpressionCtx<'_>) {
        let Self { performers, conversations, has_run } = self;
        let (groups, now) = (&world.society.groups, world.clock.seconds());
        conversations.resize_with(groups.slots().end, Conversation::default);
        for (slot, conversation) in (0..).map(Slot).zip(conversations) {
            let entry = groups.in_slot(slot);
            if let Some(old) = conversation.group.filter(|&old| entry.is_none_or(|it| it.0 != old))
            {
                let rng = world.clock.rng(old, Purpose::BodyLanguage);
                conversation.close(&mut Stage { world, performers, now, rng });
            }
            let Some(&Occupied(id, ref group)) = entry else { continue };
            if conversation.group.is_none() {
                conversation.open(id, group, *has_run && group.describe().is_spontaneous);
            }
            if conversation.is_due(group, now) {
                let rng = world.clock.rng(id, Purpose::BodyLanguage);
                conversation.review(id, group, &mut Stage { world, performers, now, rng });
            }
        }
    }

    fn update_postures(&mut self, world: ExpressionCtx<'_>) {
        let (clock, now) = (world.clock, world.clock.seconds());
        let period = clock.ticks_in(POSTURE_INTERVAL);
        let runs = world.agents.by_index().chunks(TimeSlices::RUN);
        let due = runs.skip((clock.now % period) as usize).step_by(period as usize);
        for &Occupied(id, ref agent) in due.flatten().flatten() {
            let posture = &mut self.performers.of(id, clock).posture;
            let is_walking = agent.body.is_walking();
            posture.update(now, is_walking, || clock.rng(id, Purpose::BodyLanguage));
            posture
                .turn_shoulders(if is_walking { shoulder_turn(agent, &world) } else { 0.0 }, now);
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
        }
    }

    #[inline]
    pub(crate) fn expression(&self, agent: AgentId, time: f64) -> Expression {
        self.performers.expression(agent, time)
    }

    /// Ids are not checked, because each is looked up before it is used.
    pub(crate) fn is_valid(&self) -> bool {
        self.performers.is_valid() && self.conversations.iter().all(Conversation::is_valid)
    }
}
