//! Axis-aligned boxes, and R-trees of them.
//!
//! The trees divide the plan only. Ground is nearly flat, so a split by height would give nodes that
//! all overlap. Heights are tested at the leaves.

use std::ops::ControlFlow;

use glam::{DVec2, DVec3};
use rstar::{AABB, ParentNode, RTree, RTreeNode, RTreeObject};
use serde::{Deserialize, Serialize};

use crate::base::math::Bounded;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bounds {
    pub min: DVec3,
    pub max: DVec3,
}

impl Bounds {
    pub(crate) fn of(points: impl IntoIterator<Item = DVec3>) -> Self {
        let (min, max) = points
            .into_iter()
            .fold((DVec3::MAX, DVec3::MIN), |(min, max), point| (min.min(point), max.max(point)));
        // Adding zero removes the sign of a zero, which differs by platform.
        Self { min: min + 0.0, max: max + 0.0 }
    }

    pub(crate) fn grown(self, in_plan: f64, in_height: f64) -> Self {
        let margin = DVec3::new(in_plan, in_plan, in_height);
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub(crate) fn joined(self, other: Self) -> Self {
        Self::of([self.min, self.max, other.min, other.max])
    }

    pub(crate) fn is_valid(&self) -> bool {
        self.min.is_finite() && self.max.is_finite()
    }

    pub(crate) fn distance_in_plan(&self, point: DVec2) -> f64 {
        distance_squared(point, self.min.truncate(), self.max.truncate()).sqrt()
    }

    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    #[inline]
    pub(crate) fn meets_in_plan(&self, min: DVec2, max: DVec2) -> bool {
        self.min.truncate().cmple(max).all() && min.cmple(self.max.truncate()).all()
    }
}

/// The bounds of the item that has this index in some list.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Leaf {
    pub bounds: Bounds,
    pub index: u32,
}

impl RTreeObject for Leaf {
    type Envelope = AABB<[f64; 2]>;

    fn envelope(&self) -> Self::Envelope {
        AABB::from_corners(self.bounds.min.truncate().into(), self.bounds.max.truncate().into())
    }
}

/// Searches recurse, because rstar's iterators may allocate. They visit leaves in no fixed order.
#[derive(Debug, Clone, Default)]
pub(super) struct Tree(RTree<Leaf>);

impl Tree {
    pub(super) fn of(items: impl Iterator<Item = Bounds>) -> Self {
        Self::of_leaves((0..).zip(items).map(|(index, bounds)| Leaf { bounds, index }))
    }

    pub(super) fn of_leaves(leaves: impl Iterator<Item = Leaf>) -> Self {
        Self(RTree::bulk_load(leaves.collect()))
    }

    pub(super) fn insert(&mut self, leaf: Leaf) {
        self.0.insert(leaf);
    }

    pub(super) fn remove(&mut self, leaf: &Leaf) {
        self.0.remove(leaf);
    }

    /// Visits the leaves that meet `bounds`.
    pub(super) fn meeting(&self, bounds: &Bounds, visit: impl FnMut(&Leaf)) {
        self.meeting_where(bounds, |_, _| true, visit);
    }

    /// Visits the leaves that meet `bounds`, skipping each rectangle in plan that `enter` rejects.
    pub(super) fn meeting_where(
        &self,
        bounds: &Bounds,
        enter: impl Fn(DVec2, DVec2) -> bool,
        mut visit: impl FnMut(&Leaf),
    ) {
        self.any(bounds, enter, |leaf| {
            visit(leaf);
            false
        });
    }

    /// Whether `test` holds for any leaf that [`Self::meeting_where`] would visit.
    pub(super) fn any(
        &self,
        bounds: &Bounds,
        enter: impl Fn(DVec2, DVec2) -> bool,
        mut test: impl FnMut(&Leaf) -> bool,
    ) -> bool {
        search(self.0.root(), bounds, &enter, &mut test).is_break()
    }
}

fn search(
    parent: &ParentNode<Leaf>,
    bounds: &Bounds,
    enter: &impl Fn(DVec2, DVec2) -> bool,
    test: &mut impl FnMut(&Leaf) -> bool,
) -> ControlFlow<()> {
    for child in parent.children() {
        match child {
            RTreeNode::Leaf(leaf) => {
                let Bounds { min, max } = leaf.bounds;
                if bounds.meets(&leaf.bounds) && enter(min.truncate(), max.truncate()) && test(leaf)
                {
                    return ControlFlow::Break(());
                }
            }
            RTreeNode::Parent(node) => {
                let (min, max) = (node.envelope().lower().into(), node.envelope().upper().into());
                if bounds.meets_in_plan(min, max) && enter(min, max) {
                    search(node, bounds, enter, test)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// Whether a rectangle reaches the left of the line from `from` to `to`, or within about `margin`
/// of it. This is one axis of a separating axis test.
#[inline]
pub(super) fn reaches_left_of(from: DVec2, to: DVec2, margin: f64, min: DVec2, max: DVec2) -> bool {
    let left = (to - from).perp();
    let corner = DVec2::select(left.cmpgt(DVec2::ZERO), max, min);
    left.dot(corner - from) >= -margin * left.abs().element_sum()
}

/// Whether a rectangle comes within about `margin` of the line through two points.
#[inline]
pub(super) fn meets_line(from: DVec2, to: DVec2, margin: f64, min: DVec2, max: DVec2) -> bool {
    reaches_left_of(from, to, margin, min, max) && reaches_left_of(to, from, margin, min, max)
}

/// The squared distance from a point to a rectangle.
pub(super) fn distance_squared(point: DVec2, min: DVec2, max: DVec2) -> f64 {
    let gap = (min - point).max(point - max);
    DVec2::new(gap.x.at_least(0.0), gap.y.at_least(0.0)).length_squared()
}
