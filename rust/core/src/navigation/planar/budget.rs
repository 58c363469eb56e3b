//! Measures a search without a clock.

use std::cell::Cell;

/// The things a search does often, each valued at its rough cost in nanoseconds.
#[derive(Clone, Copy)]
pub(super) enum Task {
    TestPoint = 10,
    TestBoxes = 35,
    TestSegment = 30,
    CrossTriangle = 12,
    WeighEdge = 105,
    FitTangent = 100,
}

/// The running cost of one request. A shared reference can add to it, because queries nest.
#[derive(Default)]
pub(super) struct Work {
    nanoseconds: Cell<u64>,
}

impl Work {
    /// Loops that are quadratic in a heap of walls give up at this cost, microseconds.
    const LIMIT: u32 = 50_000;

    pub(super) fn add(&self, task: Task) {
        self.nanoseconds.set(self.nanoseconds.get() + task as u64);
    }

    /// Never 0, so that a budget also limits the number of requests.
    pub(super) fn microseconds(&self) -> u32 {
        u32::try_from(1 + self.nanoseconds.get() / 1000).unwrap_or(u32::MAX)
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.microseconds() > Self::LIMIT
    }
}
