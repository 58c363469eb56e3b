//! A host of the C ABI that holds every call to the ABI's promises.

use std::ffi::CStr;
use std::fmt::Debug;
use std::ptr::null_mut;

use mingle_ffi::*;

use crate::Tally;
use crate::draw::{Draw, trace};

/// Makes a call on the host's world, whose pointer goes first. It says whether the call succeeded.
macro_rules! call {
    ($host:ident, $function:ident($($argument:expr),*)) => {{
        let (world, before) = ($host.world(), $host.fingerprint());
        // SAFETY: the world is alive, and every pointer is null or to as many live values as stated.
        let status = unsafe { $function(world, $($argument),*) };
        $host.judge(stringify!($function), status, before)
    }};
}

/// Makes a call that takes no world. It says whether the call succeeded.
macro_rules! ask {
    ($function:ident($($argument:expr),*)) => {
        // SAFETY: every pointer is to as many live values as stated.
        $crate::host::succeeded(stringify!($function), unsafe { $function($($argument),*) })
    };
}

/// Calls a function that ends in `items, item_size, capacity, count`, and gives the items.
macro_rules! list {
    ($host:ident, $function:ident($($argument:expr),*), $capacity:expr) => {{
        let (mut items, mut count) = (vec![Default::default(); $capacity], 0);
        let size = size_of_val(&items[0]);
        let is_listed = $crate::host::call!(
            $host, $function($($argument,)* items.as_mut_ptr(), size, items.len(), &mut count)
        );
        items.truncate(if is_listed { count } else { 0 });
        $crate::host::finite(items)
    }};
}

pub(crate) use {ask, call, list};

/// Checks every float in an output, including those that later releases add.
pub(crate) fn finite<T: Debug>(output: T) -> T {
    let text = format!("{output:?}");
    assert!(!text.contains("NaN") && !text.contains("inf"), "an output is not finite: {text}");
    output
}

/// What a `mingle_check_` function refuses, the call that it stands for must refuse too.
pub(crate) fn implies(is_done: bool, is_sound: bool) -> bool {
    assert!(is_sound || !is_done, "a call took what its check refuses");
    is_done
}

/// Every id of one kind that the host has seen, in order, whether or not it is still in use.
#[derive(Default)]
pub(crate) struct Ids(Vec<u64>);

impl Ids {
    pub(crate) fn note(&mut self, id: u64) {
        if let (1.., Err(place)) = (id, self.0.binary_search(&id)) {
            self.0.insert(place, id);
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn draw(&self, draw: &mut Draw<'_>) -> u64 {
        if self.0.is_empty() || draw.one_in(64) {
            draw.pick(&[0, 1, 1 << 32, (1 << 32) + 1, u64::MAX])
        } else {
            draw.pick(&self.0)
        }
    }
}

pub(crate) struct Host {
    world: *mut MingleWorld,
    pub(crate) agents: Ids,
    pub(crate) users: Ids,
    pub(crate) groups: Ids,
    pub(crate) walls: Ids,
    pub(crate) grounds: Ids,
    pub(crate) links: Ids,
    pub(crate) zones: Ids,
    pub(crate) places: Ids,
    pub(crate) routines: Ids,
    pub(crate) sources: Ids,
    pub(crate) tally: Tally,
}

impl Host {
    pub(crate) fn new(def: &MingleWorldDef) -> Option<Self> {
        let mut world = null_mut();
        // SAFETY: each pointer is to a live value.
        let status = unsafe { mingle_create_world(MINGLE_ABI_VERSION, def, &mut world) };
        let [agents, users, groups, walls, grounds, links, zones, places, routines, sources] =
            Default::default();
        succeeded("mingle_create_world", status).then(|| Self {
            world,
            agents,
            users,
            groups,
            walls,
            grounds,
            links,
            zones,
            places,
            routines,
            sources,
            tally: Tally::default(),
        })
    }

    pub(crate) fn world(&self) -> *mut MingleWorld {
        self.world
    }

    /// The state's hash, and the count of unread events, which the hash leaves out.
    pub(crate) fn fingerprint(&self) -> (u64, usize) {
        let (mut hash, mut state) = (0, MingleWorldState::default());
        // SAFETY: the world is alive, and each pointer is to a live value.
        let statuses = unsafe {
            [
                mingle_get_state_hash(self.world, &mut hash),
                mingle_get_world_state(self.world, &mut state, size_of_val(&state)),
            ]
        };
        assert_eq!(statuses, [MingleStatus::OK; 2], "{}", last_error());
        (hash, state.unread_event_count)
    }

    pub(crate) fn judge(
        &mut self,
        function: &str,
        status: MingleStatus,
        before: (u64, usize),
    ) -> bool {
        let outcome = if status == MingleStatus::OK { "done".into() } else { last_error() };
        trace(format_args!("{function}: {outcome}"));
        let is_done = succeeded(function, status);
        assert!(
            is_done || self.fingerprint() == before,
            "{function} failed, yet changed the world"
        );
        self.tally.add(Tally::of(is_done));
        is_done
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        // SAFETY: it came from `mingle_create_world`, and is not used again.
        let status = unsafe { mingle_destroy_world(self.world) };
        assert_eq!(status, MingleStatus::OK);
    }
}

pub(crate) fn succeeded(function: &str, status: MingleStatus) -> bool {
    let is_fault =
        [MingleStatus::PANIC, MingleStatus::POISONED, MingleStatus::BUSY].contains(&status);
    assert!(!is_fault, "{function}: {}", last_error());
    if status != MingleStatus::OK {
        let reason = last_error();
        assert!(!reason.is_empty() && reason != mark_last_error(), "{function} gave no reason");
    }
    status == MingleStatus::OK
}

/// Leaves a message that no drawn call gives, and returns it. A message lasts until the next one,
/// so a failure without a reason would otherwise pass on that of an earlier failure.
fn mark_last_error() -> String {
    // SAFETY: a null world is refused.
    assert_eq!(unsafe { mingle_tick(null_mut()) }, MingleStatus::NULL_POINTER);
    last_error()
}

pub(crate) fn last_error() -> String {
    // SAFETY: the message is valid until this thread's next call.
    let message = unsafe { CStr::from_ptr(mingle_last_error()) };
    message.to_str().expect("messages are UTF-8").into()
}
