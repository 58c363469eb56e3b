//! Chooses among the places of a kind.
//!
//! Each place that has room gets a cost in metres: the straight distance to it, more for a climb, for
//! each agent who would be served first, and for each companion who would get no slot. The costs are
//! blurred a little, so that agents from one door spread over the nearer places. The cheapest wins.

use super::context::PlacesCtx;
use super::intent::restate;
use super::state::{Place, Places, Purpose, Stage, Visit};
use super::visit::head_for;
use crate::agent::Owner;
use crate::base::ids::AgentId;
use crate::base::math::distance;
use crate::base::random;

/// The metres that count as much as a metre of climb, a turn in a queue, and a companion left out.
const PER_METRE_OF_CLIMB: f32 = 4.0;
const PER_TURN: f32 = 3.0;
const PER_COMPANION_LEFT_OUT: f32 = 30.0;
/// A distance is blurred by up to this factor.
const BLUR: f32 = 1.5;

/// Begins a visit to any place of a kind, with room for a party of `heads` if there is one.
pub(crate) fn seek(
    places: &mut Places,
    id: AgentId,
    (kind, heads): (u64, u32),
    ctx: &mut PlacesCtx<'_>,
) {
    let stage = Stage::Seeking { kind };
    let is_first = places.seekers.iter().all(|&other| places.stage_of(other) != Some(stage));
    ctx.agents[id].holders.insert(Owner::Place);
    places.set_visit(id, Visit::new(Purpose::Goal, stage, heads, ctx.clock));
    if !(is_first && choose(places, id, kind, ctx)) {
        restate(places, id, ctx);
    }
}

/// Offers whatever room there is to those who have waited longest.
pub(super) fn update_seekers(places: &mut Places, ctx: &mut PlacesCtx<'_>) {
    let (mut position, mut full_kind) = (0, None);
    while let Some(&id) = places.seekers.get(position) {
        if let Some(&Visit { stage: Stage::Seeking { kind }, tried, .. }) = places.visits.get(id)
            && full_kind != Some(kind)
        {
            if choose(places, id, kind, ctx) {
                continue;
            }
            // A search that left no place out would fail for the next seeker too.
            full_kind = tried[0].is_none().then_some(kind);
        }
        position += 1;
    }
}

/// Sends a seeker to the best place that has room, and returns whether there was one.
fn choose(places: &mut Places, id: AgentId, kind: u64, ctx: &mut PlacesCtx<'_>) -> bool {
    let Some(&Visit { heads, tried, .. }) = places.visits.get(id) else { return false };
    let (feet, mut rng) =
        (ctx.agents[id].body.position, ctx.clock.rng(id, random::Purpose::Choice));
    let mut cost_of = |place: &Place| {
        let (spare, (centre, _)) = (place.spare_slots(), place.circle());
        let shortage = match (place.has_line(), spare) {
            (true, _) => PER_TURN * (1 - spare).max(0) as f32,
            (false, 1..) => PER_COMPANION_LEFT_OUT * (heads as isize - spare).max(0) as f32,
            (false, _) => return None,
        };
        let way = distance(feet, centre) + PER_METRE_OF_CLIMB * (feet.z - centre.z).abs() as f32;
        Some(way * rng.between(1.0..BLUR) + shortage)
    };
    let of_kind =
        places.all.iter().filter(|(id, it)| it.def.kind == kind && !tried.contains(&Some(*id)));
    let costs = of_kind.filter_map(|(place, it)| Some((place, cost_of(it)?)));
    let best = costs.min_by(|a, b| a.1.total_cmp(&b.1));
    best.map(|(place, _)| head_for(places, id, place, ctx)).is_some()
}
