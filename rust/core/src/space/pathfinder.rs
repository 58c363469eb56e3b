//! Routes as people walk them: off unwalkable ground first, and wide round corners.

use glam::DVec3;

use super::routes::{Barrier, RouteRequest, Router};
use super::wall_cache::WallCache;
use super::walls::Walls;
use crate::math::{distance, shifted};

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
        let mut last = from;
        let mut can_walk = |from, to| self.cache.can_walk(walls, from, to, radius);
        for (&corner, &next) in corners.iter().zip(&self.corners[1..]) {
            let is_needless = distance(last, corner) < LEAST_LEG && can_walk(last, next);
            if !is_needless {
                let keeps_clear = |&wide: &DVec3| can_walk(last, wide) && can_walk(wide, next);
                last = widened(walls, corner, radius).filter(keeps_clear).unwrap_or(corner);
                waypoints.push(last);
            }
        }
        waypoints.push(end);
        (true, search.work + 2 * corners.len() as u32)
    }
}

/// The corner moved away from its wall, at most to the middle of a doorway.
fn widened(walls: &Walls, corner: DVec3, radius: f32) -> Option<DVec3> {
    let (toward, clearance) = walls.nearest(corner, radius + CORNER_ROOM)?.normalize_and_length();
    let wanted = radius + CORNER_ROOM;
    let across = clearance + walls.free_run(corner, -toward, 2.0 * wanted - clearance);
    Some(shifted(corner, toward * (clearance - across / 2.0))).filter(|_| across / 2.0 > clearance)
}
