//! Finds the way off unwalkable ground.
//!
//! Rays are cast toward the nearest edge of the patch and in a fan of other directions. A ray may
//! cross the edges of further patches, and ends at a wall, a fence or a border. The way off is the
//! nearest spot just beyond an edge where the body can stand.

use std::f32::consts::TAU;

use glam::{DVec3, Vec2};

use super::Level;
use crate::base::math::{Bounded, direction, shifted};
use crate::space::walls::{Edge, WallKind};

const RAYS: u8 = 24;
/// The room that a body leaves between itself and the edge, in metres.
const GAP: f32 = 0.05;
/// How far rays reach, in metres, as each length fails.
const REACHES: [f32; 4] = [4.0, 16.0, 128.0, 2_048.0];
/// A ray that meets an edge at a flatter angle goes on as if its sine were this.
const LEAST_SINE: f32 = 0.3;

impl Level {
    #[inline]
    pub(crate) fn is_unwalkable(&self, point: DVec3) -> bool {
        self.walls.any_patch_under(point, |_| true)
    }

    /// If a point is on unwalkable ground, the nearest spot off it that a body can walk to. If walls
    /// leave none, it is the spot beyond the nearest edge.
    pub(crate) fn way_off_unwalkable(&self, point: DVec3, radius: f32) -> Option<DVec3> {
        let to_edge = self.way_to_edge_of_patch(point)?;
        let straight_out = to_edge.normalize_or(Vec2::X);
        let fan = (0..RAYS).map(|ray| direction(f32::from(ray) * TAU / f32::from(RAYS)));
        let mut crossings = Vec::new();
        let open = REACHES.into_iter().find_map(|reach| {
            let rays = std::iter::once(straight_out).chain(fan.clone());
            let ways = rays.filter_map(|ray| {
                self.first_spot_along(
                    point,
                    ray * (to_edge.length() + reach),
                    radius,
                    &mut crossings,
                )
            });
            ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
        });
        let way = open.unwrap_or(to_edge + straight_out * (radius + GAP));
        Some(self.follow(self.start(point), shifted(point, way).truncate()).end.position)
    }

    fn way_to_edge_of_patch(&self, point: DVec3) -> Option<Vec2> {
        let rank = |way: &Vec2| [way.length_squared(), way.x + 0.0, way.y + 0.0].map(f32::to_bits);
        let mut best = None;
        self.walls.any_patch_under(point, |patch| {
            let ways = patch.segments().map(|it| it.seen_from(point.truncate(), 1.0).nearest());
            best = ways.chain(best).min_by_key(rank);
            false
        });
        best
    }

    /// The way to the first standing spot on a ray. `crossings` is scratch memory.
    fn first_spot_along(
        &self,
        point: DVec3,
        ray: Vec2,
        radius: f32,
        crossings: &mut Vec<(f32, f32)>,
    ) -> Option<Vec2> {
        let ((along, length), start) = (ray.normalize_and_length(), self.start(point));
        let mut open_run = f32::MAX;
        crossings.clear();
        self.any_on_surface(
            start,
            (ray, 0.0),
            |edge| edge.crossing(ray),
            |share, edge: &Edge| {
                if edge.kind == WallKind::Unwalkable {
                    let sine = along.perp_dot((edge.end - edge.start).normalize_or_zero()).abs();
                    crossings.push((share * length, (radius + GAP) / sine.at_least(LEAST_SINE)));
                } else {
                    open_run = open_run.at_most(share * length);
                }
                false
            },
        );
        crossings.sort_unstable_by_key(|(run, beyond)| (run + beyond).to_bits());
        let runs = crossings.iter().map(|(run, beyond)| run + beyond);
        runs.take_while(|&run| run < open_run).map(|run| along * run).find(|&way| {
            let spot = shifted(point, way);
            self.can_stand(self.follow(start, spot.truncate()).end.position, radius)
                && self.is_undivided(point, spot)
        })
    }
}
