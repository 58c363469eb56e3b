//! The groups' work for one tick, in order.

use glam::DVec3;

use super::context::{GroupCtx, SocialCtx};
use super::formation::{NEIGHBOUR_RANGE, update_formation};
use super::membership::{end_spontaneous_group, update_joiners, update_minglers};
use super::speech::update_speech;
use super::state::{FormationState, Group, Society, group_of_disc, party_of};
use super::travel::{update_arrival, update_travel};
use super::users::update_engagements;
use crate::base::ids::{GroupId, UserId};
use crate::navigation::Pathfinder;
use crate::space::{Crowd, GroupDisc, GroupDiscs, Level, UserGrid};
use crate::storage::{Occupied, prefetch};

/// The prefetch distance, in groups.
const GROUPS_AHEAD: usize = 8;

/// The spatial indexes that the groups search.
pub(crate) struct Nearby<'a> {
    pub crowd: &'a Crowd,
    pub discs: &'a mut GroupDiscs,
    pub users: &'a UserGrid,
    /// Memory for the users whom one group attends to.
    pub near_users: &'a mut Vec<UserId>,
}

/// Runs the minglers' decisions and the changes of membership, and then updates each group.
/// Membership comes first so that every ring is laid out against its neighbours' current rings.
/// `observe` is shown each group just after its update, while the group is still in the cache.
pub(crate) fn update(
    society: &mut Society,
    ctx: &mut SocialCtx<'_>,
    Nearby { crowd, discs, users, near_users }: Nearby<'_>,
    pathfinder: &mut Pathfinder,
    mut observe: impl FnMut(GroupId, &Group),
) {
    update_minglers(society, ctx, crowd, discs);
    review_groups(society, ctx);
    publish_discs(society, discs);
    while let Some(ring) = society.changed_rings.pop() {
        invalidate_rings_near(society, ring, discs, ctx.level);
    }
    for (id, group) in society.groups.iter_mut() {
        let group_ctx = &mut GroupCtx { id, group, people: &mut society.people, world: ctx };
        update_engagements(group_ctx, users, near_users);
        if group_ctx.group.walk.is_some() {
            update_travel(group_ctx, discs, pathfinder);
        } else {
            update_formation(group_ctx, discs);
            update_arrival(group_ctx);
        }
        update_speech(group_ctx);
        observe(id, group);
    }
}

/// Admits joiners, ends the spontaneous groups that have fewer than two members, and records which
/// rings have changed.
fn review_groups(society: &mut Society, ctx: &mut SocialCtx<'_>) {
    for index in 0..society.groups.by_index().len() {
        prefetch(society.groups.by_index(), index + GROUPS_AHEAD);
        let Some(Occupied(id, group)) = &society.groups.by_index()[index] else { continue };
        let id = *id;
        if group.is_spontaneous && group.members.len() < 2 {
            end_spontaneous_group(society, id, ctx);
            continue;
        } else if !group.joiners.is_empty() {
            update_joiners(society, id, ctx);
        }
        let group = &mut society.groups[id];
        // Every change to a ring marks it stale, so only stale rings need comparing.
        if group.formation_state == FormationState::Stale {
            let footprint = group.ring();
            let old = std::mem::replace(&mut group.footprint, footprint);
            if old != footprint {
                society.changed_rings.extend(old.into_iter().chain(footprint));
            }
        }
    }
}

/// Rebuilds the discs by which other layers avoid standing groups, if the discs are out of date.
pub(crate) fn publish_discs(society: &Society, discs: &mut GroupDiscs) {
    if !discs.is_built() || !society.changed_rings.is_empty() {
        discs.replace(society.groups.iter().filter_map(|(id, group)| {
            let (centre, radius) = group.footprint?;
            Some(GroupDisc { centre, radius, party: party_of(id) })
        }));
    }
}

/// Marks the groups near a changed ring as stale, so that they share out the space again.
fn invalidate_rings_near(
    society: &mut Society,
    (centre, radius): (DVec3, f32),
    discs: &GroupDiscs,
    level: &Level,
) {
    for disc in discs.near(level, centre, radius + NEIGHBOUR_RANGE) {
        if let Some(&Occupied(id, _)) = group_of_disc(disc, &society.groups) {
            society.groups[id].formation_state = FormationState::Stale;
        }
    }
}
