//! Runs a group's state machine for each user, and carries out the effects of each state: glances,
//! the gap in the ring, and events.

use std::ops::Range;

use glam::Vec2;

use super::state_machine::{Sighting, next_state};
use crate::agent::{User, UserState};
use crate::base::ids::{AgentId, Id, UserId};
use crate::base::math::{
    angle_between, angle_of, direction, distance, from_degrees, offset, wrapped,
};
use crate::event::EventKind;
use crate::social::context::{GroupCtx, SocialCtx};
use crate::social::state::{Engagement, FormationState, Society};
use crate::space::{UserGrid, Viewpoint};

/// A user within this many metres of the centre counts as facing the group, in any direction.
const AT_CENTRE: f32 = 0.1;
/// The ring's gap moves once its user stands this many radians away from it.
const GAP_SLACK: f32 = 0.45;
/// A user slower than this, in metres a second, counts as standing.
const STANDING: f32 = 0.3;
/// The range of seconds before a member glances at a user who is noticed, and at one who joins.
const NOTICING: Range<f32> = 0.1..0.8;
const WELCOMING: Range<f32> = 0.1..1.4;
/// Another member must be this many metres nearer to replace a watcher, so that a swaying user does
/// not make heads flick back and forth.
const WATCHER_LEAD: f32 = 0.03;

/// Attends to the users who are near the group or engaged with it, in the order of their slots.
#[inline]
pub(in crate::social) fn update_engagements(
    ctx: &mut GroupCtx<'_, '_>,
    grid: &UserGrid,
    near: &mut Vec<UserId>,
) {
    near.clear();
    let reach = ctx.group.radius + ctx.group.settings.gaze_distance;
    grid.for_each_near(ctx.group.position, reach, |id, _| near.push(id));
    near.extend(ctx.group.engagements.iter().map(|engagement| engagement.user));
    near.sort_unstable_by_key(|id| id.slot().0);
    near.dedup();
    let users = ctx.world.users;
    near.iter().for_each(|&id| update_engagement(ctx, id, &users[id]));
}

fn update_engagement(ctx: &mut GroupCtx<'_, '_>, id: UserId, user: &User) {
    let (state, group) = (ctx.group.state_of(id), &*ctx.group);
    let from_ring = distance(user.position, group.position) - group.radius;
    if state == UserState::Idle && from_ring >= group.settings.gaze_distance {
        return;
    }
    let watchers = nearest_watchers(ctx, id, user);
    let is_noticeable =
        watchers[0].is_some() && ctx.world.level.same_floor(user.position, group.position);
    let seen = Sighting {
        distance: from_ring,
        ring_radius: group.radius,
        is_oriented: faces_group(ctx, user),
        is_noticeable,
        lingering: group.engagements.iter().find(|it| it.user == id).map_or(0.0, |it| it.lingering),
    };
    let lingers = state == UserState::Leaving && seen.is_placed_to_join(&group.settings);
    let next = next_state(state, seen, &group.settings);
    if next != state {
        enter_state(ctx, id, next);
    }

    let outward = offset(ctx.group.position, user.position);
    let Some(engagement) =
        ctx.group.engagements.iter_mut().find(|engagement| engagement.user == id)
    else {
        return;
    };
    engagement.lingering = if lingers { seen.lingering + ctx.world.clock.dt() } else { 0.0 };
    if next == UserState::Gazing {
        let old = std::mem::replace(&mut engagement.watchers, watchers);
        for member in watchers.into_iter().filter(|watcher| !old.contains(watcher)).flatten() {
            prompt_glance(ctx, member, id, NOTICING);
        }
    } else if next == UserState::InGroup {
        let has_moved_round = wrapped(angle_of(outward) - engagement.gap).abs() > GAP_SLACK
            && user.velocity.length() < STANDING
            && outward.length() > ctx.group.radius / 2.0;
        if next != state || has_moved_round {
            engagement.gap = angle_of(outward);
            ctx.group.formation_state = FormationState::Stale;
        }
    }
}

