//! The frames of a replay, as whole steps of each column's unit.
//!
//! Packed, each table of each frame is a count, then its numbers column after column, each less
//! the number at the same place in the frame before. The count is 0 for a table that has not
//! changed, and otherwise one more than its rows. All are zigzag LEB128, which `web/film.js` reads.

use std::rc::Rc;

use crate::camera::Frame;
use crate::tables::{MARKERS, TABLES};

/// Numbers in a film, besides markers: about 8 MB when packed, and 64 MB in the viewer.
const BUDGET: usize = 16_000_000;

/// A table that has not changed is shared with the frame before.
type Still = [Rc<[i32]>; TABLES.len()];

#[derive(Debug, Default)]
pub(super) struct Film {
    stills: Vec<Still>,
    numbers: usize,
    /// How many times the frame rate has been halved.
    halvings: u32,
}

impl Film {
    pub(super) fn wants(&self, tick: u64) -> bool {
        tick.trailing_zeros() >= self.halvings
    }

    /// A frame without markers shows those of the frame before.
    pub(super) fn add(&mut self, frame: Frame, has_markers: bool) {
        let last = self.stills.last();
        let still = std::array::from_fn(|table| {
            let steps = TABLES[table].columns.iter().map(|(_, unit)| unit.step()).cycle();
            let numbers =
                frame[table].iter().zip(steps).map(|(it, step)| (it / step).round() as i32);
            let numbers: Rc<[i32]> = numbers.collect();
            let is_stale = table == MARKERS && !has_markers;
            let same = last.map(|last| &last[table]).filter(|old| is_stale || **old == numbers);
            same.cloned().unwrap_or(numbers)
        });
        self.numbers += cost(last, &still);
        self.stills.push(still);
        if self.numbers > BUDGET && self.stills.len() > 2 {
            self.halve();
        }
    }

    /// Drops every other frame, but never the latest, which may be the scene's last.
    fn halve(&mut self) {
        self.halvings += 1;
        let latest = self.stills.pop();
        let mut stills = std::mem::take(&mut self.stills);
        stills.retain(|still| self.wants(still[0][0] as u64));
        stills.extend(latest);
        self.stills = stills;
        self.numbers = self.with_previous().map(|(last, still)| cost(last, still)).sum();
    }

    fn with_previous(&self) -> impl Iterator<Item = (Option<&Still>, &Still)> {
        std::iter::once(None).chain(self.stills.iter().map(Some)).zip(&self.stills)
    }

    pub(super) fn pack(&self, out: &mut Vec<u8>) {
        for (last, still) in self.with_previous() {
            for (table, numbers) in still.iter().enumerate() {
                let before = last.map_or(&[][..], |last| &last[table]);
                if before == &**numbers {
                    put(0, out);
                    continue;
                }
                let width = TABLES[table].columns.len();
                put((numbers.len() / width + 1) as i32, out);
                for at in (0..width).flat_map(|column| (column..numbers.len()).step_by(width)) {
                    put(numbers[at].wrapping_sub(before.get(at).copied().unwrap_or(0)), out);
                }
            }
        }
    }
}

/// What a frame adds to the film. The overhead stands for its tables' own memory.
fn cost(last: Option<&Still>, still: &Still) -> usize {
    const OVERHEAD: usize = 200;
    let is_new = |&table: &usize| last.is_none_or(|last| !Rc::ptr_eq(&last[table], &still[table]));
    OVERHEAD + (0..MARKERS).filter(is_new).map(|table| still[table].len()).sum::<usize>()
}

fn put(number: i32, out: &mut Vec<u8>) {
    let mut bits = ((number << 1) ^ (number >> 31)) as u32;
    while bits >= 0x80 {
        out.push(bits as u8 | 0x80);
        bits >>= 7;
    }
    out.push(bits as u8);
}
