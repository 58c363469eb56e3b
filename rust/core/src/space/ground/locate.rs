//! Point location: the face that a point stands on, and the nearest point of the ground.
//!
//! A walker is nearly always on its last face or one close to it, so those are tried before the
//! trees. Tree searches keep the least of (cost, face id), which no order of visits can change.

use std::cell::Cell;

use glam::DVec3;

use super::face::{Face, FaceId, Join};
use super::polygon::{CRACK, edge, fraction_along, side};
use super::set::Ground;
use crate::base::math::Bounded;
use crate::space::bounds::{Bounds, distance_squared};

/// No two positions in a world are further apart than this, in metres.
const FURTHEST: f64 = 1e6;

/// The most joins that are crossed from a hint before the trees are searched instead.
const LONGEST_WALK: usize = 4;

/// Where a point stands.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Footing {
    pub face: FaceId,
    /// The height of the ground there, in metres.
    pub height: f64,
}

impl Ground {
    /// The face under or over a point whose height is nearest, within half its headroom. A point up
    /// to 2 cm outside a face counts, which bridges cracks. Where faces overlap, the hint is kept.
    #[inline]
    pub(crate) fn locate(&self, point: DVec3, hint: FaceId) -> Option<Footing> {
        self.face(hint)
            .and_then(|face| {
                footing_inside(hint, face, point).or_else(|| self.walk_to(face, point))
            })
            .or_else(|| self.locate_anywhere(point))
    }

    /// Crosses a few joins, each time the first that has the point beyond it.
    fn walk_to<'a>(&'a self, mut face: Face<'a>, point: DVec3) -> Option<Footing> {
        let plan = point.truncate();
        for _ in 0..LONGEST_WALK {
            let leads_on = |join: &&Join| {
                let (from, to) = edge(face.corners, join.edge.into());
                side(from, to, plan) < 0.0
                    && (join.from..=join.to).contains(&fraction_along(from, to, plan))
            };
            let id = face.joins().iter().find(leads_on)?.face;
            face = self.face(id)?;
            if face.contains(plan) {
                return footing_inside(id, face, point);
            }
        }
        None
    }

    fn locate_anywhere(&self, point: DVec3) -> Option<Footing> {
        let plan = point.truncate();
        let margin = DVec3::new(CRACK, CRACK, f64::from(self.greatest_headroom()) / 2.0);
        let mut best = None;
        self.faces_in(Bounds { min: point - margin, max: point + margin }, |id| {
            let Some(face) = self.face(id) else { return };
            let nearest = face.nearest_in_plan(plan);
            let (aside, height) = (nearest.distance(plan), face.height_at(nearest));
            if aside <= CRACK && is_on_storey(face, height, point) {
                // The penalty makes a face that holds the point beat its neighbour on any slope.
                let penalty = if aside > 0.0 { CRACK + 10.0 * aside } else { 0.0 };
                keep_least(
                    &mut best,
                    (height - point.z).abs() + penalty,
                    id,
                    Footing { face: id, height },
                );
            }
        });
        best.map(|(_, _, footing)| footing)
    }

    /// The nearest point of any face within `reach` metres. Ground that [`Self::locate`] finds
    /// straight under or over the point is preferred to nearer ground to the side.
    pub(crate) fn nearest(&self, point: DVec3, reach: f64) -> Option<(FaceId, DVec3)> {
        if !point.is_finite() || reach.is_nan() {
            return None;
        }
        if let Some(Footing { face, height }) = self.locate_anywhere(point) {
            let below = self.face(face)?.nearest_in_plan(point.truncate()).extend(height);
            if below.distance(point) <= reach {
                return Some((face, below));
            }
        }
        // The radius grows by steps, so that a generous reach costs nothing when ground is near.
        let (reach, mut radius) = (reach.at_most(FURTHEST), 1.0);
        loop {
            let found = self.nearest_within(point, radius.at_most(reach));
            if found.is_some() || radius >= reach {
                return found;
            }
            radius *= 4.0;
        }
    }

    /// Branch and bound: a node further away than the best point so far is skipped.
    fn nearest_within(&self, point: DVec3, radius: f64) -> Option<(FaceId, DVec3)> {
        let bounds = Bounds::of([point]).grown(radius, radius);
        // The slack keeps rounding from skipping a face that ties with the best.
        let limit = Cell::new(radius + CRACK);
        let is_near =
            |min, max| distance_squared(point.truncate(), min, max) <= limit.get() * limit.get();
        let mut best = None;
        self.pieces.tree.meeting_where(&bounds, is_near, |leaf| {
            let piece = self.pieces.get(leaf.index);
            piece.face_tree.meeting_where(&bounds, is_near, |leaf| {
                let nearest = piece.face(leaf.index).nearest(point);
                let distance = nearest.distance(point);
                if distance <= radius {
                    limit.set(limit.get().at_most(distance + CRACK));
                    keep_least(&mut best, distance, piece.id(leaf.index), nearest);
                }
            });
        });
        best.map(|(_, id, nearest)| (id, nearest))
    }
}

#[inline]
fn footing_inside(id: FaceId, face: Face<'_>, point: DVec3) -> Option<Footing> {
    let height = face.height_at(point.truncate());
    (face.contains(point.truncate()) && is_on_storey(face, height, point))
        .then_some(Footing { face: id, height })
}

#[inline]
fn is_on_storey(face: Face<'_>, height: f64, point: DVec3) -> bool {
    (height - point.z).abs() <= f64::from(face.headroom) / 2.0
}

fn keep_least<T>(best: &mut Option<(f64, FaceId, T)>, cost: f64, id: FaceId, value: T) {
    if best.as_ref().is_none_or(|least| (cost, id) < (least.0, least.1)) {
        *best = Some((cost, id, value));
    }
}
