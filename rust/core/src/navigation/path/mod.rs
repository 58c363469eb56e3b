//! Turns the lines that a search found into waypoints.
//!
//! A line may bend where only cells meet, so `straighten` first pulls it taut round the corners of
//! real obstacles, which `pegs` finds. `band` then moves it clear of each by the body's radius.

mod band;
mod pegs;
mod straighten;

use glam::DVec3;

use super::free_spot::{MARGIN, nearest_free};
use super::request::{LinkStep, Path, RouteRequest};
use super::search::{Found, Leg, OFF_THE_EDGE};
use crate::space::{FaceId, Level};
use band::Band;

pub(super) fn shape(level: &Level, request: &RouteRequest, found: Found) -> Path {
    let Found { way_off, legs, dead_end } = found;
    let mut path = Path { points: Vec::from_iter(way_off), links: Vec::new(), dead_end };
    let mut here = way_off.unwrap_or(request.from);
    let mut may_stand_still = true;
    for Leg { mut line, link } in legs {
        straighten::straighten(level, &mut line);
        let first = path.points.len();
        Band::new(level, &line, request.radius).append_to(level, &mut path.points);
        // A body that only touches a wall needs no waypoint to get clear of it.
        if may_stand_still && is_within(path.points[first], here, 2.0 * MARGIN) {
            path.points.remove(first);
        }
        if !level.zones().is_empty() {
            keep_clear(level, &mut path.points[first..], request.radius);
        }
        here = path.points[path.points.len() - 1];
        path.links.extend(link.map(|way| LinkStep { entry: path.points.len() as u32 - 1, way }));
        may_stand_still = link.is_none();
    }
    if let Some(end) =
        path.points.last_mut().filter(|it| is_within(**it, request.to, 3.0 * OFF_THE_EDGE))
    {
        *end = request.to.with_z(end.z);
    }
    path
}

fn is_within(first: DVec3, second: DVec3, metres: f64) -> bool {
    first.truncate().distance(second.truncate()) <= metres
}

/// The edge of a zone can run close by a wall, and the band knows only the ends of walls.
fn keep_clear(level: &Level, points: &mut [DVec3], radius: f32) {
    for point in points {
        let foothold = level.foothold(*point, FaceId::NONE);
        if let Some(free) = foothold.and_then(|at| nearest_free(level, at, radius, |_| true)) {
            *point = free.position;
        }
    }
}
