//! Answers the commonest questions about walls from short lists, and the rest from their tree.

use fearless_simd::prelude::*;
use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::edge_row::EdgeRow;
use super::nearby::NearWalls;
use super::tiles::{MARGIN, Tiles};
use crate::base::math::{Bounded, offset, shifted};
use crate::base::simd::{LANES, Mask, SimdLevel, Vectors, Words, lanes, splat, with_simd};
use crate::space::bounds::Bounds;
use crate::space::level::{Foothold, Level, Viewpoint};
use crate::space::walls::{Edge, Girth};

/// A way that is clear for this many tiles, and goes on, is left to the tree.
const MOST_STAGES: u32 = 6;
/// So is any way of several tiles among this few walls, for which lists are not worth their memory.
const FEW_SEGMENTS: usize = 64;

/// A way that rises or falls less than this, in metres, is on one floor all along.
const LEVEL_WAY: f64 = 0.25;

/// Feet that differ in height by less than this, in metres, are not on floors above each other.
const ABREAST: f64 = 0.45;

/// A body that looks for the walls near it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct WallQuery {
    pub feet: DVec3,
    pub radius: f32,
    /// How far to look, in metres.
    pub reach: f32,
    /// Whether a body that is on unwalkable ground may cross the edges of such ground, to leave it.
    pub may_leave_unwalkable: bool,
}

/// How well one point can be seen from another.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum View {
    #[default]
    Clear,
    /// A small move might hide it.
    Narrow,
    Blocked,
}

/// One worker's cache of wall lists. Dropping it changes no answer.
#[derive(Debug, Clone)]
pub(crate) struct WallCache {
    pub simd_level: SimdLevel,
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
    fn rows_around(&mut self, level: &Level, point: DVec3, reach: f32) -> &[EdgeRow] {
        level.around(point, reach, &mut self.edges);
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
        Self {
            simd_level: SimdLevel::baseline(),
            tiles: Tiles::default(),
            unlisted: Unlisted::default(),
        }
    }
}

impl WallCache {
    /// Drops what a change within these bounds may have outdated.
    pub(crate) fn forget_near(&mut self, bounds: &Bounds) {
        self.tiles.forget_near(bounds);
    }

    /// Lists the walls near a body, and returns a distance from its centre within which there is none.
    ///
    /// A border is listed as a wall that lies as far out as the body may overhang it, so that its
    /// callers need not tell the two apart. A border that faces away from the body is left out.
    #[inline(always)]
    pub(crate) fn around<S: Simd>(
        &mut self,
        simd: S,
        level: &Level,
        WallQuery { feet, radius, reach, may_leave_unwalkable }: WallQuery,
        near: &mut NearWalls,
    ) -> f32 {
        near.clear();
        if !level.has_obstacles() {
            return MARGIN;
        }
        let (known, (here, rows)) =
            match rows_along(&mut self.tiles, level, feet, Vec2::ZERO, reach) {
                Some(listed) => (MARGIN, listed),
                None => (reach, (Vec2::ZERO, self.unlisted.rows_around(level, feet, reach))),
            };
        let (mut least, mut is_leaving) = (splat(simd, known * known), None);
        let height = feet.z as f32;
        for row in rows.iter().filter(|row| row.reaches((height, height))) {
            let mut edges = row.seen_from(simd, here, height);
            let (mut ways, mut left_out) = (edges.nearest(), 0);
            if row.borders != 0
                && (edges.is_on_floor & ways.dot(ways).simd_lt(reach * reach)).any_true()
            {
                left_out = row.borders & edges.face_away();
                edges.move_out(
                    &mut ways,
                    splat(simd, radius) - row.clearances(simd, Girth::of(radius)),
                );
            }
            let squared = edges.is_on_floor.select(ways.dot(ways), splat(simd, f32::MAX));
            least = least.min(squared);
            let mut is_near = squared.simd_lt(reach * reach);
            if may_leave_unwalkable
                && row.unwalkable & is_near.to_bitmask() != 0
                && *is_leaving.get_or_insert_with(|| level.is_unwalkable(feet))
            {
                left_out |= row.unwalkable;
            }
            if left_out != 0 {
                is_near &= !mask_of(simd, left_out);
            }
            near.add(is_near, edges, ways);
        }
        least.reduce_min().sqrt()
    }

