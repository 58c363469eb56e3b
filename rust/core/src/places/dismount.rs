//! Getting off a seat. A seat may lie where nobody can walk, so its user first slides back to the
//! spot from which it entered, whatever it is to do next.

use glam::DVec3;

use super::context::PlacesCtx;
use super::state::{Dismount, Places, Stage};
use crate::agent::{Agent, Aim, Intent, Notice, Owner, Posture};
use crate::base::ids::AgentId;
use crate::base::math::distance;

/// A body within this many metres of the exit is off its seat.
const OFF_SEAT: f32 = 0.05;
/// The seconds after which a body that cannot slide to the exit walks on from where it is.
const PATIENCE: f32 = 5.0;
/// A body is at a slot if it is no more than this many metres further from it than the entry is.
const SLOT_SLACK: f32 = 0.3;

/// Whether a body is on a slot, or between it and its entry.
pub(super) fn is_at_slot(agent: &Agent, slot: DVec3, entry: DVec3) -> bool {
    agent.body.position.distance(slot) as f32 <= distance(entry, slot) + SLOT_SLACK
}

/// Has the user of a slot stand up, and slide out if it must. It keeps its claim.
pub(crate) fn stand_up(places: &mut Places, id: AgentId, ctx: &mut PlacesCtx<'_>) {
    let Some(Stage::Using { place, slot, entry, .. }) = places.stage_of(id) else { return };
    let (agent, seat) = (&mut ctx.agents[id], places.all[place].slots[slot as usize].at);
    agent.posture = Posture::Standing;
    let is_inside = distance(entry, seat) > OFF_SEAT
        && distance(agent.body.position, entry) > OFF_SEAT
        && agent.intent.aim == Aim::Pin;
    if is_inside && is_at_slot(agent, seat, entry) {
        agent.holders.insert(Owner::Dismount);
        let deadline = ctx.clock.after(PATIENCE);
        places.dismounts.insert(id, Dismount { place, slot, exit: entry, deadline });
        restate_dismount(places, id, ctx);
    }
}

pub(crate) fn restate_dismount(places: &Places, id: AgentId, ctx: &mut PlacesCtx<'_>) {
    if let Some(dismount) = places.dismounts.get(id) {
        ctx.agents[id].intend(Owner::Dismount, Intent::new(Aim::Pin, dismount.exit));
    }
}

/// Hands on the agents that are off their seats, or that the host has carried away.
pub(super) fn update_dismounts(places: &mut Places, ctx: &mut PlacesCtx<'_>) {
    for position in (0..places.dismounts.entries().len()).rev() {
        let (id, Dismount { exit, deadline, .. }) = places.dismounts.entries()[position];
        let (feet, longest) = (ctx.agents[id].body.position, ctx.agents[id].traits.radius + 2.0);
        let is_sliding = distance(feet, exit) > OFF_SEAT && feet.distance(exit) < longest.into();
        if !is_sliding || ctx.clock.now >= deadline {
            places.dismounts.remove(id);
            ctx.agents[id].holders.remove(Owner::Dismount);
            ctx.notify(id, Notice::HandedOver(None));
        }
    }
}
