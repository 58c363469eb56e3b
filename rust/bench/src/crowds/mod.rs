//! The libraries that are measured, behind one interface.

pub(crate) mod detour;
pub(crate) mod dodgy;
pub(crate) mod mingle;
pub(crate) mod mingle_rust;

use ::mingle::glam::DVec3;

/// Every body's radius, in metres.
pub(crate) const RADIUS: f32 = 0.25;
/// Everybody's preferred speed, in metres a second.
const SPEED: f32 = 1.3;
/// Ticks a second.
pub(crate) const TICK_RATE: u32 = 30;
pub(crate) const TICK_SECONDS: f32 = 1.0 / TICK_RATE as f32;
/// How far the other libraries look for neighbours, in metres.
const NEIGHBOUR_RANGE: f32 = 3.0;
/// The ticks between the decisions of another library that runs at 10 Hz.
pub(crate) const TEN_HERTZ: u32 = TICK_RATE / 10;

/// A library's agents, numbered in the order in which they were added.
pub(crate) trait Crowd {
    fn send(&mut self, agent: usize, goal: DVec3);

    /// All that a game pays for in a frame. Nothing else is timed.
    fn tick(&mut self);

    /// Has the next tick open the door or shut it, if the library has doors.
    fn move_door(&mut self) {}

    /// Appends where everybody was after the last tick.
    fn positions(&self, positions: &mut Vec<DVec3>);

    /// The library's memory, given how much Rust's heap grew to make and run this crowd.
    fn own_bytes(&self, heap_growth: usize) -> usize {
        heap_growth
    }

    /// How many agents have asked for a route, and have none yet.
    fn waiting_for_routes(&self) -> usize {
        0
    }

    /// A digest of the whole state, if the library gives one.
    fn state_hash(&self) -> Option<u64> {
        None
    }
}
