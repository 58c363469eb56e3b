//! DetourCrowd at low quality, through detour.cpp.

use std::ffi::{c_int, c_void};

use mingle::glam::DVec3;

use super::{Crowd, NEIGHBOUR_RANGE, RADIUS, SPEED, TICK_SECONDS};
use crate::detour::Point;
use crate::detour::mesh::NavMesh;
use crate::meshes::generated;
use crate::meshes::poly_mesh::PolyMesh;
use crate::scenes::Layout;

/// Its proximity grid has four entries an agent, and 16-bit indices.
pub(crate) const MOST_AGENTS: usize = u16::MAX as usize / 4;

unsafe extern "C" {
    fn detour_create(
        mesh: *mut c_void,
        capacity: c_int,
        radius: f32,
        speed: f32,
        range: f32,
        has_corners: bool,
    ) -> *mut c_void;
    fn detour_destroy(crowd: *mut c_void);
    fn detour_add(crowd: *mut c_void, at: Point) -> bool;
    fn detour_send(crowd: *mut c_void, agent: c_int, to: Point) -> bool;
    fn detour_tick(crowd: *mut c_void, seconds: f32);
    fn detour_position(crowd: *mut c_void, agent: c_int) -> Point;
    fn detour_is_waiting(crowd: *mut c_void, agent: c_int) -> bool;
    safe fn detour_heap_bytes() -> usize;
}

pub(crate) struct Detour {
    crowd: *mut c_void,
    agents: usize,
    bytes: usize,
    /// The ticks between updates, and the ticks so far.
    period: u32,
    ticks: u32,
    _mesh: NavMesh,
}

impl Detour {
    pub(crate) fn new(Layout { walkers, ground, .. }: &Layout, period: u32) -> Self {
        let polygons = if ground.is_empty() {
            // One polygon is the cheapest mesh. Nobody comes near enough to its edge to avoid it.
            let reach = walkers.iter().map(|at| at.abs().max_element()).fold(0.0, f64::max);
            PolyMesh::new(&[generated::square(reach + 20.0)])
        } else {
            PolyMesh::new(ground)
        };
        let (before, agents) = (detour_heap_bytes(), walkers.len());
        let (mesh, has_corners) = (NavMesh::new(&polygons), !ground.is_empty());
        // SAFETY: the mesh is kept for as long as the crowd.
        let crowd = unsafe {
            detour_create(
                mesh.as_ptr(),
                agents as c_int,
                RADIUS,
                SPEED,
                NEIGHBOUR_RANGE,
                has_corners,
            )
        };
        assert!(!crowd.is_null(), "Detour could not make its crowd");
        for &at in walkers {
            // SAFETY: the crowd is alive.
            assert!(unsafe { detour_add(crowd, at.into()) }, "Detour refused an agent");
        }
        Self { crowd, agents, bytes: detour_heap_bytes() - before, period, ticks: 0, _mesh: mesh }
    }
}

impl Crowd for Detour {
    fn send(&mut self, agent: usize, goal: DVec3) {
        assert!(agent < self.agents);
        // SAFETY: the crowd is alive, and has this agent.
        let is_sent = unsafe { detour_send(self.crowd, agent as c_int, goal.into()) };
        assert!(is_sent, "Detour refused a goal");
    }

    fn tick(&mut self) {
        if self.ticks.is_multiple_of(self.period) {
            // SAFETY: the crowd is alive.
            unsafe { detour_tick(self.crowd, TICK_SECONDS * self.period as f32) }
        }
        self.ticks += 1;
    }

    fn positions(&self, positions: &mut Vec<DVec3>) {
        positions.extend((0..self.agents).map(|agent| {
            // SAFETY: the crowd is alive, and has this agent.
            DVec3::from(unsafe { detour_position(self.crowd, agent as c_int) })
        }));
    }

    fn own_bytes(&self, _: usize) -> usize {
        self.bytes
    }

    fn waiting_for_routes(&self) -> usize {
        // SAFETY: the crowd is alive, and has these agents.
        (0..self.agents as c_int).filter(|&it| unsafe { detour_is_waiting(self.crowd, it) }).count()
    }
}

impl Drop for Detour {
    fn drop(&mut self) {
        // SAFETY: it came from `detour_create`, and is not used again.
        unsafe { detour_destroy(self.crowd) }
    }
}
