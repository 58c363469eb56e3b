//! Gives each member of a standing group a slot, and sends it there.

use std::f32::consts::PI;
use std::ops::Range;

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::ground::Ground;
use super::group::{Circle, Group, party_of};
use super::ring::Ring;
use super::side::side_of;
use crate::agent::{Aim, Claim, Intent, Progress};
use crate::base::ids::AgentId;
use crate::base::math::{Bounded, angle_of, direction, distance, offset, shifted, wrapped};
use crate::base::random::Purpose;
use crate::base::validate;
use crate::space::{GroupDisc, GroupDiscs, Walls};

/// The gap between neighbours' bodies that is comfortable, and that is possible, in metres.
const COMFORTABLE_GAP: f32 = 0.12;
const POSSIBLE_GAP: f32 = 0.03;
/// Nor is less than this share of the conversation distance comfortable.
const COMFORTABLE_SHARE: f32 = 0.55;
/// How far a slot strays at full irregularity, in metres, and the share of that for any one member.
const STRAY: f32 = 0.08;
const OWN_STRAY: Range<f32> = 0.4..1.0;
/// How far a member faces off the centre at full irregularity, in radians.
const ASKEW: f32 = 0.17;
/// A member this near its slot, in metres, counts as standing on it when slots are given out again.
const NEAR_SLOT: f32 = 0.8;
/// A slot that moves less than this, in metres, has not moved.
const SAME_SLOT: f64 = 0.02;
/// Seconds between looks at whether those still walking had better swap slots.
const REVIEW_PERIOD: f32 = 1.0;
/// Two swap if their squared walks then add up to this much less, and they are near enough to the
/// ring for that to last; both in square metres.
const SWAP_GAIN: f32 = 0.3;
const SWAP_RANGE: f32 = 50.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Shape {
    /// The slots must be given out again.
    Stale,
    Forming,
    Formed,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Slot {
    pub member: AgentId,
    /// Its place on the ring, relative to the centre, before any irregularity.
    place: Vec2,
    /// Where the member was sent. A host may have moved the target since.
    target: DVec3,
}

impl Slot {
    pub(super) fn is_valid(&self) -> bool {
        validate::position(self.target) && validate::position(self.place.as_dvec2().extend(0.0))
    }
}

impl Group {
    /// Its centre, or if that lies on a wall, a point just beside it where the slots are.
    pub(super) fn side(&self, walls: &Walls) -> DVec3 {
        side_of(self.position, self.slots.iter().map(|slot| slot.target), walls)
    }
}

impl Circle<'_, '_> {
    #[inline]
    pub(super) fn form(&mut self, discs: &GroupDiscs) {
        match self.group.shape {
            Shape::Formed => {}
            Shape::Stale => self.give_out_slots(discs),
            Shape::Forming if self.stage.clock.is_turn_of(self.id, REVIEW_PERIOD) => {
                self.review_slots();
            }
            Shape::Forming => {}
        }
    }

    pub(super) fn give_out_slots(&mut self, discs: &GroupDiscs) {
        let mut members: Vec<_> =
            self.group.members.iter().map(|&member| (member, self.whereabouts(member))).collect();
        members.sort_by(|(_, a), (_, b)| angle_of(*a).total_cmp(&angle_of(*b)));
        let places = self.places_for(&members, discs);
        for (index, &(member, at)) in members.iter().enumerate() {
            let (place, strayed) = places.get(index).copied().unwrap_or((at, at));
            self.send(Slot { member, place, target: shifted(self.group.position, strayed) });
        }
        self.group.shape = Shape::Forming;
    }

    /// Its slot if it is about there, so that giving the slots out again moves nobody needlessly.
    fn whereabouts(&self, member: AgentId) -> Vec2 {
        let position = self.stage.agents[member].body.position;
        let slot = self.group.slots.iter().find(|slot| slot.member == member);
        let held = slot.filter(|slot| {
            distance(position, shifted(self.group.position, slot.place)) < NEAR_SLOT
        });
        held.map_or(offset(self.group.position, position), |slot| slot.place)
    }

    /// Each member's place, and that place with the member's own irregularity.
    fn places_for(&self, members: &[(AgentId, Vec2)], discs: &GroupDiscs) -> Vec<(Vec2, Vec2)> {
        let Some((centre, radius)) = self.group.ring() else { return Vec::new() };
        let disc = GroupDisc { centre, radius, party: party_of(self.id) };
        let (settings, widest) = (&self.group.settings, self.widest());
        let walls = self.stage.walls;
        let side = side_of(centre, members.iter().map(|&(_, at)| shifted(centre, at)), walls);
        let ground = Ground::of((disc, side), Ring::reach(radius), widest, walls, discs);
        let users = self.group.joined_users().filter(|_| settings.opens_for_users);
        let ring = Ring {
            radius: disc.radius,
            members: &members.iter().map(|&(_, at)| at).collect::<Vec<_>>(),
            gaps: &users.map(|visit| visit.gap).collect::<Vec<_>>(),
            comfortable: (2.0 * widest + COMFORTABLE_GAP)
                .at_least(COMFORTABLE_SHARE * settings.conversation_distance),
            possible: 2.0 * widest + POSSIBLE_GAP,
            is_free: &|spot| ground.is_free(spot),
        };
        let places = ring.places();

        // Neighbours who stray toward each other must still fit.
        let pairs = (1..places.len()).flat_map(|later| (0..later).map(move |at| (at, later)));
        let closest =
            pairs.fold(f32::MAX, |least, (a, b)| places[a].distance(places[b]).at_most(least));
        let stray = (STRAY * settings.irregularity).at_most((closest - ring.possible) / 2.0);
        let strayed = |(&place, &(member, _)): (&Vec2, &(AgentId, Vec2))| {
            let spot = place + self.quirks_of(member).0 * stray.at_least(0.0);
            (place, if ground.is_free(spot) { spot } else { place })
        };
        places.iter().zip(members).map(strayed).collect()
    }

    /// Which way and what share of the way a member strays, and the radians that it stands askew.
    fn quirks_of(&self, member: AgentId) -> (Vec2, f32) {
        let mut habit = self.stage.clock.constant_rng(member, Purpose::Irregularity);
        (direction(habit.between(-PI..PI)) * habit.between(OWN_STRAY), habit.between(-ASKEW..ASKEW))
    }

    fn send(&mut self, slot: Slot) {
        let old = self.group.slots.iter().position(|old| old.member == slot.member);
        if old.is_some_and(|at| self.group.slots[at].target.distance(slot.target) < SAME_SLOT) {
            return;
        }
        match old {
            Some(at) => self.group.slots[at] = slot,
            None => self.group.slots.push(slot),
        }
        let askew = self.quirks_of(slot.member).1 * self.group.settings.irregularity;
        let face = Some(wrapped(angle_of(offset(slot.target, self.group.position)) + askew));
        let stand = Intent::new(Aim::Stand { claim: Claim::Slot }, slot.target);
        self.stage.agents[slot.member].intend(Intent { face, party: party_of(self.id), ..stand });
        // It is about to turn, and must keep its eyes where they are.
        self.people.rouse(slot.member);
    }

    /// Swaps the slots of any two whose ways have come to cross.
    fn review_slots(&mut self) {
        let agents = &*self.stage.agents;
        let is_walking = |slot: &Slot| {
            matches!(agents[slot.member].progress, Progress::New | Progress::Underway)
        };
        let slots = &self.group.slots;
        if !slots.iter().any(is_walking) {
            self.group.shape = Shape::Formed;
            return;
        }
        let walk = |member: AgentId, slot: &Slot| {
            let position = agents[member].body.position;
            self.stage
                .walls
                .can_walk(position, slot.target, 0.0)
                .then(|| offset(position, slot.target).length_squared())
        };
        let gains = |a: &Slot, b: &Slot| {
            let (kept, swapped) =
                (walk(a.member, a)? + walk(b.member, b)?, walk(a.member, b)? + walk(b.member, a)?);
            (swapped + SWAP_GAIN < kept && kept < SWAP_RANGE).then_some((*a, *b))
        };
        let mut pairs = slots
            .iter()
            .filter(|slot| is_walking(slot))
            .flat_map(|a| slots.iter().map(move |b| (a, b)));
        if let Some((a, b)) = pairs.find_map(|(a, b)| gains(a, b)) {
            self.send(Slot { member: a.member, ..b });
            self.send(Slot { member: b.member, ..a });
        }
    }
}
