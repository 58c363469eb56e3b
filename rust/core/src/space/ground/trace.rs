//! A ray cast along the ground, as a straight walk through convex faces.
//!
//! In each face the ray is clipped to the edges that it heads out of, and it goes on through the
//! join at that point. At a vertex or a crack, that join may lead to a face which the ray only
//! touches, so the joins round the point are searched breadth first for a face that carries it
//! further. If there is none and no border either, the ray is running along a crack, and it is
//! moved on a little and located anew. Every face entered advances the ray, and the moves are
//! counted, so the walk ends. Where faces overlap, the ray keeps to its own as long as it can.

use std::ops::ControlFlow;

use glam::{DVec2, DVec3};

use super::face::{Face, FaceId};
use super::polygon::{CRACK, edge, edges, fraction_along, side};
use super::set::Ground;
use crate::base::math::Bounded;

/// A point this near to an edge or a join, in metres, is on it.
const TOUCHING: f64 = 1e-6;
/// How far outside a face, in metres, a ray can be when it is handed to that face across cracks.
const HANDOVER: f64 = 2.5 * CRACK;
/// The most faces that are searched round one point.
const MOST_AROUND: usize = 32;
/// The most moves along cracks for one ray: about 170 m.
const MOST_SKIPS: usize = 8_192;

/// Where a ray along the ground ended.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Trace {
    /// The share of the way that was covered, which is 1 if the ray got there.
    pub fraction: f64,
    pub face: FaceId,
}

#[derive(Debug, Clone, Copy)]
struct Ray {
    from: DVec2,
    to: DVec2,
}

/// A face, with the fraction at which the ray leaves it and the edge that it leaves by.
#[derive(Debug, Clone, Copy)]
struct FaceExit<'a> {
    id: FaceId,
    face: Face<'a>,
    exit: f64,
    edge: usize,
}

impl Ray {
    fn at(&self, fraction: f64) -> DVec2 {
        self.from + (self.to - self.from) * fraction
    }
}

enum Stop {
    Border,
    Crack,
}

impl Ground {
    /// Follows a straight line in plan from a point on `start` until it arrives or meets a border.
    /// `visit` gets each face and the fraction at which the ray leaves it, and may stop the ray there.
    pub(crate) fn trace(
        &self,
        start: FaceId,
        from: DVec2,
        to: DVec2,
        mut visit: impl FnMut(FaceId, f64) -> ControlFlow<()>,
    ) -> Trace {
        let ray = Ray { from, to };
        let Some(mut current) = self.exit_from(start, ray).filter(|_| (to - from).is_finite())
        else {
            return Trace { fraction: 0.0, face: start };
        };
        let (mut fraction, mut skips) = (0.0, 0);
        loop {
            fraction = current.exit.at_least(fraction);
            let end = Trace { fraction, face: current.id };
            if visit(current.id, fraction).is_break() || fraction >= 1.0 {
                return end;
            }
            let next = self.through_edge(&current, ray, fraction);
            current = match next.map_or_else(|| self.around_point(&current, ray, fraction), Ok) {
                Ok(next) => next,
                Err(Stop::Crack) if skips < MOST_SKIPS => {
                    skips += 1;
                    fraction = (fraction + CRACK / from.distance(to)).at_most(1.0);
                    let point = ray.at(fraction);
                    let footing =
                        self.locate(point.extend(current.face.height_at(point)), FaceId::NONE);
                    match footing.and_then(|footing| self.exit_from(footing.face, ray)) {
                        Some(next) => next,
                        None => return end,
                    }
                }
                Err(_) => return end,
            };
        }
    }

    #[inline]
    fn exit_from(&self, id: FaceId, ray: Ray) -> Option<FaceExit<'_>> {
        let face = self.face(id)?;
        let mut current = FaceExit { id, face, exit: 1.0, edge: 0 };
        for (index, (a, b)) in edges(face.corners).enumerate() {
            let (at_start, at_end) = (side(a, b, ray.from), side(a, b, ray.to));
            // The tolerance lets a ray run along an edge, or end on one.
            let tolerance = TOUCHING / 2.0 * (b - a).truncate().abs().element_sum();
            if at_end < -tolerance && at_end < at_start {
                let exit = at_start / (at_start - at_end);
                if exit < current.exit {
                    (current.exit, current.edge) = (exit, index);
                }
            }
        }
        Some(current)
    }

    /// The common case: the ray crosses the inside of a join into a face that carries it on.
    #[inline]
    fn through_edge(
        &self,
        current: &FaceExit<'_>,
        ray: Ray,
        fraction: f64,
    ) -> Option<FaceExit<'_>> {
        if current.exit < fraction {
            return None;
        }
        let (a, b) = edge(current.face.corners, current.edge);
        let at = fraction_along(a, b, ray.at(fraction));
        let joins = current.face.joins();
        let join = joins
            .get(joins.partition_point(|join| (join.edge.into(), join.to) <= (current.edge, at)))?;
        if usize::from(join.edge) != current.edge || at <= join.from {
            return None;
        }
        self.exit_from(join.face, ray).filter(|next| next.exit > fraction)
    }

    /// Searches the faces that are joined round the ray's present point for one that carries it on.
    fn around_point(
        &self,
        current: &FaceExit<'_>,
        ray: Ray,
        fraction: f64,
    ) -> Result<FaceExit<'_>, Stop> {
        let point = ray.at(fraction);
        let mut queue = [current.id; MOST_AROUND];
        let (mut done, mut count, mut stop) = (0, 1, Stop::Crack);
        while done < count {
            let here = self.exit_from(queue[done], ray).ok_or(Stop::Border)?;
            let nearest = here.face.nearest_in_plan(point);
            done += 1;
            if done > 1 && nearest.distance(point) > HANDOVER {
                continue;
            }
            if here.exit > fraction {
                return Ok(here);
            }
            let touches = |(a, b): (DVec3, DVec3)| {
                let on_edge = a + (b - a) * fraction_along(a, b, nearest);
                on_edge.truncate().distance(nearest) <= 2.0 * TOUCHING
            };
            // The face is free of borders at the point if each edge there has a join there.
            let mut joined_edges = 0u32;
            for join in here.face.joins().iter().filter(|join| touches(here.face.portal(join))) {
                joined_edges |= 1 << join.edge;
                if count < MOST_AROUND && !queue[..count].contains(&join.face) {
                    queue[count] = join.face;
                    count += 1;
                }
            }
            let is_border =
                |(index, ends): (usize, _)| joined_edges & (1 << index) == 0 && touches(ends);
            if edges(here.face.corners).enumerate().any(is_border) {
                stop = Stop::Border;
            }
        }
        Err(if count == MOST_AROUND { Stop::Crack } else { stop })
    }
}
