//! A mingler's search for company, or for a spot to stroll to.
//!
//! Company is a weighted random choice among nearby groups, nearby lone minglers, and nobody. A
//! candidate's weight, its appeal, depends on its size and falls with distance. A stroll goes to
//! the least crowded of a few random spots.

use std::f32::consts::PI;
use std::ops::Range;

use glam::{DVec2, DVec3, Vec2};

use super::joining::join_refusal;
use crate::agent::{Area, Goal, Owner};
use crate::base::ids::{AgentId, GroupId};
use crate::base::limits;
use crate::base::math::{Bounded, direction, distance, offset, shifted};
use crate::base::random::Rng;
use crate::social::context::SocialCtx;
use crate::social::formation::side_of_group;
use crate::social::state::{Society, group_of_disc};
use crate::space::{Crowd, FaceId, GroupDisc, GroupDiscs};
use crate::storage::Occupied;

/// The search radii for a group and for a partner, in metres.
const GROUP_RANGE: f32 = 10.0;
const PARTNER_RANGE: f32 = 6.0;
/// The distance at which a candidate's appeal is halved, in metres.
const HALF_APPEAL: f32 = 3.0;
/// A group's appeal by its size, counting joiners. A lone partner's appeal is 1.
const APPEAL: [f32; 6] = [0.0, 1.5, 1.5, 0.7, 0.08, 0.02];
/// The factor on the appeal of the group that the mingler last left, and of its former members.
const STALE_APPEAL: f32 = 0.05;
/// The appeal of choosing nobody and strolling on, which keeps groups small in a full room.
const STROLL_APPEAL: f32 = 0.15;
/// A lone mingler is approached only if its own next decision is due within this many seconds.
const APPROACHABLE: f32 = 8.0;
/// The clearance that a new pair needs round its centre, in metres: from walls and the area's edge,
/// from other rings, and from bystanders.
const WALL_ROOM: f32 = 0.8;
const RING_ROOM: f32 = 1.6;
const BYSTANDER_ROOM: f32 = 0.5;
/// The range of a stroll's length, and the clearance at its end beyond which more is no better, in
/// metres.
const STROLL: Range<f32> = 2.0..6.0;
const AMPLE_ROOM: f32 = 1.3;
/// The number of random spots that are compared for a stroll.
const STROLLS_TRIED: usize = 8;

#[derive(Clone, Copy)]
pub(super) enum Company {
    Group(GroupId),
    /// A lone mingler, and the centre of the group that the two would form.
    Partner(AgentId, DVec3),
}

pub(super) struct MingleSearch<'a, 'b> {
    pub id: AgentId,
    pub area: Area,
    /// The height that names the mingler's floor, in metres.
    pub home: f32,
    pub society: &'a Society,
    pub ctx: &'a SocialCtx<'b>,
    pub crowd: &'a Crowd,
    pub discs: &'a GroupDiscs,
}

impl MingleSearch<'_, '_> {
    pub(super) fn choose_company(&self, rng: &mut Rng) -> Option<Company> {
        let groups = self
            .discs
            .near(self.ctx.level, self.position(), GROUP_RANGE)
            .filter_map(|it| self.group(it));
        let near = self.crowd.near(self.position(), PARTNER_RANGE);
        let partners = near.filter_map(|(index, _)| self.partner(index));
        let company = groups.chain(partners).map(|(company, appeal)| (Some(company), appeal));
        rng.weighted(company.chain([(None, STROLL_APPEAL)])).flatten()
    }

    /// Chooses an open spot a few metres away. A mingler that `is_searching` heads for a random
    /// point of the area, which tends to lead toward the others. A mingler outside its area heads
    /// into it.
    pub(super) fn choose_stroll(&self, is_searching: bool, rng: &mut Rng) -> Option<DVec3> {
        let (position, level) = (self.position(), self.ctx.level);
        let margin = 2.0 * self.ctx.agents[self.id].traits.radius;
        let is_inside = self.area.contains(position.truncate(), 0.0);
        let mut best = (None, f32::MIN);
        for _ in 0..STROLLS_TRIED {
            let anywhere = self.area.random_point(margin, rng).extend(position.z);
            let across = offset(position, anywhere).normalize_or_zero();
            let way = if is_searching { across } else { direction(rng.between(-PI..PI)) };
            let nearby = shifted(position, way * rng.between(STROLL)).truncate();
            let spot = if is_inside {
                self.straight_way_to(self.area.nearest(nearby, margin))
            } else {
                self.way_into_area(anywhere.truncate())
            };
            let Some(spot) = spot else { continue };
            let room = self.room_at(spot);
            if room > best.1 && level.can_stand(spot, margin) {
                best = (Some(spot), room);
            }
        }
        best.0
    }

    fn position(&self) -> DVec3 {
        self.ctx.agents[self.id].body.position
    }

    fn group(&self, disc: &GroupDisc) -> Option<(Company, f32)> {
        let Occupied(id, group) = group_of_disc(disc, &self.society.groups)?;
        let appeal = APPEAL.get(group.members.len() + group.joiners.len())?;
        let is_open = group.settings.welcomes_minglers
            && join_refusal(group, &self.ctx.agents[self.id]).is_none()
            && self.is_group_accessible(side_of_group(group, self.ctx.level));
        is_open.then(|| (Company::Group(*id), appeal * self.appeal_of(group.position, Some(*id))))
    }

