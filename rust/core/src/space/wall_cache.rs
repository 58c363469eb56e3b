//! Answers the commonest questions about walls from short lists, and the rest from their tree.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::segment::Edge;
use super::tiles::Tiles;
use super::walls::{WallKind, Walls};
use crate::math::offset;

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
#[derive(Debug, Clone, Default)]
pub(crate) struct WallCache {
    tiles: Tiles,
    /// Memory for answers from the tree.
    edges: Vec<Edge>,
}

impl WallCache {
    /// See [`Walls::around`].
    #[inline]
    pub(crate) fn around(
        &mut self,
        walls: &Walls,
        point: DVec3,
        reach: f32,
        edges: &mut Vec<Edge>,
    ) {
        edges.clear();
        if !walls.is_empty() {
            self.for_each_near(walls, point, reach, |edge, _| edges.push(edge));
        }
    }

    /// Visits those same edges, each with the way to its nearest point.
    #[inline]
    pub(crate) fn for_each_near(
        &mut self,
        walls: &Walls,
        point: DVec3,
        reach: f32,
        mut visit: impl FnMut(Edge, Vec2),
    ) {
        let listed = self.tiles.any_along(walls, point, Vec2::ZERO, reach, |edge| {
            let way = edge.nearest();
            if way.length_squared() < reach * reach {
                visit(edge, way);
            }
            false
        });
        if listed.is_none() {
            walls.around(point, reach, &mut self.edges);
            self.edges.iter().for_each(|&edge| visit(edge, edge.nearest()));
        }
    }

    /// See [`Walls::can_walk`].
    #[inline]
    pub(crate) fn can_walk(&mut self, walls: &Walls, from: DVec3, to: DVec3, radius: f32) -> bool {
        let way = offset(from, to);
        walls.is_empty()
            || match self
                .tiles
                .any_along(walls, from, way, radius, |edge| edge.obstructs(way, radius))
            {
                Some(is_obstructed) => !is_obstructed,
                None => walls.can_walk(from, to, radius),
            }
    }

    /// Like [`Walls::can_see`], and says too whether the line is known to clear the walls by
    /// `margin` metres.
    #[inline]
    pub(crate) fn view(&mut self, walls: &Walls, from: DVec3, to: DVec3, margin: f32) -> View {
        let (way, mut is_narrow) = (offset(from, to), false);
        if walls.is_empty() {
            return View::Clear;
        }
        let is_blocked = self.tiles.any_along(walls, from, way, margin, |edge| {
            let is_near = edge.kind == WallKind::Solid && edge.comes_within(way, margin);
            is_narrow |= is_near;
            is_near && edge.crossing(way).is_some()
        });
        match is_blocked {
            Some(false) if !is_narrow => View::Clear,
            _ if is_blocked.unwrap_or_else(|| !walls.can_see(from, to)) => View::Blocked,
            _ => View::Narrow,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Dice, Purpose};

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
            let to = from + point(7.0);
            assert_eq!(cache.view(&walls, from, to, 0.2) != View::Blocked, walls.can_see(from, to));
            assert_eq!(cache.can_walk(&walls, from, to, 0.3), walls.can_walk(from, to, 0.3));
            blocked += usize::from(!walls.can_walk(from, to, 0.3));
            walls.around(from, 3.0, &mut edges);
            cache.around(&walls, from, 3.0, &mut cached);
            assert_eq!(edges.len(), cached.len());
            assert!(
                edges.iter().zip(&cached).all(|(a, b)| a.nearest().distance(b.nearest()) < 1e-4)
            );
        }
        assert!(blocked > 500, "only {blocked} ways met a wall");
    }
}