/// Takes a user's state to idle at once, emitting the event of each state on the way.
pub(in crate::social) fn disengage(ctx: &mut GroupCtx<'_, '_>, user: UserId) {
    if ctx.group.state_of(user) == UserState::InGroup {
        enter_state(ctx, user, UserState::Leaving);
    }
    if ctx.group.state_of(user) != UserState::Idle {
        enter_state(ctx, user, UserState::Idle);
    }
}

fn enter_state(ctx: &mut GroupCtx<'_, '_>, user: UserId, state: UserState) {
    let engagements = &mut ctx.group.engagements;
    match engagements.iter_mut().find(|engagement| engagement.user == user) {
        None => engagements.push(Engagement {
            user,
            state,
            watchers: [None; 2],
            gap: 0.0,
            lingering: 0.0,
        }),
        Some(engagement) => engagement.state = state,
    }
    engagements.retain(|engagement| engagement.state != UserState::Idle);
    if state == UserState::InGroup {
        for index in 0..ctx.group.members.len() {
            prompt_glance(ctx, ctx.group.members[index], user, WELCOMING);
        }
    } else if state == UserState::Leaving {
        ctx.group.formation_state = FormationState::Stale;
    }
    ctx.world.emit(EventKind::UserState { group: ctx.id, user, state });
}

fn prompt_glance(ctx: &mut GroupCtx<'_, '_>, member: AgentId, user: UserId, delay: Range<f32>) {
    let tick = ctx.reaction_tick(member, delay);
    ctx.people.attention(member).notice(user, tick);
}

/// The two nearest members who can see the user, nearest first.
fn nearest_watchers(ctx: &GroupCtx<'_, '_>, id: UserId, user: &User) -> [Option<AgentId>; 2] {
    let engagement = ctx.group.engagements.iter().find(|engagement| engagement.user == id);
    let watchers = engagement.map_or([None; 2], |engagement| engagement.watchers);
    let mut nearest = [(f32::MAX, None); 2];
    for &member in &ctx.group.members {
        let watcher = Viewpoint::of_agent(&ctx.world.agents[member]);
        let position = watcher.feet;
        let lead = if watchers.contains(&Some(member)) { WATCHER_LEAD } else { 0.0 };
        let apart = distance(position, user.position) - lead;
        if apart < nearest[1].0
            && ctx.world.level.same_floor(position, user.position)
            && ctx.world.level.can_see(watcher, Viewpoint::of_user(user))
        {
            nearest[1] = (apart, Some(member));
            if apart < nearest[0].0 {
                nearest.swap(0, 1);
            }
        }
    }
    nearest.map(|(_, member)| member)
}

/// Whether a user faces the group's centre. Facing either member of a pair counts too, because from
/// the third corner of their triangle each member is 30° off the centre.
fn faces_group(ctx: &GroupCtx<'_, '_>, user: &User) -> bool {
    let (facing, threshold) =
        (direction(from_degrees(user.facing)), ctx.group.settings.to_group_threshold.to_radians());
    let is_faced = |way: Vec2| angle_between(facing, way) <= threshold;
    let to_centre = offset(user.position, ctx.group.position);
    let is_member_faced =
        |&member: &AgentId| is_faced(offset(user.position, ctx.world.agents[member].body.position));
    to_centre.length() <= AT_CENTRE
        || is_faced(to_centre)
        || ctx.group.members.len() == 2 && ctx.group.members.iter().any(is_member_faced)
}

/// Ends every group's engagement with a user who has been removed.
pub(crate) fn remove_user(society: &mut Society, user: UserId, ctx: &mut SocialCtx<'_>) {
    for (id, group) in society.groups.iter_mut() {
        disengage(&mut GroupCtx { id, group, people: &mut society.people, world: ctx }, user);
    }
}
