//! Where there is room to put one more agent of a crowd.

use mingle::glam::{DVec2, DVec3};
use mingle::{WallKind, World};
use rstar::RTree;
use rstar::primitives::{GeomWithData, Line, Rectangle};
use rustc_hash::FxHashMap;

use crate::footing::{has_ground, on_ground};

/// The gap that is left round each body, in metres.
pub(super) const ELBOW_ROOM: f64 = 0.05;
/// Things this many metres apart in height are on different floors, unless ground has less headroom.
const STOREY: f64 = 2.0;
/// The side of a cell of the grid of bodies, in metres.
const CELL: f64 = 2.0;

pub(super) struct Floor<'a> {
    /// A world with the level as it is at the start.
    level: &'a World,
    storey: f64,
    /// Each piece of wall, with its height.
    walls: RTree<GeomWithData<Line<[f64; 2]>, f64>>,
    /// Each outline, under its bounds.
    unwalkable: RTree<GeomWithData<Rectangle<[f64; 2]>, &'a [DVec3]>>,
    /// Each body's position and radius, in every cell that it touches.
    bodies: FxHashMap<(i32, i32), Vec<(DVec3, f64)>>,
}

impl<'a> Floor<'a> {
    pub(super) fn new(level: &'a World) -> Self {
        let (mut pieces, mut unwalkable) = (Vec::new(), Vec::new());
        for wall in level.walls().filter(|wall| !wall.is_open) {
            let is_closed = wall.kind == WallKind::Unwalkable;
            unwalkable
                .extend(is_closed.then(|| GeomWithData::new(bounds(wall.points), wall.points)));
            let count = wall.points.len() - usize::from(!is_closed);
            pieces.extend(edges(wall.points).take(count).filter(|(from, to)| from != to));
        }
        let line = |(from, to): (DVec3, DVec3)| {
            GeomWithData::new(Line::new([from.x, from.y], [to.x, to.y]), from.z)
        };
        let walls = RTree::bulk_load(pieces.into_iter().map(line).collect());
        let unwalkable = RTree::bulk_load(unwalkable);
        // Floors can lie a little closer than their headroom, as they can in the core.
        let headrooms = level.grounds().map(|(_, ground)| 0.9 * f64::from(ground.headroom));
        let storey = headrooms.fold(STOREY, f64::min);
        Self { level, storey, walls, unwalkable, bodies: FxHashMap::default() }
    }

    /// Where a body can stand at or near a spot: on the ground that leads straight there from the
    /// `middle` of its place, or else on ground at the spot's height.
    pub(super) fn footing(&self, spot: DVec3, middle: DVec3, radius: f32) -> Option<DVec3> {
        if !has_ground(self.level) {
            return Some(spot);
        }
        let stand = |at| self.level.nearest_standing_point(at, radius).ok().flatten();
        let ray = self.level.cast_ray(middle, spot).ok().flatten().filter(|end| !end.is_blocked);
        stand(ray.map_or(spot, |end| end.position))
    }

    pub(super) fn occupy(&mut self, at: DVec3, radius: f32) {
        let at = on_ground(self.level, at).unwrap_or(at);
        for cell in cells(at, radius.into()) {
            self.bodies.entry(cell).or_default().push((at, radius.into()));
        }
    }

    pub(super) fn has_room(&self, at: DVec3, radius: f32) -> bool {
        let reach = f64::from(radius) + ELBOW_ROOM;
        let is_level = |height: f64| (height - at.z).abs() < self.storey;
        let mut bodies = cells(at, reach).filter_map(|cell| self.bodies.get(&cell)).flatten();
        let mut walls = self.walls.locate_within_distance([at.x, at.y], reach * reach);
        let is_touching = |&(other, width): &(DVec3, f64)| {
            is_level(other.z) && (other - at).truncate().length() < reach + width
        };
        let is_around = |outline: &[DVec3]| is_level(outline[0].z) && encloses(outline, at);
        !bodies.any(is_touching)
            && !walls.any(|wall| is_level(wall.data))
            && !self.unwalkable.locate_all_at_point([at.x, at.y]).any(|patch| is_around(patch.data))
    }
}

fn cells(centre: DVec3, reach: f64) -> impl Iterator<Item = (i32, i32)> {
    let cell = |by: f64| ((centre.truncate() + DVec2::splat(by)) / CELL).floor().to_array();
    let ([left, bottom], [right, top]) = (cell(-reach), cell(reach));
    (left as i32..=right as i32)
        .flat_map(move |x| (bottom as i32..=top as i32).map(move |y| (x, y)))
}

fn bounds(outline: &[DVec3]) -> Rectangle<[f64; 2]> {
    let corner = |pick: fn(DVec3, DVec3) -> DVec3| outline.iter().copied().fold(outline[0], pick);
    Rectangle::from_corners(
        corner(DVec3::min).truncate().into(),
        corner(DVec3::max).truncate().into(),
    )
}

/// The sides of a closed outline.
fn edges(outline: &[DVec3]) -> impl Iterator<Item = (DVec3, DVec3)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

fn encloses(outline: &[DVec3], point: DVec3) -> bool {
    let crosses = |&(from, to): &(DVec3, DVec3)| {
        let is_left = (to - from).truncate().perp_dot((point - from).truncate()) > 0.0;
        (from.y > point.y) != (to.y > point.y) && is_left == (to.y > from.y)
    };
    edges(outline).filter(crosses).count() % 2 == 1
}
