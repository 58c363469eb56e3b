//! Routes as people walk them: off unwalkable ground first, and wide round corners.

use glam::DVec3;

use super::planar::{Barrier, RouteRequest, Router};
use crate::base::math::{Bounded, distance, shifted};
use crate::base::simd::with_simd;
use crate::space::NearWalls;
use crate::space::WallCache;
use crate::space::Walls;
use crate::space::crossing;

/// The room left at a corner, beyond the body, where there is that much, in metres.
const CORNER_ROOM: f32 = 0.07;
/// A corner nearer than this to the one before is dropped if the way stays clear, in metres.
const LEAST_LEG: f32 = 0.4;

/// Holds only caches: no answer depends on an earlier question.
#[derive(Default)]
pub(crate) struct Pathfinder {
    pub cache: WallCache,
    router: Router,
    walls_version: u32,
    corners: Vec<DVec3>,
    near: NearWalls,
}

impl Pathfinder {
    /// Adds to `waypoints` the way `from` one point `to` another, or to `within` that many metres
    /// of it. Returns whether there is one, and about how many microseconds the search cost.
    pub(crate) fn extend(
        &mut self,
        walls: &Walls,
        (from, to): (DVec3, DVec3),
        radius: f32,
        within: f32,
        waypoints: &mut Vec<DVec3>,
    ) -> (bool, u32) {
        if self.walls_version != walls.version() {
            self.router.forget();
            self.walls_version = walls.version();
        }
        let way_off = walls.way_off_unwalkable(from, radius);
        let from = way_off.unwrap_or(from);
        let barriers = || walls.segments().map(|it| Barrier { from: it.from, to: it.to }).collect();
        let request = RouteRequest { from, to, radius, within };
        let search = self.router.find(&barriers, &request, &mut self.corners);
        let Some((&end, corners)) = self.corners.split_last().filter(|_| search.found) else {
            return (false, search.work);
        };

        waypoints.extend(way_off);
        let (cache, near) = (&mut self.cache, &mut self.near);
        let (mut last, wanted) = (from, radius + CORNER_ROOM);
        for (&corner, &next) in corners.iter().zip(&self.corners[1..]) {
            if distance(last, corner) < LEAST_LEG && cache.can_walk(walls, last, next, radius) {
                continue;
            }
            with_simd!(cache.level, simd => cache.around(simd, walls, (corner, 2.0 * wanted), 0.0, near));
            let keeps_clear = |&wide: &DVec3| {
                cache.can_walk(walls, last, wide, radius)
                    && cache.can_walk(walls, wide, next, radius)
            };
            last = widened(corner, near, wanted).filter(keeps_clear).unwrap_or(corner);
            waypoints.push(last);
        }
        waypoints.push(end);
        (true, search.work + corners.len() as u32 / 2)
    }
}

/// The corner moved away from its wall, at most to the middle of a doorway. `near` are those
/// within twice the `wanted` clearance of it.
fn widened(corner: DVec3, near: &NearWalls, wanted: f32) -> Option<DVec3> {
    let ways = (0..near.len()).map(|index| near.way(index));
    let nearest = ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?;
    let (toward, clearance) = nearest.normalize_and_length();
    let run = 2.0 * wanted - clearance;
    let crossings = (0..near.len()).filter_map(|index| crossing(near.ends(index), -toward * run));
    let across = clearance + run * crossings.fold(1.0, Bounded::at_most);
    (across / 2.0 > clearance && clearance < wanted)
        .then(|| shifted(corner, toward * (clearance - across / 2.0)))
}
