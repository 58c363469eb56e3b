//! Where each stage of a visit sends its agent.

use glam::{DVec3, Vec2};

use super::context::PlacesCtx;
use super::dismount::is_at_slot;
use super::layout::along_queue;
use super::state::{Place, Places, Stage};
use crate::agent::{Agent, Aim, Claim, Intent, Owner, Posture};
use crate::base::ids::AgentId;
use crate::base::math::{Bounded, angle_of, from_degrees, offset, shifted};
use crate::base::random::Purpose;

/// The gap between two bodies in a queue, in metres.
pub(super) const QUEUE_GAP: f32 = 0.3;
/// The most that an unruly agent stands to the side of a queue's line, in metres.
const STRAYING: f32 = 0.5;
/// An agent heads to within this many metres of the spot behind the last in line.
const TAIL_REACH: f32 = 0.3;
/// Those with no spot on a line wait this many metres from it, or from the outermost slot, and
/// `HUDDLE_GROWTH` further for each square root of their number.
const WAITING_DISTANCE: f32 = 1.5;
const HUDDLE_GROWTH: f32 = 0.6;

/// Sets a visitor's intent from the stage of its visit, unless something overrides the place.
pub(crate) fn restate(places: &Places, id: AgentId, ctx: &mut PlacesCtx<'_>) {
    let agent = &ctx.agents[id];
    let Some(stage) = places.stage_of(id).filter(|_| agent.owner() == Owner::Place) else { return };
    let mut posture = Posture::Standing;
    let intent = match stage {
        Stage::Seeking { .. } => Intent::new(Aim::Halt, agent.body.position),
        Stage::Heading { place } => {
            let metres = next_in_line(places, &places.all[place], agent, ctx);
            let (target, within) = tail_of(&places.all[place], metres);
            Intent::new(Aim::Pass { within }, ctx.level.snapped(target))
        }
        Stage::Waiting { place, metres } => in_line(&places.all[place], metres, id, ctx),
        Stage::Approaching { place, slot, entry } | Stage::Using { place, slot, entry, .. } => {
            let (place, is_using) = (&places.all[place], matches!(stage, Stage::Using { .. }));
            let slot = place.slots[slot as usize];
            // Spectators are not pinned, because those in front must be able to get out.
            let is_pinned =
                is_using && place.def.audience.is_none() && is_at_slot(agent, slot.at, entry);
            let intent = if is_pinned {
                posture = slot.posture;
                Intent::new(Aim::Pin, slot.at)
            } else {
                Intent::new(Aim::Stand { claim: Claim::Slot }, entry)
            };
            Intent { face: Some(from_degrees(slot.facing)), ..intent }
        }
    };
    let agent = &mut ctx.agents[id];
    agent.posture = posture;
    agent.intend(Owner::Place, intent);
}

/// How far behind the head of the line an agent would stand if it joined now, in metres.
pub(super) fn next_in_line(
    places: &Places,
    place: &Place,
    joiner: &Agent,
    ctx: &PlacesCtx<'_>,
) -> f32 {
    let Some(&last) = place.index.waiting.last() else { return 0.0 };
    let Some(Stage::Waiting { metres, .. }) = places.stage_of(last) else { return 0.0 };
    metres + ctx.agents[last].traits.radius + QUEUE_GAP + joiner.traits.radius
}

/// Where to head in order to wait this far behind the head, and how many metres from there will do.
pub(super) fn tail_of(place: &Place, metres: f32) -> (DVec3, f32) {
    if let Some((spot, _)) = along_queue(&place.def.queue, metres) {
        return (spot, TAIL_REACH);
    }
    let (centre, radius) = place.def.queue.last().map_or(place.circle(), |&tail| (tail, 0.0));
    let crowding = HUDDLE_GROWTH * (place.index.waiting.len() as f32).sqrt();
    (centre, (radius + WAITING_DISTANCE + crowding).at_most(1_000.0))
}

fn in_line(place: &Place, metres: f32, id: AgentId, ctx: &PlacesCtx<'_>) -> Intent {
    let agent = &ctx.agents[id];
    if let Some((spot, forward)) = along_queue(&place.def.queue, metres) {
        let spot = strayed(spot, forward.perp(), id, ctx);
        let stand = Intent::new(Aim::Stand { claim: Claim::Slot }, ctx.level.snapped(spot));
        return Intent { face: Some(angle_of(forward)), ..stand };
    }
    let (centre, within) = tail_of(place, metres);
    let face = Some(angle_of(offset(agent.body.position, centre)));
    Intent { face, ..Intent::new(Aim::Pass { within }, ctx.level.snapped(centre)) }
}

/// Where an agent stands that should stand on a spot of a line. Each keeps to a side of its own.
fn strayed(spot: DVec3, across: Vec2, id: AgentId, ctx: &PlacesCtx<'_>) -> DVec3 {
    let traits = &ctx.agents[id].traits;
    let habit = ctx.clock.constant_rng(id, Purpose::Queueing).between(-1.0..1.0);
    let aside = shifted(spot, across * habit * STRAYING * traits.unruliness());
    let has_room = aside != spot && ctx.level.can_walk(spot, aside, traits.radius);
    if has_room { aside } else { spot }
}
