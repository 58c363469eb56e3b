//! Reading the queue of events.

use mingle::World;

use crate::boundary::{List, MingleWorld, Texts, change_with_scratch};
use crate::event::MingleEvent;
use crate::status::{MingleStatus, Result};

/// Copies as many of the oldest events as fit, and returns how many that was.
fn copy_oldest(world: &World, list: List<MingleEvent>, texts: &mut Texts) -> Result<usize> {
    let oldest = world.events().take(list.capacity());
    let length = oldest.len();
    list.fill_lending(oldest, texts, MingleEvent::lent).map(|()| length)
}

/// Takes up to `capacity` events, oldest first, and sets `count` to how many. The rest stay unread,
/// so call it until `count` is 0. The host may change the world while it goes through them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_take_events(
    world: *mut MingleWorld,
    events: *mut MingleEvent,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change_with_scratch(world, |world, scratch| {
            let list = List::sized(events, item_size, capacity, count)?;
            let taken = copy_oldest(world, list, &mut scratch.event_texts)?;
            world.drain_events().take(taken).for_each(drop);
            Ok(())
        })
    }
}

/// Like `mingle_take_events`, but the events stay unread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_peek_events(
    world: *mut MingleWorld,
    events: *mut MingleEvent,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change_with_scratch(world, |world, scratch| {
            let list = List::sized(events, item_size, capacity, count)?;
            copy_oldest(world, list, &mut scratch.event_texts).map(drop)
        })
    }
}
