//! Gives each member of a standing group a slot, and sends it there.

use std::f32::consts::PI;
use std::ops::Range;

use glam::Vec2;

use super::free_space::RingSpace;
use super::ring::RingLayout;
use super::wall_side::side_of;
use crate::agent::{Aim, Claim, Intent, Progress};
use crate::base::ids::{AgentId, GroupId};
use crate::base::math::{Bounded, angle_of, direction, distance, offset, shifted, wrapped};
use crate::base::random::Purpose;
use crate::social::context::{GroupCtx, SocialCtx};
use crate::social::state::{FormationState, RingSlot, Society, party_of};
use crate::space::{GroupDisc, GroupDiscs};

/// The gap between neighbours' bodies that is comfortable, and that is possible, in metres.
const COMFORTABLE_GAP: f32 = 0.12;
const POSSIBLE_GAP: f32 = 0.03;
/// Nor is less than this share of the conversation distance comfortable.
const COMFORTABLE_SHARE: f32 = 0.55;
/// How far a slot strays at full irregularity, in metres, and the share of that for any one member.
const POSITION_JITTER: f32 = 0.08;
const JITTER_SHARE: Range<f32> = 0.4..1.0;
/// How far a member faces off the centre at full irregularity, in radians.
const FACING_JITTER: f32 = 0.17;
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

#[inline]
pub(in crate::social) fn update_formation(ctx: &mut GroupCtx<'_, '_>, discs: &GroupDiscs) {
    match ctx.group.formation_state {
        FormationState::Formed => {}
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
        let (place, jittered) = places.get(index).copied().unwrap_or((at, at));
        send_to_slot(
            ctx,
            RingSlot { member, place, target: shifted(ctx.group.position, jittered) },
        );
    }
    ctx.group.formation_state = FormationState::Forming;
}

/// Its slot if it is about there, so that giving the slots out again moves nobody needlessly.
fn effective_offset(ctx: &GroupCtx<'_, '_>, member: AgentId) -> Vec2 {
    let position = ctx.world.agents[member].body.position;
    let slot = ctx.group.slots.iter().find(|slot| slot.member == member);
    let held =
        slot.filter(|slot| distance(position, shifted(ctx.group.position, slot.place)) < NEAR_SLOT);
    held.map_or(offset(ctx.group.position, position), |slot| slot.place)
}

/// Each member's place, and that place with the member's own irregularity.
fn lay_out_ring(
    ctx: &GroupCtx<'_, '_>,
    members: &[(AgentId, Vec2)],
    discs: &GroupDiscs,
) -> Vec<(Vec2, Vec2)> {
    let Some((centre, radius)) = ctx.group.ring() else { return Vec::new() };
    let disc = GroupDisc { centre, radius, party: party_of(ctx.id) };
    let (settings, widest) = (&ctx.group.settings, ctx.widest_radius());
    let walls = ctx.world.walls;
    let side = side_of(centre, members.iter().map(|&(_, at)| shifted(centre, at)), walls);
    let space = RingSpace::of((disc, side), RingLayout::reach(radius), widest, walls, discs);
    let users = ctx.group.joined_users().filter(|_| settings.opens_for_users);
    let ring = RingLayout {
        radius: disc.radius,
        members: &members.iter().map(|&(_, at)| at).collect::<Vec<_>>(),
        gaps: &users.map(|engagement| engagement.gap).collect::<Vec<_>>(),
        comfortable: (2.0 * widest + COMFORTABLE_GAP)
            .at_least(COMFORTABLE_SHARE * settings.conversation_distance),
        possible: 2.0 * widest + POSSIBLE_GAP,
        is_free: &|spot| space.is_free(spot),
    };
    let places = ring.places();

    // Neighbours who stray toward each other must still fit.
    let pairs = (1..places.len()).flat_map(|later| (0..later).map(move |at| (at, later)));
    let closest =
        pairs.fold(f32::MAX, |least, (a, b)| places[a].distance(places[b]).at_most(least));
    let jitter = (POSITION_JITTER * settings.irregularity).at_most((closest - ring.possible) / 2.0);
    let jittered = |(&place, &(member, _)): (&Vec2, &(AgentId, Vec2))| {
        let spot = place + irregularity_of(ctx, member).0 * jitter.at_least(0.0);
        (place, if space.is_free(spot) { spot } else { place })
    };
    places.iter().zip(members).map(jittered).collect()
}

/// Which way and what share of the way a member strays, and the radians that it stands askew.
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
    let facing_jitter = irregularity_of(ctx, slot.member).1 * ctx.group.settings.irregularity;
    let face = Some(wrapped(angle_of(offset(slot.target, ctx.group.position)) + facing_jitter));
    let stand = Intent::new(Aim::Stand { claim: Claim::Slot }, slot.target);
    ctx.world.agents[slot.member].intend(Intent { face, party: party_of(ctx.id), ..stand });
    // It is about to turn, and must keep its eyes where they are.
    ctx.people.wake_gaze(slot.member);
}

/// Swaps the slots of any two whose ways have come to cross.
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
            .walls
            .can_walk(position, slot.target, 0.0)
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

/// Gives out a new group's slots without waiting for the tick, which will correct them for
/// its neighbours.
pub(crate) fn assign_slots_now(society: &mut Society, group: GroupId, ctx: &mut SocialCtx<'_>) {
    assign_slots(&mut GroupCtx::new(society, group, ctx), &GroupDiscs::default());
    society.groups[group].formation_state = FormationState::Stale;
}
