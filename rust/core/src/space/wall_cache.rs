//! Answers the commonest questions about walls from short lists, and the rest from their tree.

use fearless_simd::Level;
use fearless_simd::prelude::*;
use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::edge_row::EdgeRow;
use super::segment::Edge;
use super::tiles::{MARGIN, Tiles};
use super::walls::Walls;
use crate::lanes::{VectorRow, Vectors, set_lanes, splat, with_simd};
use crate::math::{Bounded, offset, shifted};

/// A way that is clear for this many tiles, and goes on, is left to the tree.
const MOST_STAGES: u32 = 6;
/// So is any way of several tiles among this few walls, for which lists are not worth their memory.
const FEW_SEGMENTS: usize = 64;

/// How well one point can be seen from another.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum View {
    #[default]
    Clear,
    /// A small move might hide it.
    Narrow,
    Blocked,
}

/// Each worker has its own.
#[derive(Debug, Clone)]
pub(crate) struct WallCache {
    pub level: Level,
    tiles: Tiles,
    /// Memory for answers from the tree.
    edges: Vec<Edge>,
}

impl Default for WallCache {
    fn default() -> Self {
        Self { level: Level::baseline(), tiles: Tiles::default(), edges: Vec::new() }
    }
}

impl WallCache {
    /// See [`Walls::around`]. Returns a distance within which there is no wall.
    #[inline(always)]
    pub(crate) fn around<S: Simd>(
        &mut self,
        simd: S,
        walls: &Walls,
        circle: (DVec3, f32),
        edges: &mut Vec<Edge>,
    ) -> f32 {
        edges.clear();
        if walls.is_empty() {
            0.0
        } else {
            self.for_each_near(simd, walls, circle, |edge, _| edges.push(edge))
        }
    }

    /// The same, but visits each edge with the way to its nearest point.
    #[inline(always)]
    pub(crate) fn for_each_near<S: Simd>(
        &mut self,
        simd: S,
        walls: &Walls,
        (point, reach): (DVec3, f32),
        mut visit: impl FnMut(Edge, Vec2),
    ) -> f32 {
        let Some((here, rows)) = rows_along(&mut self.tiles, walls, point, Vec2::ZERO, reach)
        else {
            walls.around(point, reach, &mut self.edges);
            self.edges.iter().for_each(|&edge| visit(edge, edge.nearest()));
            return self.edges.iter().fold(reach, |least, it| it.nearest().length().at_most(least));
        };
        let mut least = splat(simd, MARGIN * MARGIN);
        for row in rows {
            let edges = row.seen_from(simd, here, point.z as f32);
            let ways = edges.nearest();
            let squared = edges.is_on_floor.select(ways.dot(ways), splat(simd, f32::MAX));
            least = least.min(squared);
            let ways = VectorRow::of(ways);
            for lane in set_lanes(squared.simd_lt(reach * reach).to_bitmask()) {
                visit(row.edge_seen_from(lane, here), ways.get(lane));
            }
        }
        least.reduce_min().sqrt()
    }

    /// See [`Walls::can_walk`].
    pub(crate) fn can_walk(&mut self, walls: &Walls, from: DVec3, to: DVec3, radius: f32) -> bool {
        walls.is_empty()
            || with_simd!(self.level, simd => self.walk(simd, walls, (from, offset(from, to)), radius))
                .unwrap_or_else(|| walls.can_walk(from, to, radius))
    }

    /// Takes the way in stages that one list covers. It gives `None` if lists cannot tell.
    #[inline(always)]
    fn walk<S: Simd>(
        &mut self,
        simd: S,
        walls: &Walls,
        (from, way): (DVec3, Vec2),
        radius: f32,
    ) -> Option<bool> {
        let longest = 1.99 * (MARGIN - radius).at_least(1.0);
        let stages = (way.abs().max_element() / longest) as u32 + 1;
        // A later stage could not tell which wall the body touches already, and may leave.

        if stages > 1
            && (walls.segment_count() < FEW_SEGMENTS
                || self.for_each_near(simd, walls, (from, radius), |_, _| ()) < radius)
        {
            return None;
        }
        let (stage, whole) = (way / stages as f32, Vectors::splat(simd, way));
        for passed in 0..stages.min(MOST_STAGES) {
            let passed = stage * passed as f32;
            let (here, rows) =
                rows_along(&mut self.tiles, walls, shifted(from, passed), stage, radius)?;
            for row in rows {
                if row.seen_from(simd, here - passed, from.z as f32).obstruct(whole, radius) != 0 {
                    return Some(false);
                }
            }
        }
        (stages <= MOST_STAGES).then_some(true)
    }

