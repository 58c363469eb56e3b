//! Storage by generational id.
//!
//! An item has a [`Slot`](crate::base::ids::Slot), which is part of its id and never changes, and an
//! index, which is its position in memory and changes when agents are sorted spatially. An
//! [`Arena`] and its [`Column`]s use the same indices, so a loop can walk them side by side. An arena
//! that is mostly vacant is compacted, and its free slots then have no index until they are used again.

mod arena;
mod column;
mod persist;
mod prefetch;
mod slot_map;
mod slot_set;
mod sparse_set;

pub(crate) use arena::{Arena, Entry, Occupied};
pub(crate) use column::{AnyColumn, Column};
pub(crate) use prefetch::{CACHE_LINE, prefetch, prefetch_range, prefetch_start};
pub(crate) use slot_map::SlotMap;
pub(crate) use slot_set::SlotRun;
pub(crate) use sparse_set::SparseSet;

/// Grows a list by 3%, where a vector would double, because these lists are most of a world's memory.
fn reserve<T>(list: &mut Vec<T>, more: usize) {
    if list.capacity() - list.len() < more {
        list.reserve_exact(more.max(list.len() / 32).max(8));
    }
}

/// Sets the length of a list that has an entry for each agent.
pub(crate) fn resize<T: Default>(list: &mut Vec<T>, len: usize) {
    reserve(list, len.saturating_sub(list.len()));
    list.resize_with(len, T::default);
    release_spare(list);
}

/// Gives back the memory of a long list that has lost most of its entries.
fn release_spare<T>(list: &mut Vec<T>) {
    if list.capacity() > 4 * list.len() + 1024 {
        list.shrink_to_fit();
    }
}

fn push<T>(list: &mut Vec<T>, item: T) {
    reserve(list, 1);
    list.push(item);
}
