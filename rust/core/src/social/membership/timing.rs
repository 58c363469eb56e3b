use std::ops::Range;

use crate::agent::Goal;
use crate::base::ids::AgentId;
use crate::base::random::Purpose;
use crate::social::context::SocialCtx;
use crate::social::state::Society;

/// Median seconds in one group, and alone between two: for extraversion 0, and for 1.
const STAY: (f32, f32) = (30.0, 75.0);
const SOLITUDE: (f32, f32) = (34.0, 6.0);
/// The factor by which both vary either way.
const SPREAD: f32 = 2.5;
/// Seconds after which it gives up walking to a group.
const JOIN_PATIENCE: f32 = 25.0;
/// Seconds between looks for company, when it finds none.
const SEARCH: Range<f32> = 3.0..6.0;

/// What a mingler spends its time on until it next makes up its mind.
#[derive(Clone, Copy)]
pub(super) enum MinglePhase {
    Arriving,
    Staying,
    Alone,
    Joining,
    Searching,
}

/// An agent has a new goal.
pub(crate) fn on_goal_changed(society: &mut Society, agent: AgentId, ctx: &mut SocialCtx<'_>) {
    schedule_decision(society, agent, MinglePhase::Arriving, ctx);
}

/// This does nothing for an agent that does not mingle.
pub(super) fn schedule_decision(
    society: &mut Society,
    id: AgentId,
    phase: MinglePhase,
    ctx: &SocialCtx<'_>,
) {
    let agent = &ctx.agents[id];
    if !matches!(agent.goal, Goal::Mingle { .. }) {
        return;
    }
    let mut rng = ctx.clock.rng(id, Purpose::Mingling);
    let median = |(low, high): (f32, f32)| low + (high - low) * agent.traits.extraversion;
    let at = ctx.clock.after(match phase {
        MinglePhase::Arriving => rng.between(0.0..median(SOLITUDE) / 2.0),
        MinglePhase::Staying => rng.around(median(STAY), SPREAD),
        MinglePhase::Alone => rng.around(median(SOLITUDE), SPREAD),
        MinglePhase::Joining => JOIN_PATIENCE,
        MinglePhase::Searching => rng.between(SEARCH),
    });
    society.people[id].decides_at = at;
    society.decisions.push(at, id);
}
