//! Routes round walls for a disc of any radius.
//!
//! The walls are triangulated as they stand, not inflated, so one mesh serves every radius.
//! [`levels`] picks the walls for a height, [`arrangement`] cuts them and [`mesh`] triangulates
//! them. [`navmesh`] then answers a request in three steps:
//!
//! 1. [`nearest_free`] moves both ends clear of the walls; [`regions`] says whether they are joined.
//! 2. [`search`] finds a line from corner to corner, which [`funnel`] keeps taut.
//! 3. [`offset_path`] moves the line a radius away from each corner.

mod arrangement;
mod budget;
mod bvh;
mod funnel;
mod lattice;
mod levels;
mod mesh;
mod navmesh;
mod nearest_free;
mod offset_path;
mod regions;
mod search;
mod segment;
#[cfg(test)]
mod tests;

use glam::DVec3;

use budget::Work;
use levels::Levels;

/// Radii outside this range are clamped to it, metres.
const MIN_RADIUS: f64 = 0.05;
const MAX_RADIUS: f64 = 2.0;

/// No route starts or ends farther out along either axis, and walls are clamped to it, metres.
const WORLD_LIMIT: f64 = 1.0e6;

/// A thin barrier between two points. It concerns a body at height z when
/// min(from.z, to.z) - 2 < z < max(from.z, to.z) + 2.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Barrier {
    pub from: DVec3,
    pub to: DVec3,
}

/// A trip for a disc of `radius` metres, among the barriers that concern the height of `from`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RouteRequest {
    pub from: DVec3,
    pub to: DVec3,
    pub radius: f32,
    /// Ending this near `to` is enough, metres.
    pub within: f32,
}

/// How a request went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RouteSearch {
    pub found: bool,
    /// Deterministic estimate of the search's cost, about one unit per microsecond; mesh building
    /// is not counted.
    pub work: u32,
}

/// Finds routes. It holds only caches: no answer depends on an earlier request.
#[derive(Default)]
pub(crate) struct Router {
    levels: Option<Levels>,
}

impl Router {
    /// The walls changed.
    pub(crate) fn forget(&mut self) {
        self.levels = None;
    }

    /// `waypoints` is cleared, then gets the corners after `from`, at its height, ending with the
    /// point to stand at, at the height of `to`. It stays empty if there is no route.
    ///
    /// `barriers` is called only when something must be built.
    pub(crate) fn find(
        &mut self,
        barriers: &dyn Fn() -> Vec<Barrier>,
        request: &RouteRequest,
        waypoints: &mut Vec<DVec3>,
    ) -> RouteSearch {
        let work = Work::default();
        let corners = self
            .levels
            .get_or_insert_with(|| Levels::new(barriers()))
            .mesh_at(request.from.z)
            .route(request, &work)
            .unwrap_or_default();

        waypoints.clear();
        waypoints.extend(corners.iter().map(|corner| corner.extend(request.from.z)));
        if let Some(last) = waypoints.last_mut() {
            last.z = request.to.z;
        }
        RouteSearch { found: !waypoints.is_empty(), work: work.microseconds() }
    }
}
