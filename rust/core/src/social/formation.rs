//! Gives each member of a standing group a slot, and sends it there.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::group::{Circle, party_of};
use super::ring::Ring;
use crate::agent::{Aim, Claim, Intent, Progress};
use crate::ids::AgentId;
use crate::math::{Bounded, angle_of, direction, distance, offset, shifted, wrapped};
use crate::random::Purpose;
use crate::space::{WallKind, Zones};

/// The room between a member and a wall, and half that between two groups, in metres.
const WALL_ROOM: f32 = 0.08;
const NEIGHBOUR_ROOM: f32 = 0.15;
/// How far a slot strays at full irregularity, in metres and radians.
const STRAY: f32 = 0.08;
const ASKEW: f32 = 0.175;
/// A member this near its slot, in metres, counts as standing on it when slots are given out again.
const NEAR_SLOT: f32 = 0.8;
/// A slot that moves less than this, in metres, has not moved.
const SAME_SLOT: f32 = 0.02;
/// Seconds between looks at whether those still walking had better swap slots.
const REVIEW_PERIOD: f32 = 1.0;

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

impl Circle<'_, '_> {
    #[inline]
    pub(super) fn form(&mut self, zones: &Zones) {
        match self.group.shape {
            Shape::Formed => {}
            Shape::Stale => self.give_out_slots(Some(zones)),
            Shape::Forming if self.stage.clock.is_turn_of(self.id, REVIEW_PERIOD) => {
                self.review_slots();
            }
            Shape::Forming => {}
        }
    }

    pub(super) fn give_out_slots(&mut self, zones: Option<&Zones>) {
        let mut members: Vec<_> =
            self.group.members.iter().map(|&member| (member, self.whereabouts(member))).collect();
        members.sort_by(|(_, a), (_, b)| angle_of(*a).total_cmp(&angle_of(*b)));
        let places = if members.is_empty() { Vec::new() } else { self.places_for(&members, zones) };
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
    fn places_for(&self, members: &[(AgentId, Vec2)], zones: Option<&Zones>) -> Vec<(Vec2, Vec2)> {
        let (group, walls, widest) = (&*self.group, self.stage.walls, self.widest());
        let (centre, reach) = (group.position, Ring::reach(group.radius));
        let borders = zones.map(|zones| self.borders(zones, reach + widest)).unwrap_or_default();
        let mut edges = Vec::new();
        walls.around(centre, reach + widest + WALL_ROOM, &mut edges);
        let is_free = |spot: Vec2| {
            let is_clear_of = |edge: &crate::space::Edge| {
                edge.distance_from(spot) >= widest + WALL_ROOM
                    && (edge.kind == WallKind::Unwalkable || edge.crossing(spot).is_none())
            };
            borders
                .iter()
                .all(|&(toward, limit)| toward.dot(spot) <= limit - widest - NEIGHBOUR_ROOM)
                && edges.iter().all(is_clear_of)
                && walls.way_off_unwalkable(shifted(centre, spot), widest).is_none()
        };
        let gaps =
            group.joined_users().filter(|_| group.settings.opens_for_users).map(|visit| visit.gap);
        let ring = Ring {
            radius: group.radius,
            members: &members.iter().map(|&(_, at)| at).collect::<Vec<_>>(),
            gaps: &gaps.collect::<Vec<_>>(),
            comfortable: (2.0 * widest + 0.12)
                .at_least(0.55 * group.settings.conversation_distance),
            possible: 2.0 * widest + 0.03,
            is_free: &is_free,
        };
        let places = ring.places();

        let neighbours =
            places.iter().zip(places.iter().cycle().skip(1)).map(|(a, b)| a.distance(*b));
        let slack = neighbours.filter(|&apart| apart > 0.0).fold(f32::MAX, Bounded::at_most)
            - ring.possible;
        let stray = (STRAY * group.settings.irregularity).at_most(slack / 2.0).at_least(0.0);
        let strayed = |(&place, &(member, _)): (&Vec2, &(AgentId, Vec2))| {
            let mut habit = self.stage.clock.habit(member, Purpose::Irregularity);
            let spot =
                place + direction(habit.between(-3.0..3.0)) * stray * habit.between(0.4..1.0);
            (place, if is_free(spot) { spot } else { place })
        };
        places.iter().zip(members).map(strayed).collect()
    }

    /// For each neighbouring group, the way to it and how far that way the ground is this one's.
    fn borders(&self, zones: &Zones, reach: f32) -> Vec<(Vec2, f32)> {
        let (centre, party) = (self.group.position, party_of(self.id));
        let neighbours = zones.near(centre, reach + 1.0).filter(|zone| zone.party != party);
        let border = |zone: &crate::space::Zone| {
            let way = offset(centre, zone.centre);
            let toward =
                way.normalize_or(if party.0 < zone.party.0 { Vec2::X } else { Vec2::NEG_X });
            (
                toward,
                ((way.length() + self.group.radius - zone.radius) / 2.0).clamp(0.0, way.length()),
            )
        };
        neighbours
            .filter(|zone| self.stage.walls.is_undivided(centre, zone.centre))
            .map(border)
            .collect()
    }

    fn send(&mut self, slot: Slot) {
        let old = self.group.slots.iter().position(|old| old.member == slot.member);
        if old.is_some_and(|at| {
            self.group.slots[at].target.distance(slot.target) < f64::from(SAME_SLOT)
        }) {
            return;
        }
        match old {
            Some(at) => self.group.slots[at] = slot,
            None => self.group.slots.push(slot),
        }
        let mut habit = self.stage.clock.habit(slot.member, Purpose::Irregularity);
        let askew = self.group.settings.irregularity
            * habit.around(1.0, 2.0).at_most(1.0)
            * habit.between(-ASKEW..ASKEW);
        let face = Some(wrapped(angle_of(offset(slot.target, self.group.position)) + askew));
        let stand = Intent::new(Aim::Stand { claim: Claim::Slot }, slot.target);
        self.stage.agents[slot.member].intend(Intent { face, party: party_of(self.id), ..stand });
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
            (swapped + 0.3 < kept && kept < 50.0).then_some((*a, *b))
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
