//! Draws passers-by to a place. Each has one chance to stop as it passes, however long that takes.

use super::context::PlacesCtx;
use super::state::{Places, Purpose};
use super::visit::begin;
use crate::agent::{Agent, Goal, Owner, Progress};
use crate::base::ids::PlaceId;
use crate::base::random;
use crate::space::Crowd;
use crate::storage::Occupied;

/// An agent notices a place from this many metres beyond its outermost slot.
const NOTICE_DISTANCE: f32 = 4.0;
/// An agent that has been away for this many seconds gets a new chance.
const MEMORY: f32 = 60.0;
/// A shop window is in a wall, so the view of a place need only reach this share of the way.
const VIEW_SHARE: f64 = 0.9;

/// The chance that an agent stops for a place that `attracts` so much. Personality scales the odds,
/// so a place that stops everybody still does.
fn chance_to_stop(attracts: f32, agent: &Agent) -> f32 {
    let for_it = attracts * agent.traits.curiosity_factor();
    for_it / (for_it + (1.0 - attracts))
}

fn is_passing(agent: &Agent) -> bool {
    let is_on_its_way = match agent.goal {
        Goal::GoTo { .. } | Goal::Approach { .. } | Goal::Exit { .. } => {
            agent.progress == Progress::Underway
        }
        Goal::Wander { .. } => true,
        _ => false,
    };
    is_on_its_way && agent.owner() == Owner::Goal
}

pub(super) fn draw_passers(
    places: &mut Places,
    place: PlaceId,
    crowd: &Crowd,
    ctx: &mut PlacesCtx<'_>,
) {
    let (clock, (centre, radius)) = (ctx.clock, places.all[place].circle());
    places.all[place].passers.retain(|&(_, seen_at)| clock.seconds_since(seen_at) < MEMORY);
    for (index, _) in crowd.near(centre, radius + NOTICE_DISTANCE) {
        let Some(Some(Occupied(id, agent))) = ctx.agents.by_index().get(index) else { continue };
        let (id, host, feet) = (*id, &mut places.all[place], agent.body.position);
        match host.passers.binary_search_by_key(&id, |&(passer, _)| passer) {
            Ok(known) => host.passers[known].1 = clock.now,
            Err(rank) if is_passing(agent) => {
                if !ctx.level.is_unwalled(feet, feet.lerp(centre, VIEW_SHARE)) {
                    continue;
                }
                host.passers.insert(rank, (id, clock.now));
                let chance = chance_to_stop(host.def.attracts, agent);
                let stops = clock.rng(id, random::Purpose::Attraction).chance(chance);
                if stops && host.spare_slots() > 0 {
                    begin(places, (id, Purpose::Attraction), place, ctx);
                }
            }
            Err(_) => {}
        }
    }
}
