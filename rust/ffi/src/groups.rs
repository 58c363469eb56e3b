//! Making groups, and changing who is in them and where they are.

use mingle::limits;

use crate::boundary::{Choice, MingleWorld, Out, change, input};
use crate::group_def::{MingleGroupDef, MingleGroupSettings};
use crate::status::MingleStatus;
use crate::values::{MingleAgentId, MingleGroupId, MingleVec3};

/// Adds a group. It outlives its members.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_add_group(
    world: *mut MingleWorld,
    def: *const MingleGroupDef,
    group: *mut MingleGroupId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let out = Out::new("group", group)?;
            out.set(world.add_group(&input::definition("def", def)?.read()?)?.to_bits())
        })
    }
}

/// Removes a group. Its members leave and stay where they are, and those on their way stop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_remove_group(
    world: *mut MingleWorld,
    group: MingleGroupId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.remove_group(group.read("group")?)?)) }
}

/// Sends an agent walking to a group, out of any other. It becomes a member when it is within the
/// join distance of the ring; `MINGLE_EVENT_KIND_JOIN_FAILED` says if it cannot. Joining its own
/// group does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_join_group(
    world: *mut MingleWorld,
    agent: MingleAgentId,
    group: MingleGroupId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| Ok(world.join_group(agent.read("agent")?, group.read("group")?)?))
    }
}

/// Makes an agent that is in no other group a member at once, wherever it is. Adding a member again
/// does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_add_member(
    world: *mut MingleWorld,
    agent: MingleAgentId,
    group: MingleGroupId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| Ok(world.add_member(agent.read("agent")?, group.read("group")?)?))
    }
}

/// Takes an agent out of its group at once, or off its way to one. It stays where it is until it
/// gets a goal. With no group, this does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_leave_group(
    world: *mut MingleWorld,
    agent: MingleAgentId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.leave_group(agent.read("agent")?)?)) }
}

/// Sends a group walking together through `waypoints`, often just one. It finds its own way round
/// walls between them, and forms its ring again on the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_move_group(
    world: *mut MingleWorld,
    group: MingleGroupId,
    waypoints: *const MingleVec3,
    count: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let waypoints = input::items("waypoints", waypoints, count, limits::WAYPOINTS)?;
            Ok(world.move_group(group.read("group")?, &waypoints)?)
        })
    }
}

/// Moves a group's centre at once, and ends any walk. Each member walks to its new slot alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_place_group(
    world: *mut MingleWorld,
    group: MingleGroupId,
    position: MingleVec3,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.place_group(group.read("group")?, position.into())?)) }
}

/// Changes a group's settings, with effect from the next tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_group_settings(
    world: *mut MingleWorld,
    group: MingleGroupId,
    settings: *const MingleGroupSettings,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let settings = input::definition("settings", settings)?.read()?;
            Ok(world.set_group_settings(group.read("group")?, &settings)?)
        })
    }
}
