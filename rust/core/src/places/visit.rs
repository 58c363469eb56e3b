//! The life of a visit: its beginning, its claim on a slot, and the ways in which it ends.

use super::context::PlacesCtx;
use super::dismount::stand_up;
use super::intent::{next_in_line, restate};
use super::layout::{ROW_SPACING, entry_to};
use super::state::{MOST_TRIES, Places, Purpose, Stage, Visit};
use crate::agent::{Goal, Notice, OrderOutcome, Owner};
use crate::base::clock::Clock;
use crate::base::ids::{AgentId, PlaceId};
use crate::base::math::distance;
use crate::base::random;
use crate::event::{EventKind, UseFailure};

impl Visit {
    pub(super) fn new(purpose: Purpose, stage: Stage, heads: u32, clock: Clock) -> Self {
        let (is_escorting, tried) = (purpose == Purpose::Company, [None; MOST_TRIES]);
        Self { purpose, stage, ticket: 0, heads, is_escorting, unhindered_at: clock.now, tried }
    }
}

/// Begins a visit to one place, for an agent that is on no other.
pub(crate) fn begin(
    places: &mut Places,
    (id, purpose): (AgentId, Purpose),
    place: PlaceId,
    ctx: &mut PlacesCtx<'_>,
) {
    // A routine can name a place that has since been removed.
    if places.all.find(place).is_none() {
        ctx.emit(EventKind::UseFailed { agent: id, place, reason: UseFailure::PlaceRemoved });
        return ctx.notify(id, Notice::GoalEnded(OrderOutcome::Failed));
    }
    let visit = Visit::new(purpose, Stage::Heading { place }, 1, ctx.clock);
    if !visit.is_escorting {
        ctx.agents[id].holders.insert(Owner::Place);
    }
    places.set_visit(id, visit);
    head_for(places, id, place, ctx);
}

/// Has an agent claim a slot beside the leader of its party, if the place has one to spare.
pub(crate) fn accompany(places: &mut Places, id: AgentId, place: PlaceId, ctx: &mut PlacesCtx<'_>) {
    let has_room = places.all.find(place).is_some_and(|it| !it.has_line() && it.spare_slots() > 0);
    if has_room && places.visits.get(id).is_none() {
        begin(places, (id, Purpose::Company), place, ctx);
    }
}

/// A place with a line gives turns only to those who have reached it. Any other gives them at once.
pub(super) fn head_for(places: &mut Places, id: AgentId, place: PlaceId, ctx: &mut PlacesCtx<'_>) {
    if places.all[place].has_line() {
        enter_stage(places, id, Stage::Heading { place }, ctx);
    } else {
        take_turn(places, id, place, ctx);
    }
}

/// Gives an agent a slot if one is free and nobody waits for it, and otherwise the last turn.
pub(super) fn take_turn(places: &mut Places, id: AgentId, place: PlaceId, ctx: &mut PlacesCtx<'_>) {
    let ahead = places.all[place].index.waiting.len() as u32;
    if ahead == 0 && claim_slot(places, id, place, ctx) {
        return;
    }
    let metres = next_in_line(places, &places.all[place], &ctx.agents[id], ctx);
    enter_stage(places, id, Stage::Waiting { place, metres }, ctx);
    if places.all[place].has_line() {
        ctx.emit(EventKind::Queued { agent: id, place, ahead });
    }
}

/// Sends an agent to the nearest free slot, in the front row of an audience, or fails its visit if
/// it cannot enter that. It returns false, and changes nothing, if no slot is free.
pub(super) fn claim_slot(
    places: &mut Places,
    id: AgentId,
    place: PlaceId,
    ctx: &mut PlacesCtx<'_>,
) -> bool {
    let (host, agent) = (&places.all[place], &ctx.agents[id]);
    let is_being_left = |slot: usize| {
        let mut dismounts = places.dismounts.entries().iter();
        dismounts.any(|(_, it)| (it.place, it.slot as usize) == (place, slot))
    };
    let rank = |&slot: &usize| {
        let at = host.slots[slot].at;
        let behind = host.def.audience.map_or(0.0, |it| distance(it.at, at) - it.radius);
        ((behind / ROW_SPACING + 0.5) as u32, agent.body.position.distance(at).to_bits())
    };
    let is_free = |&slot: &usize| host.index.holders[slot].is_none() && !is_being_left(slot);
    let Some(slot) = (0..host.slots.len()).filter(is_free).min_by_key(rank) else { return false };
    match entry_to(host.slots[slot].at, agent.traits.radius, ctx.level) {
        Some(entry) => {
            enter_stage(places, id, Stage::Approaching { place, slot: slot as u32, entry }, ctx);
            ctx.notify(id, Notice::Invites(place));
        }
        None => fail(places, id, place, UseFailure::Unreachable, ctx),
    }
    true
}

