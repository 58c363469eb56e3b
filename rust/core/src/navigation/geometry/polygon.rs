//! Convex polygons, and the lines that split them.

use glam::DVec2;

use super::TOUCHING;
use super::line::Line;

/// The label of an edge that a split made.
pub(in crate::navigation) const INNER: u8 = u8::MAX;

/// An endless line. Its back is on its right, and its front on its left.
#[derive(Debug, Clone, Copy)]
pub(in crate::navigation) struct Splitter {
    origin: DVec2,
    normal: DVec2,
}

impl Splitter {
    pub(in crate::navigation) fn along(line: Line) -> Self {
        Self { origin: line.from, normal: line.direction().perp() }
    }

    /// How far in front a point is, in metres.
    #[inline]
    pub(in crate::navigation) fn offset_of(&self, point: DVec2) -> f64 {
        self.normal.dot(point - self.origin)
    }

    /// The same, but 0 for a point that touches the line.
    #[inline]
    fn side_of(&self, point: DVec2) -> f64 {
        let offset = self.offset_of(point);
        if offset.abs() <= TOUCHING { 0.0 } else { offset }
    }

    /// The parts of a line behind and in front. A line that lies along the splitter has neither.
    #[inline]
    pub(in crate::navigation) fn split(&self, line: Line) -> [Option<Line>; 2] {
        let (start, end) = (self.side_of(line.from), self.side_of(line.to));
        if start * end >= 0.0 {
            return [(start + end < 0.0).then_some(line), (start + end > 0.0).then_some(line)];
        }
        let middle = line.at(start / (start - end));
        let (first, second) =
            (Some(Line::new(line.from, middle)), Some(Line::new(middle, line.to)));
        if start < 0.0 { [first, second] } else { [second, first] }
    }

    /// Like [`Splitter::split`], but a line along the splitter goes to the half on its own right.
    #[inline]
    pub(in crate::navigation) fn split_rightward(&self, line: Line) -> [Option<Line>; 2] {
        match self.split(line) {
            [None, None] if self.normal.dot(line.span().perp()) > 0.0 => [Some(line), None],
            [None, None] => [None, Some(line)],
            parts => parts,
        }
    }
}

/// A convex polygon, counter-clockwise. Each corner has the label of the edge that starts there.
#[derive(Debug, Clone, Default)]
pub(in crate::navigation) struct Polygon(Vec<(DVec2, u8)>);

impl Polygon {
    /// The edges are labelled with their indices.
    pub(in crate::navigation) fn of(corners: impl Iterator<Item = DVec2>) -> Self {
        Self(corners.zip(0..).collect())
    }

    pub(in crate::navigation) fn corners(&self) -> impl Iterator<Item = DVec2> {
        self.0.iter().map(|&(corner, _)| corner)
    }

    pub(in crate::navigation) fn edges(&self) -> impl Iterator<Item = (Line, u8)> {
        let next = self.corners().skip(1).chain(self.corners().take(1));
        self.0.iter().zip(next).map(|(&(from, label), to)| (Line::new(from, to), label))
    }

    /// The least and the greatest corner of its bounding rectangle.
    pub(in crate::navigation) fn rectangle(&self) -> (DVec2, DVec2) {
        let grow = |(min, max): (DVec2, DVec2), corner| (min.min(corner), max.max(corner));
        let (min, max) = self.corners().fold((DVec2::MAX, DVec2::MIN), grow);
        // Adding zero removes the sign of a zero, which differs by platform.
        (min + 0.0, max + 0.0)
    }

    /// The mean of the corners, which lies inside.
    pub(in crate::navigation) fn centre(&self) -> DVec2 {
        self.corners().sum::<DVec2>() / self.0.len() as f64
    }

    pub(in crate::navigation) fn nearest_to(&self, point: DVec2) -> DVec2 {
        if self.edges().all(|(edge, _)| edge.side_of(point) >= 0.0) {
            return point;
        }
        let on_edges = self.edges().map(|(edge, _)| edge.nearest_to(point));
        on_edges.min_by_key(|on_edge| on_edge.distance_squared(point).to_bits()).unwrap_or(point)
    }

    /// Moves a point inward by so many metres from each edge that it touches.
    pub(in crate::navigation) fn off_the_edges(&self, point: DVec2, metres: f64) -> DVec2 {
        let touches = |edge: &Line| {
            edge.side_of(point).abs() <= 10.0 * TOUCHING * edge.span().abs().max_element()
        };
        let touched = self.edges().map(|(edge, _)| edge).filter(touches);
        touched.fold(point, |moved, edge| moved + edge.direction().perp() * metres)
    }

    /// The part of a line that is inside, or up to `margin` metres beyond each edge.
    pub(in crate::navigation) fn clip(&self, line: Line, margin: f64) -> Option<Line> {
        self.edges().try_fold(line, |line, (edge, _)| {
            let depths = (edge.side_of(line.from), edge.side_of(line.to));
            line.clipped(depths, (-margin * edge.length(), f64::MAX))
        })
    }

    /// The parts behind and in front of a splitter, if it has one on both sides.
    pub(in crate::navigation) fn split(&self, splitter: &Splitter) -> Option<[Self; 2]> {
        let sides = || self.corners().map(|corner| splitter.side_of(corner));
        (sides().any(|side| side < 0.0) && sides().any(|side| side > 0.0))
            .then(|| [-1.0, 1.0].map(|sign| self.half(splitter, sign)))
    }

    fn half(&self, splitter: &Splitter, sign: f64) -> Self {
        let mut corners = Vec::with_capacity(self.0.len() + 1);
        for (edge, label) in self.edges() {
            let [start, end] = edge.ends().map(|end| sign * splitter.side_of(end));
            if start >= 0.0 {
                corners.push((edge.from, if start == 0.0 && end < 0.0 { INNER } else { label }));
            }
            if start * end < 0.0 {
                corners.push((
                    edge.at(start / (start - end)),
                    if start > 0.0 { INNER } else { label },
                ));
            }
        }
        Self(corners)
    }
}
