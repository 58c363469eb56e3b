//! Finds neighbours among points that are sorted by cell.

use dodgy_2d::Vec2;

/// The side of a cell, in metres.
const CELL: f32 = 1.5;

#[derive(Clone, Copy, Default)]
pub(crate) struct Neighbour {
    /// Where it comes in [`Grid::order`].
    pub(crate) place: u32,
    pub(crate) distance_squared: f32,
}

#[derive(Default)]
pub(crate) struct Grid {
    corner: Vec2,
    columns: usize,
    rows: usize,
    /// The place at which each cell's points begin, row by row.
    starts: Vec<u32>,
    points: Vec<Vec2>,
    indices: Vec<u32>,
}

impl Grid {
    /// Replaces the points, by a counting sort.
    pub(crate) fn fill(&mut self, points: impl ExactSizeIterator<Item = Vec2> + Clone) {
        self.corner = points.clone().fold(Vec2::MAX, Vec2::min);
        let (column, row) = self.locate(points.clone().fold(Vec2::MIN, Vec2::max));
        (self.columns, self.rows) = (column + 1, row + 1);
        self.points.resize(points.len(), Vec2::ZERO);
        self.indices.resize(points.len(), 0);

        self.starts.clear();
        self.starts.resize(self.columns * self.rows + 1, 0);
        for point in points.clone() {
            let cell = self.cell(point);
            self.starts[cell] += 1;
        }
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        for (index, point) in points.enumerate() {
            let cell = self.cell(point);
            self.starts[cell] -= 1;
            let place = self.starts[cell] as usize;
            (self.points[place], self.indices[place]) = (point, index as u32);
        }
    }

    /// The index that each point had in `fill`, cell by cell.
    pub(crate) fn order(&self) -> impl Iterator<Item = usize> {
        self.indices.iter().map(|&index| index as usize)
    }

    /// Lists the other points within `range` of the one at `place`.
    pub(crate) fn near(&self, place: usize, range: f32, found: &mut Vec<Neighbour>) {
        let centre = self.points[place];
        let ((left, bottom), (right, top)) =
            (self.locate(centre - range), self.locate(centre + range));
        found.clear();
        for row in bottom..=top.min(self.rows - 1) {
            let start = |column| self.starts[row * self.columns + column] as usize;
            let strip = start(left)..start((right + 1).min(self.columns));
            // Half of the points are in range, so a branch on that would often be mispredicted.
            let mut kept = found.len();
            found.resize(kept + strip.len(), Neighbour::default());
            for other in strip {
                let distance_squared = self.points[other].distance_squared(centre);
                found[kept] = Neighbour { place: other as u32, distance_squared };
                kept += usize::from((distance_squared < range * range) & (other != place));
            }
            found.truncate(kept);
        }
    }

    fn locate(&self, point: Vec2) -> (usize, usize) {
        let cell = ((point - self.corner) * CELL.recip()).as_uvec2();
        (cell.x as usize, cell.y as usize)
    }

    fn cell(&self, point: Vec2) -> usize {
        let (column, row) = self.locate(point);
        row * self.columns + column
    }
}