    fn partner(&self, index: usize) -> Option<(Company, f32)> {
        let Occupied(id, other) = self.ctx.agents.by_index().get(index)?.as_ref()?;
        let Goal::Mingle { area: theirs } = other.goal else { return None };
        let (person, position) = (&self.society.people[*id], other.body.position);
        let is_willing = *id != self.id
            && other.owner() == Owner::Goal
            && person.decides_at <= self.ctx.clock.after(APPROACHABLE)
            && self.society.groups.len() < limits::GROUPS;
        if !is_willing || !self.is_accessible(position) {
            return None;
        }
        let midway = self.position().midpoint(position);
        let site = self.straight_way_to(self.area.nearest(midway.truncate(), WALL_ROOM))?;
        // Without ground, the two may stand at different heights.
        let site = if self.ctx.level.has_ground() { site } else { site.with_z(midway.z) };
        let own_index = self.ctx.agents.slot_map().index_of(self.id);
        let is_one_of_them = |(other, _)| other == index || other == own_index;
        let has_room = self.discs.near(self.ctx.level, site, RING_ROOM).next().is_none()
            && self.ctx.level.can_stand(site, WALL_ROOM)
            && self.crowd.under(site, BYSTANDER_ROOM).all(is_one_of_them);
        let is_on_their_floor =
            person.home.is_none_or(|home| self.ctx.level.is_on_home_floor(site, home));
        // The mingler may be on a road, but the ring must not reach onto one that its partner is not on.
        let suits_them = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].into_iter().all(|side| {
            let (way, length) = (offset(position, site) + side * WALL_ROOM).normalize_and_length();
            self.ctx.level.run_outside_zones(position, way, length) >= length
        });
        (has_room && suits_them && theirs.contains(site.truncate(), 0.0) && is_on_their_floor)
            .then(|| (Company::Partner(*id, site), self.appeal_of(position, person.last_group)))
    }

    /// Whether somebody's feet are in the mingler's area, and a straight stroll leads to them.
    fn is_accessible(&self, feet: DVec3) -> bool {
        let is_level = |spot: DVec3| self.ctx.level.is_level_with(spot, feet);
        self.area.contains(feet.truncate(), 0.0)
            && self.straight_way_to(self.ctx.level.snapped(feet).truncate()).is_some_and(is_level)
    }

    /// The same for a group's centre, which may be on a table.
    fn is_group_accessible(&self, centre: DVec3) -> bool {
        let (level, position) = (self.ctx.level, self.position());
        self.area.contains(centre.truncate(), 0.0)
            && level.is_on_home_floor(centre, self.home)
            && level.site(centre).is_open_to(level, position)
            && self.is_clear_of_zones(centre)
    }

    /// The ground at a place in plan, if a straight stroll on the mingler's floor leads there.
    fn straight_way_to(&self, plan: DVec2) -> Option<DVec3> {
        let (level, radius) = (self.ctx.level, self.ctx.agents[self.id].traits.radius);
        let from = level.foothold(self.position(), FaceId::NONE)?;
        let stretch = level.follow(from, plan);
        let spot = stretch.end.position;
        // Ground has ledges and slits that a line passes, and a body does not.
        let is_open = stretch.has_arrived
            && level.is_unwalled(from.position, spot)
            && (!level.has_ground() || level.can_walk(from.position, spot, radius));
        (is_open && level.is_on_home_floor(spot, self.home) && self.is_clear_of_zones(spot))
            .then_some(spot)
    }

    /// The ground at a place in the area, for a mingler that is outside it and will need a route.
    fn way_into_area(&self, plan: DVec2) -> Option<DVec3> {
        let level = self.ctx.level;
        level.ground_nearest_to(
            plan,
            if level.has_ground() { self.home.into() } else { self.position().z },
        )
    }

    /// Whether a straight stroll to a point keeps out of dearer and one-way zones.
    fn is_clear_of_zones(&self, point: DVec3) -> bool {
        let (way, length) = offset(self.position(), point).normalize_and_length();
        self.ctx.level.run_outside_zones(self.position(), way, length) >= length
    }

    /// The factor on the appeal of a candidate at `point`, for its distance and its novelty.
    /// `group` is the candidate itself, or the group that a partner last left.
    fn appeal_of(&self, point: DVec3, group: Option<GroupId>) -> f32 {
        let is_stale = group.is_some() && group == self.society.people[self.id].last_group;
        let novelty = if is_stale { STALE_APPEAL } else { 1.0 };
        novelty / (1.0 + distance(self.position(), point) / HALF_APPEAL)
    }

    /// The distance from a spot to the nearest ring or body, up to [`AMPLE_ROOM`].
    fn room_at(&self, spot: DVec3) -> f32 {
        let rings = self
            .discs
            .near(self.ctx.level, spot, AMPLE_ROOM)
            .map(|it| distance(spot, it.centre) - it.radius);
        let bodies = self.crowd.near(spot, AMPLE_ROOM).map(|(_, it)| distance(spot, it.feet()));
        rings.chain(bodies).fold(AMPLE_ROOM, Bounded::at_most)
    }
}