    /// See [`Level::can_walk`].
    pub(crate) fn can_walk(
        &mut self,
        level: &Level,
        from: Foothold,
        to: DVec3,
        girth: Girth,
    ) -> bool {
        if !level.has_obstacles() {
            return true;
        }
        let (line, height) = ((from.position, offset(from.position, to)), from.position.z as f32);
        let mut listed = |heights| self.listed_answer(level, line, heights, girth);
        if !level.has_ground() {
            return listed((height, height)).unwrap_or_else(|| level.is_clear(from, to, girth));
        }
        // A way that is clear on every floor need not be followed over the ground.
        if listed((f32::MIN, f32::MAX)) == Some(true) {
            return true;
        }
        let stretch = level.follow(from, to.truncate());
        let (low, high) = stretch.heights;
        stretch.has_arrived
            && listed((low as f32, high as f32))
                // On a slope, an edge that the lists found may be on another floor where it is passed.
                .filter(|&is_clear| is_clear || high - low < LEVEL_WAY)
                .unwrap_or_else(|| level.is_clear(from, to, girth))
    }

    /// Whether the lists show something in a body's way at its present height. That is quick to tell,
    /// but a way that slopes may pass over or under it.
    pub(crate) fn seems_blocked(
        &mut self,
        level: &Level,
        from: DVec3,
        to: DVec3,
        girth: Girth,
    ) -> bool {
        let (line, height) = ((from, offset(from, to)), from.z as f32);
        self.listed_answer(level, line, (height, height), girth) == Some(false)
    }

    #[inline(never)]
    fn listed_answer(
        &mut self,
        level: &Level,
        line: (DVec3, Vec2),
        heights: (f32, f32),
        girth: Girth,
    ) -> Option<bool> {
        with_simd!(self.simd_level, simd => self.walk(simd, level, line, heights, girth))
    }

    /// Tests the line in stages that one list covers, against every edge between two heights. It gives
    /// `None` if only the tree can tell.
    #[inline(always)]
    fn walk<S: Simd>(
        &mut self,
        simd: S,
        level: &Level,
        (from, way): (DVec3, Vec2),
        heights: (f32, f32),
        girth: Girth,
    ) -> Option<bool> {
        let radius = girth.radius + girth.gap;
        let longest = 1.99 * (MARGIN - radius).at_least(1.0);
        let stages = (way.abs().max_element() / longest) as u32 + 1;
        if stages > 1 {
            if level.segment_count() < FEW_SEGMENTS {
                return None;
            }
            // A later stage could not tell which wall the body touches already, and may leave.
            let (here, rows) = rows_along(&mut self.tiles, level, from, Vec2::ZERO, radius)?;
            for row in rows {
                let edges = row.seen_from(simd, here, from.z as f32);
                let is_touched = edges.nearest().length().simd_lt(row.clearances(simd, girth));
                if (edges.is_on_floor & is_touched).any_true() {
                    return None;
                }
            }
        }
        let (stage, whole) = (way / stages as f32, Vectors::splat(simd, way));
        for passed in 0..stages.min(MOST_STAGES) {
            let passed = stage * passed as f32;
            let (here, rows) =
                rows_along(&mut self.tiles, level, shifted(from, passed), stage, radius)?;
            for row in rows.iter().filter(|row| row.reaches(heights)) {
                let edges = row.seen_between(simd, here - passed, heights);
                if edges.obstruct(whole, row.clearances(simd, girth)) != 0 {
                    return Some(false);
                }
            }
        }
        (stages <= MOST_STAGES).then_some(true)
    }

    /// Like [`Level::can_see`], and says too whether the view is known to stay clear while its ends
    /// move by `margin` metres. They do not pass through walls, so only a corner can come between.
    #[inline]
    pub(crate) fn view(
        &mut self,
        level: &Level,
        from: Viewpoint,
        to: Viewpoint,
        margin: f32,
    ) -> View {
        if !level.has_obstacles() {
            return View::Clear;
        }
        let way = offset(from.feet, to.feet);
        // Only the corner of a wall hides somebody so sharply that the view must be tested on every tick.
        let seen = if level.has_walls() { View::Narrow } else { View::Clear };
        let from_tree = || if level.can_see(from, to) { seen } else { View::Blocked };
        // The lists know nothing of floors or scenery. Two who stand at about one height with no
        // border between them are taken to have no ground between them, so a near crest hides nobody.
        let are_abreast =
            (from.feet.z - to.feet.z).abs() < ABREAST && to.eye_height > ABREAST as f32;
        let rows = (are_abreast && !level.ground().has_occluders() || !level.has_ground())
            .then(|| rows_along(&mut self.tiles, level, from.feet, way, margin));
        let Some((here, rows)) = rows.flatten() else { return from_tree() };
        with_simd!(self.simd_level, simd => view_along(simd, rows, (here, from.feet.z as f32), way, margin))
            .unwrap_or_else(from_tree)
    }
}