    /// Like [`Walls::can_see`], and says too whether the view is known to stay clear while its ends
    /// move by `margin` metres. They do not pass through walls, so only a corner can come between.
    #[inline]
    pub(crate) fn view(&mut self, walls: &Walls, from: DVec3, to: DVec3, margin: f32) -> View {
        if walls.is_empty() {
            return View::Clear;
        }
        let way = offset(from, to);
        let Some((here, rows)) = rows_along(&mut self.tiles, walls, from, way, margin) else {
            return if walls.can_see(from, to) { View::Narrow } else { View::Blocked };
        };
        with_simd!(self.level, simd => {
            let (way, mut view) = (Vectors::splat(simd, way), View::Clear);
            for row in rows {
                let (edges, solid) = (row.seen_from(simd, here, from.z as f32), row.solid());
                if edges.cross(way) & solid != 0 {
                    return View::Blocked;
                } else if edges.end_near(way, splat(simd, margin)) & solid != 0 {
                    view = View::Narrow;
                }
            }
            view
        })
    }
}

/// The list of all walls within `margin` of the line from a point along `way`, if one list covers
/// that, and the point in the list's coordinates.
#[inline(always)]
fn rows_along<'a>(
    tiles: &'a mut Tiles,
    walls: &Walls,
    from: DVec3,
    way: Vec2,
    margin: f32,
) -> Option<(Vec2, &'a [EdgeRow])> {
    if way.abs().max_element() / 2.0 + margin > MARGIN {
        return None;
    }
    let (centre, rows) = tiles.about(walls, shifted(from, way / 2.0).truncate())?;
    Some(((from.truncate() - centre).as_vec2(), rows))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Dice, Purpose};
    use crate::space::WallKind;

    #[test]
    fn its_answers_are_the_trees() {
        let mut dice = Dice::new(1, 0, 0, Purpose::MarkerTile);
        let (mut walls, mut cache) = (Walls::default(), WallCache::default());
        let (mut edges, mut cached, mut blocked) = (Vec::new(), Vec::new(), 0);
        // Too many to be listed.
        let curl =
            (0..400).map(|at| crate::math::direction(at as f32 / 64.0).extend(0.0).as_dvec3());
        walls.add(WallKind::Solid, &curl.collect::<Vec<_>>()).unwrap();
        for trial in 0..6_000 {
            let origin = DVec3::X * 90_000.0 * f64::from(trial % 3 - 1);
            let mut point = |metres: f32| {
                glam::Vec3::from([metres, metres, 2.0].map(|it| dice.between(-it..it))).as_dvec3()
            };
            let from = origin + point(30.0);
            if trial % 40 == 0 {
                walls.add(WallKind::Solid, &[from, from + point(20.0)]).unwrap();
                continue;
            }
            let to = from + point(if trial % 5 == 0 { 30.0 } else { 7.0 });
            cache.level = if trial % 2 == 0 { Level::new() } else { Level::baseline() };
            assert_eq!(cache.view(&walls, from, to, 0.2) != View::Blocked, walls.can_see(from, to));
            assert_eq!(cache.can_walk(&walls, from, to, 0.3), walls.can_walk(from, to, 0.3));
            blocked += usize::from(!walls.can_walk(from, to, 0.3));
            walls.around(from, 3.0, &mut edges);
            let clearance = with_simd!(cache.level, simd => cache.around(simd, &walls, (from, 3.0), &mut cached));
            let nearest = walls.nearest(from, MARGIN).map_or(MARGIN, Vec2::length);
            assert!((nearest.at_most(3.0) - 1e-4..nearest + 1e-4).contains(&clearance));
            assert_eq!(edges.len(), cached.len());
            assert!(
                edges.iter().zip(&cached).all(|(a, b)| a.nearest().distance(b.nearest()) < 1e-4)
            );
        }
        assert!(blocked > 500, "only {blocked} ways met a wall");
    }
}
