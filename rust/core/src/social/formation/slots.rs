//! Slot assignment: gives each member of a standing group a slot, and sends the member there.
//!
//! Members are sorted by bearing and matched to the ring's places in that order, so that their
//! paths do not cross. Each slot is then jittered by an amount that is fixed for its member. While
//! members are still walking, any two swap slots if that shortens their walks.

use std::f32::consts::PI;
use std::ops::Range;

use glam::{DVec3, Vec2};

use super::free_space::RingSpace;
use super::ring::RingLayout;
use super::wall_side::side_of;
use crate::agent::{Aim, Claim, Intent, Owner, Progress};
use crate::base::ids::{AgentId, GroupId};
use crate::base::math::{Bounded, angle_of, direction, distance, offset, shifted, wrapped};
use crate::base::random::Purpose;
use crate::social::context::{GroupCtx, SocialCtx};
use crate::social::state::{FormationState, RingSlot, Society, party_of};
use crate::space::{GroupDisc, GroupDiscs};

/// The gap between neighbours' bodies that is comfortable, and that is possible, in metres.
const COMFORTABLE_GAP: f32 = 0.12;
const POSSIBLE_GAP: f32 = 0.03;
/// A comfortable spacing is also at least this fraction of the conversation distance.
const COMFORTABLE_SHARE: f32 = 0.55;
/// A slot's largest jitter at full irregularity, in metres, and the range of the fraction of it
/// that one member gets.
const POSITION_JITTER: f32 = 0.08;
const JITTER_SHARE: Range<f32> = 0.4..1.0;
/// How far a member faces off the centre at full irregularity, in radians.
const FACING_JITTER: f32 = 0.17;
/// A member within this many metres of its slot counts as standing on it when slots are reassigned.
const NEAR_SLOT: f32 = 0.8;
/// A member keeps its old slot if the new one is within this many metres.
const SAME_SLOT: f64 = 0.02;
/// Seconds between checks of whether walking members should swap slots.
const REVIEW_PERIOD: f32 = 1.0;
/// Two members swap slots if that cuts their summed squared distance by this much, in square
/// metres. The sum must be under `SWAP_RANGE`, because further out the gain may not last.
const SWAP_GAIN: f32 = 0.3;
const SWAP_RANGE: f32 = 50.0;

#[inline]
pub(in crate::social) fn update_formation(ctx: &mut GroupCtx<'_, '_>, discs: &GroupDiscs) {
    match ctx.group.formation_state {
        FormationState::Formed => {}
        _ if ctx.group.is_fixed() => ctx.group.formation_state = FormationState::Formed,
        FormationState::Stale => assign_slots(ctx, discs),
        FormationState::Forming if ctx.world.clock.is_turn_of(ctx.id, REVIEW_PERIOD) => {
            swap_crossed_slots(ctx);
        }
        FormationState::Forming => {}
    }
}

fn assign_slots(ctx: &mut GroupCtx<'_, '_>, discs: &GroupDiscs) {
    let mut members: Vec<_> =
        ctx.group.members.iter().map(|&member| (member, effective_offset(ctx, member))).collect();
    members.sort_by(|(_, a), (_, b)| angle_of(*a).total_cmp(&angle_of(*b)));
    let places = lay_out_ring(ctx, &members, discs);
    for (index, &(member, at)) in members.iter().enumerate() {
        let (place, target) =
            places.get(index).copied().unwrap_or_else(|| (at, stay(ctx, member, at)));
        send_to_slot(ctx, RingSlot { member, place, target });
    }
    ctx.group.formation_state = FormationState::Forming;
}

/// The target of a member who finds no place, and so stays at its offset from the centre.
fn stay(ctx: &GroupCtx<'_, '_>, member: AgentId, at: Vec2) -> DVec3 {
    let (level, feet) = (ctx.world.level, ctx.world.agents[member].body.position);
    let spot = shifted(ctx.group.position, at);
    if level.has_ground() { level.snapped(spot.with_z(feet.z)) } else { spot }
}

/// A member's offset from the centre. A member near its slot counts as on it, so that reassigning
/// the slots moves nobody needlessly.
fn effective_offset(ctx: &GroupCtx<'_, '_>, member: AgentId) -> Vec2 {
    let position = ctx.world.agents[member].body.position;
    let slot = ctx.group.slots.iter().find(|slot| slot.member == member);
    let held =
        slot.filter(|slot| distance(position, shifted(ctx.group.position, slot.place)) < NEAR_SLOT);
    held.map_or(offset(ctx.group.position, position), |slot| slot.place)
}

