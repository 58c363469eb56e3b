//! Mingling: agents who form, join and leave groups by themselves.
//!
//! Each mingler has one pending decision in a priority queue, so a tick costs nothing for those who
//! are not due. At a decision, a mingler in a group leaves it and strolls away. A mingler alone
//! joins a group, pairs up with another lone mingler, or strolls on.

use glam::DVec3;

use super::joining::start_joining;
use super::lifecycle::add_group;
use super::roster::{add_member, leave_group};
use super::search::{Company, MingleSearch};
use super::timing::{MinglePhase, schedule_decision};
use crate::agent::{Aim, Area, Goal, Intent, Owner};
use crate::base::ids::AgentId;
use crate::base::math::{Bounded, angle_of};
use crate::base::random::Purpose;
use crate::event::EventKind;
use crate::social::context::SocialCtx;
use crate::social::state::{GroupDef, GroupSettings, Membership, Society};
use crate::space::{Crowd, GroupDiscs};

/// The speed of a stroll, as a fraction of the agent's preferred speed.
const STROLL_PACE: f32 = 0.75;
/// A stroll's arrival radius, in metres. It is wide so that two agents never compete for a spot.
const STROLL_SLACK: f32 = 0.6;
/// A mingler who stops within this many metres of its area's edge turns to face inward.
const OUTSKIRTS: f32 = 3.0;
/// The least gap between the bodies of a new pair, in metres.
const PAIR_GAP: f32 = 0.35;

/// Runs the decisions that are due. An entry is skipped if its agent has been removed, has stopped
/// mingling, or has been rescheduled. An agent that a stimulus holds decides later.
pub(in crate::social) fn update_minglers(
    society: &mut Society,
    ctx: &mut SocialCtx<'_>,
    crowd: &Crowd,
    discs: &GroupDiscs,
) {
    while let Some((at, id)) = society.decisions.pop_due(ctx.clock) {
        if let Some(Goal::Mingle { area }) = ctx.agents.find(id).map(|agent| agent.goal)
            && society.people[id].decides_at == at
        {
            if ctx.agents[id].owner() > Owner::Group {
                schedule_decision(society, id, MinglePhase::Searching, ctx);
            } else {
                decide(society, id, area, ctx, (crowd, discs));
            }
        }
    }
}

/// Makes one decision: a mingler in a group or on its way to one leaves, and any other searches.
fn decide(
    society: &mut Society,
    id: AgentId,
    area: Area,
    ctx: &mut SocialCtx<'_>,
    (crowd, discs): (&Crowd, &GroupDiscs),
) {
    let mut rng = ctx.clock.rng(id, Purpose::Company);
    let feet = ctx.agents[id].body.position;
    if area.contains(feet.truncate(), 0.0) {
        society.people[id].home = Some(ctx.level.home_of(feet, society.people[id].home));
    }
    let home = society.people[id].home.unwrap_or(feet.z as f32);
    let search = MingleSearch { id, area, home, society, ctx, crowd, discs };
    let is_leaving = society.people[id].membership != Membership::None;
    match if is_leaving { None } else { search.choose_company(&mut rng) } {
        Some(Company::Group(group)) => {
            start_joining(society, id, group, ctx);
            schedule_decision(society, id, MinglePhase::Joining, ctx);
        }
        Some(Company::Partner(partner, site)) => pair_up(society, [id, partner], site, ctx),
        None => {
            let spot = search.choose_stroll(!is_leaving, &mut rng);
            if is_leaving {
                leave_group(society, id, ctx);
            } else {
                schedule_decision(society, id, MinglePhase::Searching, ctx);
            }
            if let Some(spot) = spot {
                ctx.agents[id].intend(Owner::Goal, stroll_to(spot, area));
            }
        }
    }
}

/// Creates a spontaneous group of two at `site`.
fn pair_up(society: &mut Society, pair: [AgentId; 2], site: DVec3, ctx: &mut SocialCtx<'_>) {
    let [first, second] = pair.map(|agent| ctx.agents[agent].traits.radius);
    let mut settings = GroupSettings { small_talk: true, ..GroupSettings::natural() };
    settings.conversation_distance =
        settings.conversation_distance.at_least(2.0 * first.at_least(second) + PAIR_GAP);
    let group = add_group(society, &GroupDef { settings, ..GroupDef::at(site) }, ctx.level);
    society.groups[group].is_spontaneous = true;
    ctx.emit(EventKind::GroupFormed { group });
    pair.into_iter().for_each(|agent| add_member(society, agent, group, ctx));
}

fn stroll_to(spot: DVec3, area: Area) -> Intent {
    let inward = (area.nearest(spot.truncate(), OUTSKIRTS) - spot.truncate()).as_vec2();
    let stroll = Intent::new(Aim::Pass { within: STROLL_SLACK }, spot);
    Intent { pace: STROLL_PACE, face: inward.try_normalize().map(angle_of), ..stroll }
}
