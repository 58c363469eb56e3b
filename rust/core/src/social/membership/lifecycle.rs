//! Adds and removes agents and groups.

use glam::DVec3;

use super::joining::fail_join;
use super::roster::leave_group;
use super::timing::on_goal_changed;
use crate::base::ids::{AgentId, GroupId};
use crate::event::{EventKind, JoinFailure};
use crate::social::context::{GroupCtx, SocialCtx};
use crate::social::speech::stop_dialogue;
use crate::social::state::{Attention, Group, GroupDef, GroupSettings, Person, Society};
use crate::social::users::disengage;
use crate::space::Level;

/// Creates the social state of a new agent.
pub(crate) fn add_agent(society: &mut Society, agent: AgentId, ctx: &mut SocialCtx<'_>) {
    society
        .people
        .set(agent, Person { attention: Attention::new(agent, ctx.clock), ..Person::default() });
    on_goal_changed(society, agent, ctx);
}

/// Adds an empty group. The caller adds the members that `def` lists.
pub(crate) fn add_group(society: &mut Society, def: &GroupDef, level: &Level) -> GroupId {
    society.groups.insert(Group::new(def, level))
}

/// Adds the empty group of a place whose slots lie within a circle.
pub(crate) fn add_fixed_group(
    society: &mut Society,
    (position, radius): (DVec3, f32),
    tag: u64,
    level: &Level,
) -> GroupId {
    let settings =
        GroupSettings { small_talk: true, welcomes_minglers: false, ..GroupSettings::default() };
    let id = add_group(society, &GroupDef { settings, tag, ..GroupDef::at(position) }, level);
    society.groups[id].fix_radius(radius);
    id
}

/// Removes a group, after ending its dialogue and releasing its joiners, members and users.
pub(crate) fn remove_group(society: &mut Society, id: GroupId, ctx: &mut SocialCtx<'_>) {
    stop_dialogue(&mut GroupCtx::new(society, id, ctx));
    while let Some(agent) = society.groups[id].joiners.first().map(|joiner| joiner.agent) {
        fail_join(society, agent, id, JoinFailure::GroupRemoved, ctx);
    }
    while let Some(&agent) = society.groups[id].members.first() {
        leave_group(society, agent, ctx);
    }
    while let Some(user) = society.groups[id].engagements.first().map(|engagement| engagement.user)
    {
        disengage(&mut GroupCtx::new(society, id, ctx), user);
    }
    society.changed_rings.extend(society.groups.remove(id).ok().and_then(|group| group.footprint));
}

/// Removes a group that minglers made, and tells the host.
pub(in crate::social) fn end_spontaneous_group(
    society: &mut Society,
    group: GroupId,
    ctx: &mut SocialCtx<'_>,
) {
    remove_group(society, group, ctx);
    ctx.emit(EventKind::GroupEnded { group });
}