/// Each member's place on the ring, and the point on the ground to which its jitter moves it.
fn lay_out_ring(
    ctx: &GroupCtx<'_, '_>,
    members: &[(AgentId, Vec2)],
    discs: &GroupDiscs,
) -> Vec<(Vec2, DVec3)> {
    let Some((centre, radius)) = ctx.group.ring() else { return Vec::new() };
    let disc = GroupDisc { centre, radius, party: party_of(ctx.id) };
    let (settings, widest) = (&ctx.group.settings, ctx.widest_radius());
    let level = ctx.world.level;
    let side = side_of(centre, members.iter().map(|&(_, at)| shifted(centre, at)), level);
    let space = RingSpace::of((disc, side), RingLayout::reach(radius), widest, level, discs);
    let users = ctx.group.joined_users().filter(|_| settings.opens_for_users);
    let ring = RingLayout {
        radius: disc.radius,
        members: &members.iter().map(|&(_, at)| at).collect::<Vec<_>>(),
        gaps: &users.map(|engagement| engagement.gap).collect::<Vec<_>>(),
        comfortable: (2.0 * widest + COMFORTABLE_GAP)
            .at_least(COMFORTABLE_SHARE * settings.conversation_distance),
        possible: 2.0 * widest + POSSIBLE_GAP,
        is_free: &|spot| space.feet_at(spot).is_some(),
    };
    let places = ring.places();

    // Limit the jitter so that two neighbours who are jittered toward each other still fit.
    let pairs = (1..places.len()).flat_map(|later| (0..later).map(move |at| (at, later)));
    let closest =
        pairs.fold(f32::MAX, |least, (a, b)| places[a].distance(places[b]).at_most(least));
    let jitter = (POSITION_JITTER * settings.irregularity).at_most((closest - ring.possible) / 2.0);
    let jittered = |(&place, &(member, _)): (&Vec2, &(AgentId, Vec2))| {
        let spot = place + irregularity_of(ctx, member).0 * jitter.at_least(0.0);
        Some((place, space.feet_at(spot).or_else(|| space.feet_at(place))?))
    };
    places.iter().zip(members).map_while(jittered).collect()
}

/// A member's constant irregularity: its position jitter as a vector no longer than 1, and its
/// facing jitter in radians.
fn irregularity_of(ctx: &GroupCtx<'_, '_>, member: AgentId) -> (Vec2, f32) {
    let mut rng = ctx.world.clock.constant_rng(member, Purpose::Irregularity);
    (
        direction(rng.between(-PI..PI)) * rng.between(JITTER_SHARE),
        rng.between(-FACING_JITTER..FACING_JITTER),
    )
}

fn send_to_slot(ctx: &mut GroupCtx<'_, '_>, slot: RingSlot) {
    let old = ctx.group.slots.iter().position(|old| old.member == slot.member);
    if old.is_some_and(|at| ctx.group.slots[at].target.distance(slot.target) < SAME_SLOT) {
        return;
    }
    match old {
        Some(at) => ctx.group.slots[at] = slot,
        None => ctx.group.slots.push(slot),
    }
    send_to_own_slot(ctx, slot.member);
}

/// Sends a member to the slot that it has been assigned, if it has one.
pub(in crate::social) fn send_to_own_slot(ctx: &mut GroupCtx<'_, '_>, member: AgentId) {
    let Some(&slot) = ctx.group.slots.iter().find(|slot| slot.member == member) else { return };
    let facing_jitter = irregularity_of(ctx, member).1 * ctx.group.settings.irregularity;
    let face = Some(wrapped(angle_of(offset(slot.target, ctx.group.position)) + facing_jitter));
    let stand = Intent::new(Aim::Stand { claim: Claim::Slot }, slot.target);
    ctx.world.agents[member]
        .intend(Owner::Group, Intent { face, party: party_of(ctx.id), ..stand });
    // The member's body is about to turn, so its gaze must be re-aimed to stay on target.
    ctx.people.wake_gaze(member);
}

/// Swaps the slots of the first pair who would gain by it, or marks the ring as formed if no member
/// is still walking.
fn swap_crossed_slots(ctx: &mut GroupCtx<'_, '_>) {
    let agents = &*ctx.world.agents;
    let is_walking = |slot: &RingSlot| {
        matches!(agents[slot.member].progress, Progress::New | Progress::Underway)
    };
    let slots = &ctx.group.slots;
    if !slots.iter().any(is_walking) {
        ctx.group.formation_state = FormationState::Formed;
        return;
    }
    let walk = |member: AgentId, slot: &RingSlot| {
        let position = agents[member].body.position;
        ctx.world
            .level
            .can_walk_onto(position, slot.target, 0.0)
            .then(|| offset(position, slot.target).length_squared())
    };
    let gains = |a: &RingSlot, b: &RingSlot| {
        let (kept, swapped) =
            (walk(a.member, a)? + walk(b.member, b)?, walk(a.member, b)? + walk(b.member, a)?);
        (swapped + SWAP_GAIN < kept && kept < SWAP_RANGE).then_some((*a, *b))
    };
    let mut pairs = slots
        .iter()
        .filter(|slot| is_walking(slot))
        .flat_map(|a| slots.iter().map(move |b| (a, b)));
    if let Some((a, b)) = pairs.find_map(|(a, b)| gains(a, b)) {
        send_to_slot(ctx, RingSlot { member: a.member, ..b });
        send_to_slot(ctx, RingSlot { member: b.member, ..a });
    }
}

/// Assigns a new group's slots at once, ignoring neighbouring groups. The group stays stale, so the
/// next tick corrects the slots for its neighbours.
pub(crate) fn assign_slots_now(society: &mut Society, group: GroupId, ctx: &mut SocialCtx<'_>) {
    assign_slots(&mut GroupCtx::new(society, group, ctx), &GroupDiscs::default());
    society.groups[group].formation_state = FormationState::Stale;
}
