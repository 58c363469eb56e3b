//! Storage by id.
//!
//! A thing has a slot, which is part of its id and never changes, and a place, which is where it
//! lies in memory. An [`Arena`] and its [`Column`]s agree on places, and so can be walked together.

mod arena;
mod column;
mod fetch;
mod seating;

pub(crate) use arena::{Arena, Entry, Held};
pub(crate) use column::Column;
pub(crate) use fetch::{fetch, fetch_range, fetch_start};
pub(crate) use seating::Seating;

/// Grows by 3%, where a vector would double: these are most of a world's memory.
fn make_room<T>(list: &mut Vec<T>, more: usize) {
    if list.capacity() - list.len() < more {
        list.reserve_exact(more.max(list.len() / 32).max(8));
    }
}

/// Sets the length of a list that has an entry for each agent.
pub(crate) fn resize<T: Default>(list: &mut Vec<T>, len: usize) {
    make_room(list, len.saturating_sub(list.len()));
    list.resize_with(len, T::default);
}

fn push<T>(list: &mut Vec<T>, item: T) {
    make_room(list, 1);
    list.push(item);
}
