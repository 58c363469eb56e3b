//! Adds members to groups and takes them out, keeping the group's lists and the agent's membership
//! in agreement.

use super::timing::{MinglePhase, schedule_decision};
use crate::agent::Owner;
use crate::base::error::Result;
use crate::base::ids::{AgentId, GroupId};
use crate::base::limits;
use crate::event::EventKind;
use crate::social::context::{GroupCtx, SocialCtx};
use crate::social::speech::{fill_parts, remove_speaker};
use crate::social::state::{Membership, Society};

/// Makes a member of an agent that is in no group.
pub(crate) fn add_member(
    society: &mut Society,
    agent: AgentId,
    group: GroupId,
    ctx: &mut SocialCtx<'_>,
) {
    society.people[agent].membership = Membership::Member(group);
    ctx.agents[agent].holders.insert(Owner::Group);
    society.groups[group].members.push(agent);
    society.groups[group].roster_version = society.groups[group].roster_version.wrapping_add(1);
    society.groups[group].invalidate_formation();
    ctx.emit(EventKind::Joined { group, agent });
    fill_parts(&mut GroupCtx::new(society, group, ctx));
    schedule_decision(society, agent, MinglePhase::Staying, ctx);
}

/// Makes the user of a slot a member of its place's group.
pub(crate) fn join_in_place(
    society: &mut Society,
    agent: AgentId,
    group: GroupId,
    ctx: &mut SocialCtx<'_>,
) {
    leave_group(society, agent, ctx);
    if society.groups[group].members.len() < limits::MEMBERS {
        add_member(society, agent, group, ctx);
    }
}

/// Takes an agent out of its group, or cancels its walk to one, and halts it. This does nothing to
/// an agent with no group.
pub(crate) fn leave_group(society: &mut Society, agent: AgentId, ctx: &mut SocialCtx<'_>) {
    match std::mem::take(&mut society.people[agent].membership) {
        Membership::None => return,
        Membership::Joining(group) => {
            society.groups[group].joiners.retain(|joiner| joiner.agent != agent);
        }
        Membership::Member(id) => {
            let group = &mut society.groups[id];
            group.members.retain(|&member| member != agent);
            group.roster_version = group.roster_version.wrapping_add(1);
            group.slots.retain(|slot| slot.member != agent);
            group.invalidate_formation();
            remove_speaker(&mut GroupCtx::new(society, id, ctx), agent);
            society.people.attention(agent).drop_target();
            society.people[agent].last_group = Some(id);
            ctx.emit(EventKind::Left { group: id, agent });
        }
    }
    ctx.agents[agent].holders.remove(Owner::Group);
    ctx.agents[agent].halt(Owner::Goal);
    schedule_decision(society, agent, MinglePhase::Alone, ctx);
}

/// Prepares an agent's group for the agent's new radius, or refuses a radius that is too wide.
pub(crate) fn resize_member(society: &mut Society, agent: AgentId, radius: f32) -> Result<()> {
    if let Some(group) = society.people[agent].group() {
        let group = &mut society.groups[group];
        group.check_room_for(&group.settings, radius)?;
        group.invalidate_formation();
    }
    Ok(())
}
