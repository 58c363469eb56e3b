//! What one search knows of each cell. A stamp clears all of it at once, so a short search in a
//! large mesh costs no more than in a small one.

use crate::navigation::mesh::CellIndex;

/// How A* first reached a cell.
#[derive(Debug, Clone, Copy)]
pub(super) struct Visit {
    /// The index of the offer that it took.
    pub offer: u32,
    /// Whether no other way into the cell is to be tried, in the same section.
    pub is_final: bool,
    /// Where the cell's exits start in the search's list of them.
    pub first_exit: u32,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Mark {
    stamp: u32,
    pub visit: Option<Visit>,
    pub is_flooded: bool,
}

#[derive(Debug, Default)]
pub(super) struct Marks {
    marks: Vec<Mark>,
    stamp: u32,
}

impl Marks {
    pub(super) fn clear(&mut self) {
        if self.stamp == u32::MAX {
            *self = Self::default();
        }
        self.stamp += 1;
    }

    /// Borrows a cell's mark, and notes that the search depends on the cell.
    #[inline]
    pub(super) fn touch(&mut self, cell: CellIndex) -> &mut Mark {
        if self.marks.len() <= cell as usize {
            self.marks.resize(cell as usize + 1, Mark::default());
        }
        let mark = &mut self.marks[cell as usize];
        if mark.stamp != self.stamp {
            *mark = Mark { stamp: self.stamp, ..Mark::default() };
        }
        mark
    }

    /// Lets A* start again. The search still depends on the cells that it has touched.
    pub(super) fn forget_visits(&mut self, reached: impl Iterator<Item = CellIndex>) {
        reached.for_each(|cell| self.touch(cell).visit = None);
    }

    pub(super) fn is_touched(&self, cell: CellIndex) -> bool {
        self.marks.get(cell as usize).is_some_and(|mark| mark.stamp == self.stamp)
    }
}
