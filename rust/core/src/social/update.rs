//! Every group and every agent's social side, and their share of a tick.

use glam::DVec3;

use super::context::{GroupCtx, SocialCtx};
use super::formation::{NEIGHBOUR_RANGE, update_formation};
use super::membership::{end_spontaneous_group, update_joiners, update_minglers};
use super::speech::update_speech;
use super::state::{FormationState, Society, group_of_disc, party_of};
use super::travel::update_travel;
use super::users::update_engagements;
use crate::navigation::Pathfinder;
use crate::space::{Crowd, GroupDisc, GroupDiscs};
use crate::storage::{Occupied, prefetch};

/// How many groups ahead memory is fetched.
const GROUPS_AHEAD: usize = 8;

pub(crate) fn update(
    society: &mut Society,
    ctx: &mut SocialCtx<'_>,
    crowd: &Crowd,
    discs: &mut GroupDiscs,
    pathfinder: &mut Pathfinder,
) {
    if society.decisions.is_due(ctx.clock) {
        update_minglers(society, ctx, crowd, discs);
    }
    review_groups(society, ctx);
    publish_discs(society, discs);
    while let Some(ring) = society.changed_rings.pop() {
        invalidate_rings_near(society, ring, discs);
    }
    for (id, group) in society.groups.iter_mut() {
        let group_ctx = &mut GroupCtx { id, group, people: &mut society.people, world: ctx };
        update_engagements(group_ctx);
        if group_ctx.group.walk.is_some() {
            update_travel(group_ctx, discs, pathfinder);
        } else {
            update_formation(group_ctx, discs);
        }
        update_speech(group_ctx);
    }
}

/// Takes in joiners, ends the groups that minglers have left, and notes which rings changed.
fn review_groups(society: &mut Society, ctx: &mut SocialCtx<'_>) {
    let walls_version = ctx.walls.version();
    let walls_changed =
        std::mem::replace(&mut society.walls_version, walls_version) != walls_version;
    if walls_changed {
        society.people.wake_all_gazes();
    }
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
        if walls_changed && group.walk.is_none() {
            group.formation_state = FormationState::Stale;
        }
        // Whatever changes a ring makes it stale.
        if group.formation_state == FormationState::Stale {
            let footprint = group.ring();
            let old = std::mem::replace(&mut group.footprint, footprint);
            if old != footprint {
                society.changed_rings.extend(old.into_iter().chain(footprint));
            }
        }
    }
}

/// Tells passers-by where the rings are, if they may not know.
pub(crate) fn publish_discs(society: &Society, discs: &mut GroupDiscs) {
    if !discs.is_surveyed() || !society.changed_rings.is_empty() {
        discs.replace(society.groups.iter().filter_map(|(id, group)| {
            let (centre, radius) = group.footprint?;
            Some(GroupDisc { centre, radius, party: party_of(id) })
        }));
    }
}

/// Has the rings beside a patch of ground form again.
fn invalidate_rings_near(
    society: &mut Society,
    (centre, radius): (DVec3, f32),
    discs: &GroupDiscs,
) {
    for disc in discs.near(centre, radius + NEIGHBOUR_RANGE) {
        if let Some(&Occupied(id, _)) = group_of_disc(disc, &society.groups) {
            society.groups[id].formation_state = FormationState::Stale;
        }
    }
}
