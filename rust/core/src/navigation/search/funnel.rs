//! Shortest lines through rows of convex cells, for a body of no width: the funnel algorithm.
//!
//! All the rows that one search tries share a forest of corners, with a root where each section
//! starts. The funnel behind a portal is then just the two corners at its ends.

use glam::DVec2;

use crate::navigation::geometry::Line;
use crate::navigation::mesh::{Portal, PortalEnd, Sheet};
use crate::space::{Foothold, Level};

/// Which hand a body has a corner on, as the sign of the turn round it.
const LEFT: f64 = 1.0;
const RIGHT: f64 = -1.0;
/// The ends of a line are on the line itself.
const NEITHER: f64 = 0.0;

/// Three points are in line if moving one by about this many metres would make them so.
const IN_LINE: f64 = 1.0e-8;

/// A line that is shorter than another by less than this, in metres, is no better.
const NO_GAIN: f64 = 1.0e-3;

/// A point of a line.
#[derive(Debug, Clone, Copy)]
pub(in crate::navigation) struct Bend {
    pub at: Foothold,
    /// 1 if the line has a corner on its left here, -1 if on its right, and 0 at the ends of the line.
    pub side: f64,
    /// See [`PortalEnd::inset`].
    pub inset: Option<f32>,
}

impl Bend {
    fn end(at: Foothold) -> Self {
        Self { at, side: NEITHER, inset: None }
    }

    #[inline]
    pub(in crate::navigation) fn point(&self) -> DVec2 {
        self.at.position.truncate()
    }
}

type CornerId = u32;

#[derive(Debug, Clone, Copy)]
struct Corner {
    end: PortalEnd,
    /// The length of the shortest line from the root, in metres.
    walked: f64,
    /// The corner before this on that line, which has a lower id. A root is its own parent.
    parent: CornerId,
    is_left: bool,
    sheet: Sheet,
}

/// The shortest lines from a root to the two ends of a portal.
#[derive(Debug, Clone, Copy)]
pub(super) struct Funnel {
    right: CornerId,
    left: CornerId,
}

#[derive(Debug, Default)]
pub(super) struct Corners(Vec<Corner>);

impl Corners {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// The funnel of a line that starts at a point, before it crosses any portal.
    pub(super) fn add_root(&mut self, point: DVec2, sheet: Sheet) -> Funnel {
        let (id, end) = (self.0.len() as CornerId, PortalEnd { point, inset: None });
        self.0.push(Corner { end, walked: 0.0, parent: id, is_left: false, sheet });
        Funnel { right: id, left: id }
    }

    /// Extends `funnel` across a cell of this sheet to one of its portals.
    #[inline]
    pub(super) fn extend(&mut self, funnel: Funnel, portal: &Portal, sheet: Sheet) -> Funnel {
        let reach = |end: &PortalEnd, old: CornerId| match self.at(old) {
            corner if corner.end.point == end.point => Err(old),
            _ => Ok(self.reach(funnel, end.point)),
        };
        let [right, left] = [(portal.right, false, funnel.right), (portal.left, true, funnel.left)]
            .map(|(end, is_left, old)| {
                reach(&end, old).map(|(parent, walked)| Corner {
                    end,
                    walked,
                    parent,
                    is_left,
                    sheet,
                })
            });
        let (right, left) = match (right, left) {
            (Ok(right), Ok(left)) if right.walked <= left.walked => self.push_pair(right, left),
            (Ok(right), Ok(left)) => {
                let (left, right) = self.push_pair(left, right);
                (right, left)
            }
            _ => [right, left].map(|it| it.map_or_else(|old| old, |new| self.push(new))).into(),
        };
        Funnel { right, left }
    }

    /// Adds both ends of a portal. If the portal is seen edge on, the line to the far end grazes the near one.
    #[inline]
    fn push_pair(&mut self, near: Corner, mut far: Corner) -> (CornerId, CornerId) {
        let id = self.push(near);
        if self.hides(id, if near.is_left { LEFT } else { RIGHT }, far.end.point) {
            far.parent = id;
        }
        (id, self.push(far))
    }

    #[inline]
    fn push(&mut self, corner: Corner) -> CornerId {
        self.0.push(corner);
        self.0.len() as CornerId - 1
    }

    /// Whether lines through `other` reach both ends of a funnel's portal as soon as its own do. The
    /// portal must be on the edge of the cell that `other` leads into.
    #[inline]
    pub(super) fn is_matched_by(&self, funnel: Funnel, other: Funnel) -> bool {
        let ends = [funnel.right, funnel.left].map(|id| self.at(id));
        ends.iter().all(|it| self.distance_to(other, it.end.point) <= it.walked + NO_GAIN)
    }

    /// The length of the shortest line through `funnel` to a point beyond its portal, in metres.
    #[inline]
    pub(super) fn distance_to(&self, funnel: Funnel, point: DVec2) -> f64 {
        self.reach(funnel, point).1
    }

    /// The last corner of that line.
    pub(super) fn last_corner(&self, funnel: Funnel, point: DVec2) -> DVec2 {
        self.at(self.reach(funnel, point).0).end.point
    }

    /// That line, from `start` at its root to `end`. A corner that the line grazes counts as a bend,
    /// since nothing else would say on which side the line passes it.
    pub(super) fn line(
        &self,
        level: &Level,
        start: Foothold,
        funnel: Funnel,
        end: Foothold,
    ) -> Vec<Bend> {
        let (mut id, mut line) =
            (self.reach(funnel, end.position.truncate()).0, vec![Bend::end(end)]);
        while self.at(id).parent != id {
            let Corner { end: PortalEnd { point, inset }, parent, is_left, sheet, .. } =
                *self.at(id);
            let at = match sheet {
                Sheet::Face(_) => sheet.surface(level).foothold(point),
                Sheet::Plane(_) => Foothold { position: point.extend(start.position.z), ..start },
            };
            line.push(Bend { at, side: if is_left { LEFT } else { RIGHT }, inset });
            id = parent;
        }
        line.push(Bend::end(start));
        line.reverse();
        line
    }

    #[inline]
    fn at(&self, id: CornerId) -> &Corner {
        &self.0[id as usize]
    }

    /// The last corner of the shortest line to `point`, and the line's length. It goes back along
    /// both sides of the funnel until a corner hides `point` or the sides meet.
    #[inline]
    fn reach(&self, Funnel { mut right, mut left }: Funnel, point: DVec2) -> (CornerId, f64) {
        let last = loop {
            if right == left {
                break left;
            }
            let (later, side) = if left > right { (&mut left, LEFT) } else { (&mut right, RIGHT) };
            if self.hides(*later, side, point) {
                break *later;
            }
            *later = self.at(*later).parent;
        };
        let corner = self.at(last);
        (last, corner.walked + corner.end.point.distance(point))
    }

    #[inline]
    fn hides(&self, id: CornerId, side: f64, point: DVec2) -> bool {
        let corner = self.at(id);
        let approach = Line::new(self.at(corner.parent).end.point, corner.end.point);
        let behind = side * approach.side_of(point);
        if behind.abs()
            < IN_LINE * (approach.span().abs() + (point - approach.to).abs()).element_sum()
        {
            approach.fraction_of(point) > 1.0
        } else {
            behind > 0.0
        }
    }
}