/// It gives `None` if the line crosses a border.
#[inline(always)]
fn view_along<S: Simd>(
    simd: S,
    rows: &[EdgeRow],
    (here, height): (Vec2, f32),
    way: Vec2,
    margin: f32,
) -> Option<View> {
    let (way, mut view) = (Vectors::splat(simd, way), View::Clear);
    for row in rows.iter().filter(|row| row.reaches((height, height))) {
        let edges = row.seen_from(simd, here, height);
        let crossed = edges.cross(way);
        if crossed & row.solid != 0 {
            return Some(View::Blocked);
        } else if crossed & row.borders != 0 {
            return None;
        } else if edges.end_near(way, splat(simd, margin)) & row.solid != 0 {
            view = View::Narrow;
        }
    }
    Some(view)
}

#[inline(always)]
fn mask_of<S: Simd>(simd: S, bits: u64) -> Mask<S> {
    (Words::load_array(simd, lanes(|lane| 1 << lane)) & bits as u32).simd_ne(0)
}

/// The list of all walls within `margin` of the line from a point along `way`, if one list covers
/// that, and the point in the list's coordinates.
#[inline(always)]
fn rows_along<'a>(
    tiles: &'a mut Tiles,
    level: &Level,
    from: DVec3,
    way: Vec2,
    margin: f32,
) -> Option<(Vec2, &'a [EdgeRow])> {
    if way.abs().max_element() / 2.0 + margin > MARGIN {
        return None;
    }
    let (centre, rows) = tiles.about(level, shifted(from, way / 2.0).truncate())?;
    Some(((from.truncate() - centre).as_vec2(), rows))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::math::nearest_on_segment;
    use crate::base::random::{Purpose, Rng};
    use crate::space::{FaceId, WallKind};

    #[test]
    fn its_answers_are_the_trees() {
        let mut rng = Rng::new(1, 0, 0, Purpose::MarkerTile);
        let (mut level, mut cache, mut changes) =
            (Level::default(), WallCache::default(), Vec::new());
        let (mut edges, mut cached, mut blocked) = (Vec::new(), NearWalls::default(), 0);
        // Too many to be listed.
        let curl = (0..400)
            .map(|at| crate::base::math::direction(at as f32 / 64.0).extend(0.0).as_dvec3());
        level.add_wall(WallKind::Solid, &curl.collect::<Vec<_>>(), &mut changes).unwrap();
        for trial in 0..6_000 {
            let origin = DVec3::X * 90_000.0 * f64::from(trial % 3 - 1);
            let mut point = |metres: f32| {
                glam::Vec3::from([metres, metres, 2.0].map(|it| rng.between(-it..it))).as_dvec3()
            };
            let from = origin + point(30.0);
            if trial % 40 == 0 {
                level.add_wall(WallKind::Solid, &[from, from + point(20.0)], &mut changes).unwrap();
                changes.drain(..).for_each(|change| cache.forget_near(&change.bounds));
                continue;
            }
            let to = from + point(if trial % 5 == 0 { 30.0 } else { 7.0 });
            let start = level.foothold(from, FaceId::NONE).unwrap();
            cache.simd_level =
                if trial % 2 == 0 { SimdLevel::new() } else { SimdLevel::baseline() };
            let [watcher, seen] = [from, to].map(|feet| Viewpoint { feet, eye_height: 1.6 });
            assert_eq!(
                cache.view(&level, watcher, seen, 0.2) != View::Blocked,
                level.can_see(watcher, seen)
            );
            assert_eq!(
                cache.can_walk(&level, start, to, Girth::of(0.3)),
                level.can_walk(from, to, 0.3)
            );
            blocked += usize::from(!level.can_walk(from, to, 0.3));
            level.around(from, 3.0, &mut edges);
            let query =
                WallQuery { feet: from, radius: 0.3, reach: 3.0, may_leave_unwalkable: false };
            let clearance = with_simd!(cache.simd_level, simd => cache.around(simd, &level, query, &mut cached));
            let nearest = level.nearest(from, MARGIN).map_or(MARGIN, Vec2::length);
            assert!((nearest.at_most(3.0) - 1e-4..nearest + 1e-4).contains(&clearance));
            assert_eq!(edges.len(), cached.len());
            for edge in &edges {
                assert!(
                    (0..cached.len()).map(|it| cached.ends(it)).any(|(start, end)| edge
                        .nearest()
                        .distance(nearest_on_segment(start, end))
                        < 1e-4)
                );
            }
        }
        assert!(blocked > 500, "only {blocked} ways met a wall");
    }
}
