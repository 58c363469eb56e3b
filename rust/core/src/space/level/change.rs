//! Where a level has changed.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::space::bounds::{Bounds, Tree, meets_line};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Change {
    /// Encloses the feet of every body that the change could block or free.
    pub bounds: Bounds,
    /// Whether the change may have made a route possible, or cheaper.
    pub opens: bool,
    /// Whether it may have made one impossible, or dearer.
    pub closes: bool,
}

impl Change {
    pub(super) fn opening(bounds: Bounds) -> Self {
        Self { bounds, opens: true, closes: false }
    }

    pub(super) fn closing(bounds: Bounds) -> Self {
        Self { bounds, opens: false, closes: true }
    }
}

/// The changes since the last tick, in a tree. Every agent and group asks whether one is near.
pub(crate) struct ChangeIndex<'a> {
    changes: &'a [Change],
    tree: Tree,
}

impl<'a> ChangeIndex<'a> {
    pub(crate) fn of(changes: &'a [Change]) -> Self {
        Self { changes, tree: Tree::of(changes.iter().map(|change| change.bounds)) }
    }

    /// Whether `test` holds for any change that meets a box.
    pub(crate) fn any_in(&self, bounds: &Bounds, test: impl Fn(&Change) -> bool) -> bool {
        self.tree.any(bounds, |_, _| true, |leaf| test(&self.changes[leaf.index as usize]))
    }

    /// Whether any change comes within about `reach` metres of a point.
    pub(crate) fn is_near(&self, point: DVec3, reach: f32) -> bool {
        self.any_in(&Bounds::of([point]).grown(reach.into(), reach.into()), |_| true)
    }

    /// Whether `test` holds for any change within about `reach` metres of a line. The line's height
    /// is taken loosely, since the ground between its ends may rise and fall.
    pub(crate) fn any_along(
        &self,
        (from, to): (DVec3, DVec3),
        reach: f32,
        test: impl Fn(&Change) -> bool,
    ) -> bool {
        let (start, end, reach) = (from.truncate(), to.truncate(), f64::from(reach));
        let bounds = Bounds::of([from, to]).grown(reach, start.distance(end) / 2.0);
        let is_on_line = |min, max| meets_line(start, end, reach, min, max);
        self.tree.any(&bounds, is_on_line, |leaf| test(&self.changes[leaf.index as usize]))
    }
}