/// Begins the use of the slot whose entry an agent has reached.
pub(super) fn take_slot(places: &mut Places, id: AgentId, ctx: &mut PlacesCtx<'_>) {
    let Some(Stage::Approaching { place, slot, entry }) = places.stage_of(id) else { return };
    let (host, clock) = (&places.all[place], ctx.clock);
    let seconds = host.def.seconds.filter(|_| places.purpose_of(id) != Some(Purpose::Company));
    let until = seconds.map(|it| clock.after(it.draw(&mut clock.rng(id, random::Purpose::Use))));
    ctx.emit(EventKind::SlotTaken { agent: id, place, slot });
    ctx.notify(id, host.group.map_or(Notice::Refocus, Notice::JoinsTalk));
    enter_stage(places, id, Stage::Using { place, slot, entry, until }, ctx);
}

pub(super) fn enter_stage(places: &mut Places, id: AgentId, stage: Stage, ctx: &mut PlacesCtx<'_>) {
    if let Some(&visit) = places.visits.get(id) {
        places.set_visit(id, Visit { stage, unhindered_at: ctx.clock.now, ..visit });
        restate(places, id, ctx);
    }
}

/// Ends any visit, and releases its claim. The caller sees to the agent's next intent.
pub(crate) fn end(places: &mut Places, id: AgentId, ctx: &mut PlacesCtx<'_>) -> Option<Purpose> {
    stand_up(places, id, ctx);
    let Visit { stage, purpose, .. } = places.take_visit(id)?;
    if let Stage::Using { place, slot, .. } = stage {
        ctx.emit(EventKind::SlotLeft { agent: id, place, slot });
        ctx.notify(id, places.all[place].group.map_or(Notice::Refocus, Notice::LeavesTalk));
    }
    ctx.agents[id].holders.remove(Owner::Place);
    ctx.notify(id, Notice::Departed);
    // A companion who found no slot beside its leader can have this one. A companion's own slot is
    // not offered, since it would go straight back to the one who gave it up.
    if let Some(place) = stage.place()
        && stage.slot().is_some()
        && purpose != Purpose::Company
    {
        for &holder in places.all[place].index.holders.iter().flatten() {
            ctx.notify(holder, Notice::Invites(place));
        }
    }
    Some(purpose)
}

/// Ends any visit, and with it the goal that it served. A passer-by goes on with its own.
pub(crate) fn finish(
    places: &mut Places,
    id: AgentId,
    outcome: OrderOutcome,
    ctx: &mut PlacesCtx<'_>,
) {
    match end(places, id, ctx) {
        Some(Purpose::Goal) => ctx.notify(id, Notice::GoalEnded(outcome)),
        Some(Purpose::Attraction | Purpose::Company) => ctx.notify(id, Notice::HandedOver(None)),
        None => {}
    }
}

/// Tells the host that an agent cannot use a place. One that would take any place of a kind then
/// looks for another, if there is one that it has not tried.
pub(super) fn fail(
    places: &mut Places,
    id: AgentId,
    place: PlaceId,
    reason: UseFailure,
    ctx: &mut PlacesCtx<'_>,
) {
    ctx.emit(EventKind::UseFailed { agent: id, place, reason });
    if let (Goal::UseAny { kind }, Some(visit)) = (ctx.agents[id].goal, places.visits.get_mut(id))
        && !matches!(visit.stage, Stage::Using { .. })
        && let Some(unused) = visit.tried.iter_mut().find(|tried| tried.is_none())
    {
        *unused = Some(place);
        let tried = visit.tried;
        if has_untried(places, kind, &tried) {
            ctx.notify(id, Notice::Departed);
            return enter_stage(places, id, Stage::Seeking { kind }, ctx);
        }
    }
    finish(places, id, OrderOutcome::Failed, ctx);
}

/// Whether a seeker may try one more place of a kind.
fn has_untried(places: &Places, kind: u64, tried: &[Option<PlaceId>]) -> bool {
    tried.contains(&None)
        && places.all.iter().any(|(id, it)| it.def.kind == kind && !tried.contains(&Some(id)))
}

/// Releases all that an agent holds, before it is removed.
pub(crate) fn remove_agent(places: &mut Places, id: AgentId, ctx: &mut PlacesCtx<'_>) {
    end(places, id, ctx);
    places.dismounts.remove(id);
}

/// Removes a place, after failing every visit to it.
pub(crate) fn remove_place(places: &mut Places, place: PlaceId, ctx: &mut PlacesCtx<'_>) {
    for position in (0..places.visits.entries().len()).rev() {
        let (id, visit) = places.visits.entries()[position];
        if visit.stage.place() == Some(place) {
            fail(places, id, place, UseFailure::PlaceRemoved, ctx);
        }
    }
    places.all.remove(place).ok();
    // Those who have failed elsewhere may have been waiting for room here.
    for position in (0..places.visits.entries().len()).rev() {
        if let (id, Visit { stage: Stage::Seeking { kind }, tried: tried @ [Some(_), ..], .. }) =
            places.visits.entries()[position]
            && !has_untried(places, kind, &tried)
        {
            finish(places, id, OrderOutcome::Failed, ctx);
        }
    }
}
