//! Adding, reading and removing places.

use mingle::{AgentId, GroupId, PlaceId, PlaceState, SlotDef};

use crate::agent_state::MinglePosture;
use crate::boundary::{Choice, List, MingleWorld, Out, change, growable, input, inspect};
use crate::place_def::MinglePlaceDef;
use crate::status::MingleStatus;
use crate::values::{MingleAgentId, MingleGroupId, MinglePlaceId, MingleVec3};

/// A place as it is now.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MinglePlaceState {
    /// Which place it is.
    pub id: MinglePlaceId,
    /// The host's number from `MinglePlaceDef`.
    pub tag: u64,
    /// The host's kind from `MinglePlaceDef`.
    pub kind: u64,
    /// The group that the slots' users form if the place converses, or 0.
    pub group: MingleGroupId,
    /// How many slots it has. An audience's are its standing room.
    pub slot_count: u32,
    /// How many agents wait for a slot.
    pub waiting_count: u32,
}
growable!(MinglePlaceState, up to waiting_count);

/// A slot as it is now.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleSlot {
    /// The agent that uses it or is on its way to it, or 0.
    pub holder: MingleAgentId,
    /// The point on the floor under the body.
    pub at: MingleVec3,
    /// Degrees from +x toward +y.
    pub facing: f32,
    /// How its user holds its body.
    pub posture: MinglePosture,
}
growable!(MingleSlot, up to posture);

impl From<(PlaceId, PlaceState<'_>)> for MinglePlaceState {
    fn from((id, place): (PlaceId, PlaceState<'_>)) -> Self {
        Self {
            id: id.to_bits(),
            tag: place.def.tag,
            kind: place.def.kind,
            group: place.group.map_or(0, GroupId::to_bits),
            slot_count: place.slots.len() as u32,
            waiting_count: place.waiting.len() as u32,
        }
    }
}

impl From<(&SlotDef, &Option<AgentId>)> for MingleSlot {
    fn from((slot, holder): (&SlotDef, &Option<AgentId>)) -> Self {
        let holder = holder.map_or(0, AgentId::to_bits);
        Self { holder, at: slot.at.into(), facing: slot.facing, posture: slot.posture.into() }
    }
}

/// Adds a place. Its slots are laid out on the level as it is now, so add the level first. A slot or
/// a point of the queue that has no walkable ground within 1.5 m is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_add_place(
    world: *mut MingleWorld,
    def: *const MinglePlaceDef,
    place: *mut MinglePlaceId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let out = Out::new("place", place)?;
            out.set(world.add_place(&input::definition("def", def)?.read()?)?.to_bits())
        })
    }
}

/// Removes a place, and its group if it has one. Each agent that uses it, waits for it or is on its
/// way raises `MINGLE_EVENT_KIND_USE_FAILED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_remove_place(
    world: *mut MingleWorld,
    place: MinglePlaceId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.remove_place(place.read("place")?)?)) }
}

/// Ends an agent's use of a place, or its wait for one, as if its time were up. Its order is done,
/// and a routine goes on to its next step. With no place, this does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_leave_place(
    world: *mut MingleWorld,
    agent: MingleAgentId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.leave_place(agent.read("agent")?)?)) }
}

/// Reads one place's state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_place(
    world: *const MingleWorld,
    place: MinglePlaceId,
    state: *mut MinglePlaceState,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let id = place.read("place")?;
            Out::sized("state", state, item_size)?.set((id, world.place(id)?))
        })
    }
}

/// Lists every place's state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_places(
    world: *const MingleWorld,
    places: *mut MinglePlaceState,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            List::sized(places, item_size, capacity, count)?
                .fill(world.places().count(), world.places())
        })
    }
}

/// Lists a place's slots, each with its holder. An audience's come front row first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_slots(
    world: *const MingleWorld,
    place: MinglePlaceId,
    slots: *mut MingleSlot,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let state = world.place(place.read("place")?)?;
            List::sized(slots, item_size, capacity, count)?
                .fill(state.slots.len(), state.slots.iter().zip(state.holders))
        })
    }
}

/// Lists the agents that wait for a slot of a place, in the order in which they will be served.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_waiting(
    world: *const MingleWorld,
    place: MinglePlaceId,
    agents: *mut MingleAgentId,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let waiting = world.place(place.read("place")?)?.waiting;
            List::new(agents, capacity, count)?
                .fill(waiting.len(), waiting.iter().map(|it| it.to_bits()))
        })
    }
}
