//! Finds the segments near a point or a line, whatever their lengths.

use glam::{DVec2, Vec2, Vec4};

use super::budget::{Task, Work};
use super::lattice::z_order;
use super::segment::Segment;
use crate::base::simd::set_lanes;

/// Boxes in each larger box.
const FAN_OUT: usize = 16;
/// Boxes and probes grow by this share of their coordinates, which covers the rounding of `f32`.
const SLACK: f64 = 1.0e-6;

#[derive(Clone, Copy)]
struct Bounds {
    min: DVec2,
    max: DVec2,
}

impl Bounds {
    fn of(Segment { from, to }: Segment) -> Self {
        Self { min: from.min(to), max: from.max(to) }
    }

    fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    fn centre(self) -> Vec2 {
        self.min.midpoint(self.max).as_vec2()
    }

    fn half_size(self) -> Vec2 {
        ((self.max - self.min) / 2.0).as_vec2() + self.slack()
    }

    fn slack(self) -> f32 {
        (self.max.max(-self.min).max_element() * SLACK) as f32
    }
}

/// Four boxes, by their centres and half sizes. An absent one has a size below 0.
#[derive(Clone, Copy)]
struct Boxes {
    x: Vec4,
    y: Vec4,
    half_x: Vec4,
    half_y: Vec4,
}

impl Boxes {
    fn of(bounds: &[Bounds]) -> Self {
        let row = |get: fn(Bounds) -> f32| {
            Vec4::from_array([0, 1, 2, 3].map(|at| bounds.get(at).copied().map_or(-1.0e12, get)))
        };
        Self {
            x: row(|it| it.centre().x),
            y: row(|it| it.centre().y),
            half_x: row(|it| it.half_size().x),
            half_y: row(|it| it.half_size().y),
        }
    }
}

/// Everything within `reach` of `segment`.
struct Probe {
    segment: Segment,
    reach: f64,
    centre: Vec2,
    half_size: Vec2,
    normal: Vec2,
    half_width: f32,
}

impl Probe {
    fn new(segment: Segment, reach: f64) -> Self {
        let bounds = Bounds::of(segment);
        let half_width = (reach * (1.0 + SLACK)).min(1.0e9) as f32 + bounds.slack();
        let (centre, half_size) = (bounds.centre(), bounds.half_size() + half_width);
        let normal = segment.direction().perp().as_vec2();
        Self { segment, reach, centre, half_size, normal, half_width }
    }

    /// One bit for each box.
    fn may_touch(&self, boxes: &Boxes) -> u64 {
        let Self { centre, half_size, normal, half_width, .. } = *self;
        let (x, y) = (boxes.x - centre.x, boxes.y - centre.y);
        let overlaps =
            x.abs().cmple(boxes.half_x + half_size.x) & y.abs().cmple(boxes.half_y + half_size.y);
        let across = boxes.half_x * normal.x.abs() + boxes.half_y * normal.y.abs() + half_width;
        (overlaps & (x * normal.x + y * normal.y).abs().cmple(across)).bitmask().into()
    }
}

/// A tree of bounding boxes over distinct segments.
pub(super) struct SegmentIndex {
    segments: Vec<Segment>,
    /// The first level has a box for each segment, and the last has at most [`FAN_OUT`].
    levels: Vec<Vec<Boxes>>,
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

        let first: Vec<_> = segments.iter().copied().map(Bounds::of).collect();
        let above = |level: &Vec<Bounds>| {
            let groups = level.chunks(FAN_OUT);
            let unions = groups.filter_map(|group| group.iter().copied().reduce(Bounds::union));
            (level.len() > FAN_OUT).then(|| unions.collect())
        };
        let levels = std::iter::successors(Some(first), above);
        let levels = levels.map(|level| level.chunks(4).map(Boxes::of).collect()).collect();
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
        let probe = Probe::new(segment, reach);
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
        work.add(Task::TestBoxes);
        let rows = self.levels[level][group * FAN_OUT / 4..].iter().take(FAN_OUT / 4);
        let touched = rows.rfold(0, |bits, boxes| bits << 4 | probe.may_touch(boxes));
        set_lanes(touched).map(|lane| group * FAN_OUT + lane).any(|member| {
            if level > 0 {
                return self.any_in_group(level - 1, member, probe, work, test);
            }
            work.add(Task::TestSegment);
            let segment = self.segments[member];
            probe.segment.gap_to(segment) <= probe.reach && test(segment)
        })
    }
}
