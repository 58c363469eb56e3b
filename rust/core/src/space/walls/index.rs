//! An R-tree of segments. Its shape depends on its history, so no caller may depend on the order
//! in which it gives them.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::ControlFlow;

use glam::DVec2;
use rstar::{AABB, RTree, RTreeNode, RTreeObject};

use super::segment::{Segment, SegmentKey};

#[derive(Debug, Clone, Default)]
pub(in crate::space) struct SegmentIndex {
    tree: RTree<Segment>,
    /// How many copies of a segment there are besides the one in the tree. A tree of equal segments
    /// would have to search them all for each.
    copies: BTreeMap<SegmentKey, u32>,
}

impl SegmentIndex {
    pub(in crate::space) fn of(mut segments: Vec<Segment>) -> Self {
        let mut copies = BTreeMap::new();
        segments.sort_by_cached_key(Segment::key);
        segments.dedup_by(|copy, first| {
            if copy == first {
                *copies.entry(copy.key()).or_default() += 1;
            }
            copy == first
        });
        Self { tree: RTree::bulk_load(segments), copies }
    }

    pub(in crate::space) fn extend(&mut self, segments: impl Iterator<Item = Segment>) {
        let mut segments: Vec<_> = segments.collect();
        // Loading in bulk is many times quicker for each segment, and gives a better tree.
        if segments.len() > self.len().max(64) {
            segments.extend(&self.tree);
            let earlier = std::mem::replace(self, Self::of(segments)).copies;
            for (key, count) in earlier {
                *self.copies.entry(key).or_default() += count;
            }
            return;
        }
        for segment in segments {
            if self.tree.contains(&segment) {
                *self.copies.entry(segment.key()).or_default() += 1;
            } else {
                self.tree.insert(segment);
            }
        }
    }

    pub(in crate::space) fn remove(&mut self, segments: impl Iterator<Item = Segment>) {
        for segment in segments {
            match self.copies.entry(segment.key()) {
                Entry::Occupied(copies) if *copies.get() == 1 => drop(copies.remove()),
                Entry::Occupied(mut copies) => *copies.get_mut() -= 1,
                Entry::Vacant(_) => drop(self.tree.remove(&segment)),
            }
        }
    }

    /// The number of different segments.
    #[inline]
    pub(in crate::space) fn len(&self) -> usize {
        self.tree.size()
    }

    /// Whether `test` holds for any segment, on any floor, whose bounds meet a rectangle.
    pub(in crate::space) fn any_in(
        &self,
        (min, max): (DVec2, DVec2),
        mut test: impl FnMut(&Segment) -> bool,
    ) -> bool {
        let meets = |lower: DVec2, upper: DVec2| (lower.cmple(max) & upper.cmpge(min)).all();
        search(self.tree.root().children(), &meets, &mut test).is_break()
    }

    /// The same for those whose bounds come within about `margin` of the line between two points.
    #[inline]
    pub(in crate::space) fn any_near_line(
        &self,
        (from, to): (DVec2, DVec2),
        margin: f64,
        mut test: impl FnMut(&Segment) -> bool,
    ) -> bool {
        let (middle, half_way) = (from.midpoint(to), (to - from) / 2.0);
        let meets = |lower: DVec2, upper: DVec2| {
            let (apart, half_size) =
                (lower.midpoint(upper) - middle, (upper - lower) / 2.0 + margin);
            apart.abs().cmple(half_size + half_way.abs()).all()
                && half_way.perp_dot(apart).abs() <= half_way.perp().abs().dot(half_size)
        };
        search(self.tree.root().children(), &meets, &mut test).is_break()
    }
}

/// This recurses, because rstar's iterators may allocate.
fn search(
    nodes: &[RTreeNode<Segment>],
    meets: &impl Fn(DVec2, DVec2) -> bool,
    test: &mut impl FnMut(&Segment) -> bool,
) -> ControlFlow<()> {
    let is_met = |bounds: AABB<[f64; 2]>| meets(bounds.lower().into(), bounds.upper().into());
    for node in nodes.iter().filter(|node| is_met(node.envelope())) {
        match node {
            RTreeNode::Parent(parent) => search(parent.children(), meets, test)?,
            RTreeNode::Leaf(segment) if test(segment) => return ControlFlow::Break(()),
            RTreeNode::Leaf(_) => {}
        }
    }
    ControlFlow::Continue(())
}
