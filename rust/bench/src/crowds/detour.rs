//! DetourCrowd at low quality, through detour.cpp.

use std::ffi::{c_int, c_void};

use dodgy_2d::Vec2;

use super::{Crowd, NEIGHBOUR_RANGE, RADIUS, SPEED, TICK_SECONDS};

/// Its proximity grid has four entries an agent, and 16-bit indices.
pub(crate) const MOST_AGENTS: usize = u16::MAX as usize / 4;

#[repr(C)]
struct Point(f32, f32);

unsafe extern "C" {
    safe fn detour_create(
        capacity: c_int,
        half_side: f32,
        radius: f32,
        speed: f32,
        range: f32,
    ) -> *mut c_void;
    fn detour_destroy(square: *mut c_void);
    fn detour_add(square: *mut c_void, at: Point) -> bool;
    fn detour_send(square: *mut c_void, agent: c_int, to: Point) -> bool;
    fn detour_tick(square: *mut c_void, seconds: f32);
    fn detour_position(square: *mut c_void, agent: c_int) -> Point;
    safe fn detour_heap_bytes() -> usize;
}

pub(crate) struct Detour {
    square: *mut c_void,
    agents: usize,
    bytes: usize,
}

impl Detour {
    pub(crate) fn new(starts: &[Vec2]) -> Self {
        // Nobody comes near enough to the mesh's edge to pay for avoiding it.
        let half_side = starts.iter().map(|at| at.abs().max_element()).fold(0.0, f32::max) + 20.0;
        let before = detour_heap_bytes();
        let square =
            detour_create(starts.len() as c_int, half_side, RADIUS, SPEED, NEIGHBOUR_RANGE);
        assert!(!square.is_null(), "Detour could not make its mesh or its crowd");
        for at in starts {
            // SAFETY: the square is alive.
            assert!(unsafe { detour_add(square, Point(at.x, at.y)) }, "Detour refused an agent");
        }
        Self { square, agents: starts.len(), bytes: detour_heap_bytes() - before }
    }
}

impl Crowd for Detour {
    fn send(&mut self, agent: usize, goal: Vec2) {
        assert!(agent < self.agents);
        // SAFETY: the square is alive, and has this agent.
        let is_sent = unsafe { detour_send(self.square, agent as c_int, Point(goal.x, goal.y)) };
        assert!(is_sent, "Detour refused a goal");
    }

    fn tick(&mut self) {
        // SAFETY: the square is alive.
        unsafe { detour_tick(self.square, TICK_SECONDS) }
    }

    fn positions(&self, positions: &mut Vec<Vec2>) {
        positions.extend((0..self.agents).map(|agent| {
            // SAFETY: the square is alive, and has this agent.
            let Point(x, y) = unsafe { detour_position(self.square, agent as c_int) };
            Vec2::new(x, y)
        }));
    }

    fn own_bytes(&self, _: usize) -> usize {
        self.bytes
    }
}

impl Drop for Detour {
    fn drop(&mut self) {
        // SAFETY: it came from `detour_create`, and is not used again.
        unsafe { detour_destroy(self.square) }
    }
}
