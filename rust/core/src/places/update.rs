//! The places' work for one tick. Each visit and each place is reviewed a few times a second.

use super::attraction::draw_passers;
use super::choice::update_seekers;
use super::context::PlacesCtx;
use super::dismount::{is_at_slot, update_dismounts};
use super::intent::{next_in_line, restate, tail_of};
use super::queue::update_queue;
use super::state::{Places, Stage, Visit};
use super::visit::{fail, finish, take_slot, take_turn};
use crate::agent::{Aim, OrderOutcome, Owner, Progress, StuckReason};
use crate::base::ids::{AgentId, PlaceId};
use crate::base::math::distance;
use crate::event::UseFailure;
use crate::space::Crowd;
use crate::storage::Occupied;

/// The seconds between reviews of a visit, of those who wait, and of who passes an attraction.
const VISIT_PERIOD: f32 = 0.1;
const WAITING_PERIOD: f32 = 0.2;
const ATTRACTION_PERIOD: f32 = 0.5;
/// An agent takes its turn once it is within this many metres of where it would wait.
const JOINING_DISTANCE: f32 = 1.5;
/// A party walks together until it is this many metres from the outermost slot.
const PARTING_DISTANCE: f32 = 4.0;
/// An agent gives a place up after being stuck for this many seconds on its way there. A crowd is
/// likelier to clear than anything else.
const PATIENCE: f32 = 10.0;
const PATIENCE_IN_A_CROWD: f32 = 60.0;

pub(crate) fn update(places: &mut Places, crowd: &Crowd, ctx: &mut PlacesCtx<'_>) {
    let clock = ctx.clock;
    update_dismounts(places, ctx);
    // A review removes no visit but its own, and a removal moves only a later entry.
    for position in (0..places.visits.entries().len()).rev() {
        let (id, _) = places.visits.entries()[position];
        if clock.is_turn_of(id, VISIT_PERIOD) {
            review_escort(places, id, ctx);
            review_visit(places, id, ctx);
        }
    }
    for index in 0..places.all.by_index().len() {
        let Some(Occupied(id, place)) = &places.all.by_index()[index] else { continue };
        let (id, attracts) = (*id, place.def.attracts > 0.0);
        if !place.index.waiting.is_empty() && clock.is_turn_of(id, WAITING_PERIOD) {
            update_queue(places, id, ctx);
        }
        if attracts && clock.is_turn_of(id, ATTRACTION_PERIOD) {
            draw_passers(places, id, crowd, ctx);
        }
    }
    if clock.now.is_multiple_of(clock.ticks_in(WAITING_PERIOD)) {
        update_seekers(places, ctx);
    }
}

/// Takes hold of a member of a party once it is near the place where it has a slot.
fn review_escort(places: &mut Places, id: AgentId, ctx: &mut PlacesCtx<'_>) {
    let Some(visit) = places.visits.get_mut(id).filter(|visit| visit.is_escorting) else { return };
    let Some((centre, radius)) = visit.stage.place().map(|place| places.all[place].circle()) else {
        return;
    };
    if ctx.agents[id].body.position.distance(centre) < f64::from(radius + PARTING_DISTANCE) {
        visit.is_escorting = false;
        ctx.agents[id].holders.insert(Owner::Place);
        restate(places, id, ctx);
    }
}

fn review_visit(places: &mut Places, id: AgentId, ctx: &mut PlacesCtx<'_>) {
    let (Some(visit), agent) = (places.visits.get_mut(id), &ctx.agents[id]) else { return };
    // While something overrides the place, the agent's progress is toward another target.
    let progress = if agent.owner() == Owner::Place { agent.progress } else { Progress::New };
    if !matches!(progress, Progress::Stuck(_)) {
        visit.unhindered_at = ctx.clock.now;
    }
    let Visit { stage, unhindered_at, .. } = *visit;
    match (stage, progress) {
        (Stage::Using { until: Some(until), .. }, _) if ctx.clock.now >= until => {
            finish(places, id, OrderOutcome::Done, ctx);
        }
        (_, Progress::New) | (Stage::Seeking { .. } | Stage::Waiting { .. }, _) => {}
        // The user of a slot can have fled and come back, or been carried off by the host.
        (Stage::Using { place, slot, entry, .. }, _) => {
            let (place, is_pinned) = (&places.all[place], agent.intent.aim == Aim::Pin);
            let is_there = is_at_slot(agent, place.slots[slot as usize].at, entry);
            let is_back = progress == Progress::Arrived && place.def.audience.is_none();
            if is_pinned != is_there && (is_pinned || is_back) {
                restate(places, id, ctx);
            }
        }
        (Stage::Heading { place }, _) if is_near_tail(places, id, place, ctx) => {
            take_turn(places, id, place, ctx);
        }
        // The tail has moved since the agent set out.
        (Stage::Heading { .. }, Progress::Arrived) => restate(places, id, ctx),
        (Stage::Approaching { .. }, Progress::Arrived) => take_slot(places, id, ctx),
        (Stage::Heading { place } | Stage::Approaching { place, .. }, Progress::Stuck(reason)) => {
            let patience =
                if reason == StuckReason::Crowded { PATIENCE_IN_A_CROWD } else { PATIENCE };
            if matches!(reason, StuckReason::NoRoute | StuckReason::OtherFloor) {
                fail(places, id, place, UseFailure::Unreachable, ctx);
            } else if ctx.clock.seconds_since(unhindered_at) > patience {
                fail(places, id, place, UseFailure::Blocked, ctx);
            }
        }
        (_, Progress::Underway) => {}
    }
}

/// Whether an agent has come to the end of the queue, and not to the other side of a rope.
fn is_near_tail(places: &Places, id: AgentId, place: PlaceId, ctx: &PlacesCtx<'_>) -> bool {
    let (agent, place) = (&ctx.agents[id], &places.all[place]);
    let (tail, within) = tail_of(place, next_in_line(places, place, agent, ctx));
    let feet = agent.body.position;
    distance(feet, tail) < within + JOINING_DISTANCE
        && ctx.level.same_floor(feet, tail)
        && (agent.progress == Progress::Arrived || ctx.level.is_undivided(feet, tail))
}
