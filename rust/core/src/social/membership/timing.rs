//! Schedules each mingler's next decision.

use std::ops::Range;

use crate::agent::Goal;
use crate::base::ids::AgentId;
use crate::base::random::Purpose;
use crate::social::context::SocialCtx;
use crate::social::state::Society;

/// The median seconds spent in one group, and alone between groups, at extraversion 0 and at 1.
const STAY: (f32, f32) = (30.0, 75.0);
const SOLITUDE: (f32, f32) = (34.0, 6.0);
/// The factor by which both times vary either way.
const SPREAD: f32 = 2.5;
/// Seconds after which a mingler gives up walking to a group.
const JOIN_PATIENCE: f32 = 25.0;
/// The range of seconds between searches, while a mingler finds no company.
const SEARCH: Range<f32> = 3.0..6.0;

/// What a mingler does until its next decision, which sets how long that takes.
#[derive(Clone, Copy)]
pub(super) enum MinglePhase {
    Arriving,
    Staying,
    Alone,
    Joining,
    Searching,
}

/// Schedules an agent's first decision, if its new goal is to mingle.
pub(crate) fn on_goal_changed(society: &mut Society, agent: AgentId, ctx: &mut SocialCtx<'_>) {
    society.people[agent].home = None;
    schedule_decision(society, agent, MinglePhase::Arriving, ctx);
}

/// Schedules a mingler's next decision, replacing any pending one. Other agents are ignored.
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
