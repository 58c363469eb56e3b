//! Finds the segments near a point or a line, whatever their lengths.

use glam::DVec2;

use super::lattice::z_order;
use super::segment::Segment;
use super::work::{Task, Work};

/// Boxes in each larger box.
const FAN_OUT: usize = 4;

#[derive(Clone, Copy)]
struct Bounds {
    min: DVec2,
    max: DVec2,
}

impl Bounds {
    fn around(segment: Segment, margin: f64) -> Self {
        let Segment { from, to } = segment;
        Self { min: from.min(to) - margin, max: from.max(to) + margin }
    }

    fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }
}

/// Everything within `reach` of `segment`.
struct Probe {
    segment: Segment,
    reach: f64,
    bounds: Bounds,
    normal: DVec2,
}

impl Probe {
    fn may_touch(&self, Bounds { min, max }: Bounds) -> bool {
        let overlaps = min.cmple(self.bounds.max).all() && max.cmpge(self.bounds.min).all();
        overlaps && {
            let from_line = self.normal.dot((min + max) / 2.0 - self.segment.from).abs();
            from_line <= self.reach + self.normal.abs().dot(max - min) / 2.0
        }
    }
}

/// A tree of bounding boxes over distinct segments.
pub(super) struct SegmentIndex {
    segments: Vec<Segment>,
    /// The first level has a box for each segment, and the last has at most [`FAN_OUT`].
    levels: Vec<Vec<Bounds>>,
}

impl SegmentIndex {
    /// The ends must be lattice points. The result does not depend on their order.
    pub(super) fn new(mut segments: Vec<Segment>) -> Self {
        for segment in &mut segments {
            if segment.to.to_array() < segment.from.to_array() {
                *segment = Segment::new(segment.to, segment.from);
            }
        }
        segments.sort_by_cached_key(|segment| segment.ends().map(z_order));
        segments.dedup();

        let mut levels = Vec::new();
        let mut level: Vec<_> = segments.iter().map(|&each| Bounds::around(each, 0.0)).collect();
        while level.len() > FAN_OUT {
            let groups = level.chunks(FAN_OUT);
            let above = groups.filter_map(|group| group.iter().copied().reduce(Bounds::union));
            let above = above.collect();
            levels.push(std::mem::replace(&mut level, above));
        }
        levels.push(level);
        Self { segments, levels }
    }

    /// In Z order of their `from` ends.
    pub(super) fn segments(&self) -> &[Segment] {
        &self.segments
    }

    /// Whether `test` holds for some segment within `reach` of `segment`.
    pub(super) fn any_near(
        &self,
        segment: Segment,
        reach: f64,
        work: &Work,
        mut test: impl FnMut(Segment) -> bool,
    ) -> bool {
        let bounds = Bounds::around(segment, reach);
        let probe = Probe { segment, reach, bounds, normal: segment.direction().perp() };
        self.any_in_group(self.levels.len() - 1, 0, &probe, work, &mut test)
    }

    pub(super) fn for_each_near(
        &self,
        segment: Segment,
        reach: f64,
        work: &Work,
        mut visit: impl FnMut(Segment),
    ) {
        self.any_near(segment, reach, work, |near| {
            visit(near);
            false
        });
    }

    /// Whether a disc can slide along `path` without touching a segment.
    pub(super) fn is_clear(&self, path: Segment, radius: f64, work: &Work) -> bool {
        !self.any_near(path, radius, work, |_| true)
    }

    fn any_in_group(
        &self,
        level: usize,
        group: usize,
        probe: &Probe,
        work: &Work,
        test: &mut impl FnMut(Segment) -> bool,
    ) -> bool {
        let boxes = &self.levels[level];
        (group * FAN_OUT..boxes.len()).take(FAN_OUT).any(|member| {
            work.add(Task::TestBox);
            if !probe.may_touch(boxes[member]) {
                return false;
            }
            if level > 0 {
                return self.any_in_group(level - 1, member, probe, work, test);
            }
            work.add(Task::TestSegment);
            let segment = self.segments[member];
            probe.segment.gap_to(segment) <= probe.reach && test(segment)
        })
    }
}
