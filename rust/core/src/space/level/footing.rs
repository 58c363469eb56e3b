//! Where feet are: snapping to the ground, following it, and telling floors apart.

use std::ops::ControlFlow;

use glam::{DVec2, DVec3};

use super::Level;
use crate::base::math::{Bounded, STOREY};
use crate::space::ground::{CRACK, FaceId};

/// A position is snapped to ground within this many metres. Further off, it has no ground.
pub(crate) const SNAP_REACH: f64 = 1.5;
/// How far inside its face a snapped position is put, in metres, so that it is clear of the border.
const SNAP_DEPTH: f64 = 0.015;
/// Floors can lie a little closer than the headroom that they were baked for, by this share.
const HEADROOM_SHARE: f32 = 0.9;

/// A point on the walking surface.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Foothold {
    pub position: DVec3,
    /// [`FaceId::NONE`] in a level without ground.
    pub face: FaceId,
}

/// How a straight line in plan runs over the surface.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stretch {
    /// Where the line ends, or meets the ground's border.
    pub end: Foothold,
    pub has_arrived: bool,
    /// The least and the greatest height on the way.
    pub heights: (f64, f64),
}

impl Level {
    /// Bodies at least this far apart in height, in metres, cannot touch.
    #[inline]
    pub(crate) fn storey(&self) -> f32 {
        let of_ground = || (HEADROOM_SHARE * self.ground.least_headroom()).at_most(STOREY as f32);
        if self.has_ground() { of_ground() } else { STOREY as f32 }
    }

    /// Whether two heights on the ground are of one floor, and not of floors above each other.
    #[inline]
    pub(super) fn is_within_half_storey(&self, first: f64, second: f64) -> bool {
        (first - second).abs() < f64::from(self.storey()) / 2.0
    }

    /// The foothold under a point, or else the nearest within [`SNAP_REACH`]. `hint` is a face that
    /// the point is likely to be on.
    #[inline]
    pub(crate) fn foothold(&self, point: DVec3, hint: FaceId) -> Option<Foothold> {
        self.foothold_within(point, hint, SNAP_REACH)
    }

    #[inline]
    pub(crate) fn foothold_within(
        &self,
        point: DVec3,
        hint: FaceId,
        reach: f64,
    ) -> Option<Foothold> {
        if !self.has_ground() {
            return Some(Foothold { position: point, face: FaceId::NONE });
        }
        self.foothold_under(point, hint).or_else(|| self.foothold_beside(point, reach))
    }

    /// The ground straight under or over a point, on the point's floor.
    #[inline]
    pub(crate) fn foothold_under(&self, point: DVec3, hint: FaceId) -> Option<Foothold> {
        let footing = self.ground.locate(point, hint)?;
        Some(Foothold { position: point.with_z(footing.height), face: footing.face })
    }

    #[inline(never)]
    fn foothold_beside(&self, point: DVec3, reach: f64) -> Option<Foothold> {
        let (id, nearest) = self.ground.nearest(point, reach)?;
        let face = self.ground.face(id)?;
        // On a slope the nearest point is not straight below, but that is where a body would land.
        let plan = if face.contains(point.truncate()) {
            point.truncate()
        } else {
            nearest.truncate().move_towards(face.centre().truncate(), SNAP_DEPTH)
        };
        Some(Foothold { position: plan.extend(face.height_at(plan)), face: id })
    }

    /// A point's foothold, or the point itself if it has none.
    pub(crate) fn snapped(&self, point: DVec3) -> DVec3 {
        self.foothold(point, FaceId::NONE).map_or(point, |foothold| foothold.position)
    }

    /// Follows the surface along a straight line in plan. Walls do not stop the line.
    #[inline]
    pub(crate) fn follow(&self, from: Foothold, to: DVec2) -> Stretch {
        let (start, mut height) = (from.position.truncate(), from.position.z);
        let mut heights = (height, height);
        if from.face == FaceId::NONE {
            let end = Foothold { position: to.extend(height), ..from };
            return Stretch { end, has_arrived: true, heights };
        }
        let trace = self.ground.trace(from.face, start, to, |id, share| {
            height = self.ground.face(id).map_or(height, |it| it.height_at(start.lerp(to, share)));
            heights = (heights.0.at_most(height), heights.1.at_least(height));
            ControlFlow::Continue(())
        });
        let has_arrived =
            trace.fraction >= 1.0 || (1.0 - trace.fraction) * start.distance(to) < CRACK;
        let plan = if has_arrived { to } else { start.lerp(to, trace.fraction) };
        Stretch {
            end: Foothold { position: plan.extend(height), face: trace.face },
            has_arrived,
            heights,
        }
    }

    /// Whether the surface leads straight from one point to another, and not to a floor above or
    /// below it. Without ground it always does.
    pub(crate) fn leads_to(&self, from: Foothold, to: DVec3) -> bool {
        !self.has_ground() || {
            let Stretch { end, has_arrived, .. } = self.follow(from, to.truncate());
            has_arrived && self.is_within_half_storey(end.position.z, to.z)
        }
    }

    /// Whether feet that are near a goal in plan have reached it, and not a floor above or below it.
    pub(crate) fn is_level_with(&self, feet: DVec3, goal: DVec3) -> bool {
        let reach = if self.has_ground() { self.storey() / 2.0 } else { self.storey() };
        (feet.z - goal.z).abs() < reach.into() || self.is_on_one_slope(feet, goal)
    }

    fn is_on_one_slope(&self, first: DVec3, second: DVec3) -> bool {
        self.has_ground()
            && self.foothold(first, FaceId::NONE).is_some_and(|it| self.leads_to(it, second))
    }

    /// Whether two positions are on one floor: near in height, or on one slope.
    #[inline]
    pub(crate) fn same_floor(&self, first: DVec3, second: DVec3) -> bool {
        (first.z - second.z).abs() < self.storey().into() || self.is_on_one_slope(first, second)
    }
}
