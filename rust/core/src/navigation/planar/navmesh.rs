//! The walls at one height, and the steps of finding a route among them.

use glam::DVec2;

use super::arrangement::Arrangement;
use super::budget::Work;
use super::bvh::SegmentIndex;
use super::mesh::Mesh;
use super::nearest_free::FreeSpace;
use super::offset_path::OffsetPath;
use super::regions::Regions;
use super::search::{self, Place};
use super::segment::Segment;
use super::{MAX_RADIUS, MIN_RADIUS, RouteRequest, WORLD_LIMIT, lattice};

/// The farthest that the lattice moves a wall, rounded up, metres.
const SNAP_ERROR: f64 = 0.000_75;

/// Routes are planned for a body this much larger, so that snapping cannot make them too tight,
/// metres.
const MARGIN: f64 = 0.002;

/// A gap must be this much wider than the body, which leaves room for corners, metres.
const SPARE_WIDTH: f64 = 0.015;

/// How far a corner may stand outside its arc, metres. The first gives few waypoints, and the
/// second fits every gap.
const BULGES: [f64; 2] = [0.05, 0.005];

/// How many radii an end of a route may move to get clear of the walls. It is enough for the tip
/// of a 15° wedge.
const ESCAPE_RADII: f64 = 8.0;

pub(super) struct NavMesh {
    /// All geometry is relative to this, so that it is the same wherever the scene lies.
    origin: DVec2,
    walls: SegmentIndex,
    mesh: Mesh,
    regions: Regions,
}

impl NavMesh {
    pub(super) fn new(walls: impl Iterator<Item = Segment>) -> Self {
        let limit = DVec2::splat(WORLD_LIMIT);
        let ends: Vec<_> = walls
            .map(|wall| wall.ends().map(|end| lattice::snap(end.clamp(-limit, limit))))
            .collect();
        let origin = ends.as_flattened().iter().copied().reduce(DVec2::min).unwrap_or_default();
        let walls = ends.iter().map(|&[from, to]| Segment::new(from - origin, to - origin));
        let walls = SegmentIndex::new(walls.collect());
        let mesh = Mesh::new(&Arrangement::new(&walls));
        let regions = Regions::new(&mesh);
        Self { origin, walls, mesh, regions }
    }

    /// The corners after `request.from`, ending with the point to stand at.
    pub(super) fn route(&self, request: &RouteRequest, work: &Work) -> Option<Vec<DVec2>> {
        let ends = [request.from.truncate(), request.to.truncate()];
        if !ends.iter().all(|end| end.abs().cmple(DVec2::splat(WORLD_LIMIT)).all()) {
            return None;
        }
        let [from, to] = ends.map(|end| end - self.origin);
        let radius = f64::from(request.radius).clamp(MIN_RADIUS, MAX_RADIUS);
        let query = Query { navmesh: self, radius, work };

        let start = query.start_near(from)?;
        let goal = query.goal_near(to, f64::from(request.within), start)?;
        let mut points = query.walk(start, goal)?;

        // A body that only touches a wall needs no waypoint to get clear of it.
        if start.point.distance(from) <= MARGIN + SNAP_ERROR {
            points.remove(0);
        }
        points.dedup();
        let to_world = |point| if point == to { ends[1] } else { point + self.origin };
        Some(points.into_iter().map(to_world).collect())
    }
}

/// One body on a floor.
struct Query<'a> {
    navmesh: &'a NavMesh,
    radius: f64,
    work: &'a Work,
}

impl Query<'_> {
    fn start_near(&self, from: DVec2) -> Option<Place> {
        self.locate(self.room().nearest_on_own_side(from, ESCAPE_RADII * self.radius)?)
    }

    fn goal_near(&self, to: DVec2, within: f64, start: Place) -> Option<Place> {
        let region = |place: Place| self.navmesh.regions.of(place.triangle, self.width());
        let reachable = |point| self.locate(point).filter(|&place| region(place) == region(start));

        let room = self.room();
        let own_side = room.nearest_on_own_side(to, ESCAPE_RADII * self.radius);
        own_side.and_then(reachable).or_else(|| {
            // A point on a wall belongs to both sides, so a place as near on the other will do.
            let as_near = own_side.map_or(0.0, |spot| spot.distance(to) + 2.0 * SNAP_ERROR);
            let spot = room.nearest(to, within.max(as_near), |spot| reachable(spot).is_some())?;
            self.locate(spot)
        })
    }

    /// The whole route, with both ends. Every leg has been checked against the walls.
    fn walk(&self, start: Place, goal: Place) -> Option<Vec<DVec2>> {
        let trip = Segment::new(start.point, goal.point);
        if self.can_follow(&trip.ends()) {
            return Some(trip.ends().to_vec());
        }
        let NavMesh { mesh, walls, .. } = self.navmesh;
        let line = search::find_line(mesh, start, goal, self.width(), self.work)?;
        let band = OffsetPath::new(&line, walls, self.radius + MARGIN, self.work);
        BULGES.into_iter().map(|bulge| band.polyline(bulge)).find(|points| self.can_follow(points))
    }

    fn can_follow(&self, points: &[DVec2]) -> bool {
        let mut legs = points.windows(2).map(|leg| Segment::new(leg[0], leg[1]));
        legs.all(|leg| self.navmesh.walls.is_clear(leg, self.radius + SNAP_ERROR, self.work))
    }

    fn locate(&self, point: DVec2) -> Option<Place> {
        Some(Place { point, triangle: self.navmesh.mesh.locate(point, self.work)? })
    }

    fn room(&self) -> FreeSpace<'_> {
        FreeSpace { walls: &self.navmesh.walls, radius: self.radius + MARGIN, work: self.work }
    }

    /// The narrowest opening that the body goes through, metres.
    fn width(&self) -> f64 {
        2.0 * self.radius + SPARE_WIDTH
    }
}
