//! Saving and restoring a whole world.

use crate::boundary::{List, MingleWorld, Out, change, input, inspect};
use crate::status::MingleStatus;

/// Writes the whole world as a list of bytes, unread events included. Threads are not saved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_save(
    world: *const MingleWorld,
    bytes: *mut u8,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let list = List::new(bytes, capacity, count)?;
            let snapshot = world.save();
            list.fill(snapshot.len(), snapshot)
        })
    }
}

/// Replaces the whole world with one from `mingle_save`, of this release or an earlier one. Ids
/// keep their meaning. In the release that saved it, the run goes on exactly as the saved one would
/// have. In a later one, it goes on from the same poses, orders and unread events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_restore(
    world: *mut MingleWorld,
    bytes: *const u8,
    count: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.restore(input::bytes("bytes", bytes, count)?)?)) }
}

/// Gives a digest of the whole state, except unread events. Two runs that agree on it have the
/// same bits. It is for comparing runs of one release, and costs as much as saving.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_state_hash(
    world: *const MingleWorld,
    hash: *mut u64,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { inspect(world, |world| Out::new("hash", hash)?.set(world.state_hash())) }
}
