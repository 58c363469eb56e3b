//! Where there is room to put one more agent of a crowd.

use mingle::WallKind;
use mingle::glam::{DVec2, DVec3};
use rstar::RTree;
use rstar::primitives::{GeomWithData, Line};
use rustc_hash::FxHashMap;

use super::WallPlan;

/// The gap that is left round each body, in metres.
const ELBOW_ROOM: f64 = 0.05;
/// Things this many metres apart in height are on different floors.
const STOREY: f64 = 2.0;
/// The side of a cell of the grid of bodies, in metres.
const CELL: f64 = 2.0;

pub(super) struct Floor<'a> {
    /// Each piece of wall, with its height.
    walls: RTree<GeomWithData<Line<[f64; 2]>, f64>>,
    unwalkable: Vec<&'a [DVec3]>,
    /// Each body's position and radius, in every cell that it touches.
    bodies: FxHashMap<(i32, i32), Vec<(DVec3, f64)>>,
}

impl<'a> Floor<'a> {
    pub(super) fn new(walls: &'a [WallPlan]) -> Self {
        let (mut pieces, mut unwalkable) = (Vec::new(), Vec::new());
        for wall in walls.iter().filter(|wall| wall.standing) {
            let is_closed = wall.kind == WallKind::Unwalkable;
            unwalkable.extend(is_closed.then_some(wall.points.as_slice()));
            let count = wall.points.len() - usize::from(!is_closed);
            pieces.extend(edges(&wall.points).take(count).filter(|(from, to)| from != to));
        }
        let line = |(from, to): (DVec3, DVec3)| {
            GeomWithData::new(Line::new([from.x, from.y], [to.x, to.y]), from.z)
        };
        let walls = RTree::bulk_load(pieces.into_iter().map(line).collect());
        Self { walls, unwalkable, bodies: FxHashMap::default() }
    }

    pub(super) fn occupy(&mut self, at: DVec3, radius: f32) {
        for cell in cells(at, radius.into()) {
            self.bodies.entry(cell).or_default().push((at, radius.into()));
        }
    }

    pub(super) fn has_room(&self, at: DVec3, radius: f32) -> bool {
        let reach = f64::from(radius) + ELBOW_ROOM;
        let is_level = |height: f64| (height - at.z).abs() < STOREY;
        let mut bodies = cells(at, reach).filter_map(|cell| self.bodies.get(&cell)).flatten();
        let mut walls = self.walls.locate_within_distance([at.x, at.y], reach * reach);
        let is_touching = |&(other, width): &(DVec3, f64)| {
            is_level(other.z) && (other - at).truncate().length() < reach + width
        };
        let is_around = |outline: &&[DVec3]| is_level(outline[0].z) && encloses(outline, at);
        !bodies.any(is_touching)
            && !walls.any(|wall| is_level(wall.data))
            && !self.unwalkable.iter().any(is_around)
    }
}

fn cells(centre: DVec3, reach: f64) -> impl Iterator<Item = (i32, i32)> {
    let cell = |by: f64| ((centre.truncate() + DVec2::splat(by)) / CELL).floor().to_array();
    let ([left, bottom], [right, top]) = (cell(-reach), cell(reach));
    (left as i32..=right as i32)
        .flat_map(move |x| (bottom as i32..=top as i32).map(move |y| (x, y)))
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
