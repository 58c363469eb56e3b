//! Serves a queue from its head, and shuffles the others up.
//!
//! Each agent in line has a spot, in metres behind the head. It is sent forward only once the agent
//! in front has left the new spot, so a gap travels back along the queue as a wave, as it does in a
//! real one, and nobody walks into anybody.

use super::context::PlacesCtx;
use super::intent::{QUEUE_GAP, restate};
use super::layout::along_queue;
use super::state::{Places, Stage, Visit};
use super::visit::claim_slot;
use crate::agent::Progress;
use crate::base::ids::{AgentId, PlaceId};
use crate::base::math::distance;

/// Nobody shuffles up by less than this many metres.
const LEAST_SHUFFLE: f32 = 0.15;

pub(super) fn update_queue(places: &mut Places, place: PlaceId, ctx: &mut PlacesCtx<'_>) {
    while let Some(&first) = places.all[place].index.waiting.first()
        && claim_slot(places, first, place, ctx)
    {}
    let mut in_front: Option<(AgentId, f32)> = None;
    for position in 0..places.all[place].index.waiting.len() {
        let id = places.all[place].index.waiting[position];
        let Some(Visit { stage: Stage::Waiting { metres, .. }, .. }) = places.visits.get_mut(id)
        else {
            continue;
        };
        let width = |other: AgentId| ctx.agents[other].traits.radius + ctx.agents[id].traits.radius;
        let closed_up = in_front.map_or(0.0, |(other, theirs)| theirs + width(other) + QUEUE_GAP);
        let spot = along_queue(&places.all[place].def.queue, closed_up).map(|(spot, _)| spot);
        let is_vacated = in_front.zip(spot).is_none_or(|((other, _), spot)| {
            let ahead = &ctx.agents[other];
            distance(ahead.body.position, spot) > width(other) / 2.0
                || matches!(ahead.progress, Progress::Stuck(_))
        });
        let moves_up = is_vacated && *metres - closed_up > LEAST_SHUFFLE;
        if moves_up {
            *metres = closed_up;
        }
        in_front = Some((id, *metres));
        if moves_up && spot.is_some() {
            restate(places, id, ctx);
        }
    }
}
