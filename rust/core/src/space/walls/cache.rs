//! Answers the commonest questions about walls from short lists, and the rest from their tree.

use fearless_simd::Level;
use fearless_simd::prelude::*;
use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::edge_row::EdgeRow;
use super::nearby::NearWalls;
use super::segment::Edge;
use super::set::Walls;
use super::tiles::{MARGIN, Tiles};
use crate::base::math::{Bounded, offset, shifted};
use crate::base::simd::{LANES, Vectors, first_lanes, lanes, set_lanes, splat, with_simd};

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

/// One worker's cache of wall lists. It never changes an answer.
#[derive(Debug, Clone)]
pub(crate) struct WallCache {
    pub level: Level,
    tiles: Tiles,
    unlisted: Unlisted,
}

/// Memory for answers from the tree.
#[derive(Debug, Clone, Default)]
struct Unlisted {
    edges: Vec<Edge>,
    rows: Vec<EdgeRow>,
}

impl Unlisted {
    #[inline(never)]
    fn rows_around(&mut self, walls: &Walls, point: DVec3, reach: f32) -> &[EdgeRow] {
        walls.around(point, reach, &mut self.edges);
        self.rows.clear();
        self.rows.extend(self.edges.chunks(LANES).map(|edges| {
            let on_any_floor = lanes(|lane| (edges[lane % edges.len()], (f32::MIN, f32::MAX)));
            EdgeRow::of(&on_any_floor[..edges.len()])
        }));
        &self.rows
    }
}

impl Default for WallCache {
    fn default() -> Self {
        Self { level: Level::baseline(), tiles: Tiles::default(), unlisted: Unlisted::default() }
    }
}

impl WallCache {
    /// Lists the walls within `reach` of a point, and returns a distance within which there is none.
    /// The edges of unwalkable ground that the point is on are left out within `leave` metres.
    #[inline(always)]
    pub(crate) fn around<S: Simd>(
        &mut self,
        simd: S,
        walls: &Walls,
        (point, reach): (DVec3, f32),
        leave: f32,
        near: &mut NearWalls,
    ) -> f32 {
        near.clear();
        if walls.is_empty() {
            return 0.0;
        }
        let (known, (here, rows)) =
            match rows_along(&mut self.tiles, walls, point, Vec2::ZERO, reach) {
                Some(listed) => (MARGIN, listed),
                None => (reach, (Vec2::ZERO, self.unlisted.rows_around(walls, point, reach))),
            };
        let mut least = splat(simd, known * known);
        for row in rows {
            let edges = row.seen_from(simd, here, point.z as f32);
            let ways = edges.nearest();
            let squared = edges.is_on_floor.select(ways.dot(ways), splat(simd, f32::MAX));
            least = least.min(squared);
            let mut is_near = squared.simd_lt(reach * reach);
            if row.unwalkable != 0 {
                for lane in set_lanes(row.unwalkable & squared.simd_lt(leave * leave).to_bitmask())
                {
                    if walls.encloses(row.walls[lane], point) {
                        is_near &= first_lanes(simd, lane) | !first_lanes(simd, lane + 1);
                    }
                }
            }
            near.add(is_near, edges, ways);
        }
        least.reduce_min().sqrt()
    }

    /// See [`Walls::can_walk`].
    pub(crate) fn can_walk(&mut self, walls: &Walls, from: DVec3, to: DVec3, radius: f32) -> bool {
        walls.is_empty()
            || with_simd!(self.level, simd => self.walk(simd, walls, (from, offset(from, to)), radius))
                .unwrap_or_else(|| walls.can_walk(from, to, radius))
    }

    /// Tests the line in stages that one list covers. It gives `None` if only the tree can tell.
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
        if stages > 1 {
            if walls.segment_count() < FEW_SEGMENTS {
                return None;
            }
            // A later stage could not tell which wall the body touches already, and may leave.
            let (here, rows) = rows_along(&mut self.tiles, walls, from, Vec2::ZERO, radius)?;
            for row in rows {
                let edges = row.seen_from(simd, here, from.z as f32);
                if (edges.is_on_floor & edges.nearest().length().simd_lt(radius)).any_true() {
                    return None;
                }
            }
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
                let (edges, solid) = (row.seen_from(simd, here, from.z as f32), row.solid);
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
    use crate::base::math::nearest_on_segment;
    use crate::base::random::{Purpose, Rng};
    use crate::space::WallKind;

    #[test]
    fn its_answers_are_the_trees() {
        let mut rng = Rng::new(1, 0, 0, Purpose::MarkerTile);
        let (mut walls, mut cache) = (Walls::default(), WallCache::default());
        let (mut edges, mut cached, mut blocked) = (Vec::new(), NearWalls::default(), 0);
        // Too many to be listed.
        let curl = (0..400)
            .map(|at| crate::base::math::direction(at as f32 / 64.0).extend(0.0).as_dvec3());
        walls.add(WallKind::Solid, &curl.collect::<Vec<_>>()).unwrap();
        for trial in 0..6_000 {
            let origin = DVec3::X * 90_000.0 * f64::from(trial % 3 - 1);
            let mut point = |metres: f32| {
                glam::Vec3::from([metres, metres, 2.0].map(|it| rng.between(-it..it))).as_dvec3()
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
            let clearance = with_simd!(cache.level, simd => cache.around(simd, &walls, (from, 3.0), 0.0, &mut cached));
            let nearest = walls.nearest(from, MARGIN).map_or(MARGIN, Vec2::length);
            assert!((nearest.at_most(3.0) - 1e-4..nearest + 1e-4).contains(&clearance));
            assert_eq!(edges.len(), cached.len());
            for (index, edge) in edges.iter().enumerate() {
                let (start, end) = cached.ends(index);
                assert!(edge.nearest().distance(nearest_on_segment(start, end)) < 1e-4);
            }
        }
        assert!(blocked > 500, "only {blocked} ways met a wall");
    }
}
