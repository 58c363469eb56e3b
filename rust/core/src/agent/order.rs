//! The outcomes of the orders that the host has given to one agent or group.

use serde::{Deserialize, Serialize};

use crate::base::error::{Error, Result};

/// How an order stands. Every outcome but `Running` is final.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum OrderOutcome {
    /// It is being carried out.
    Running,
    /// It has been carried out.
    Done,
    /// It cannot be carried out. An event such as `Stuck`, `JoinFailed` or `UseFailed` has said why.
    Failed,
    /// A later order took its place before it ended.
    Replaced,
}

/// The outcomes by their two-bit codes, which snapshots hold. `Done` is 0, so that an empty log has
/// nothing running.
const BY_CODE: [OrderOutcome; 4] =
    [OrderOutcome::Done, OrderOutcome::Running, OrderOutcome::Failed, OrderOutcome::Replaced];

/// How many of the latest orders a log holds.
const REMEMBERED: u32 = u32::BITS / 2;

/// A shift register of outcomes, with the latest in the lowest two bits. Orders are numbered in the
/// sequence given, and at most one is running.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OrderLog {
    pub last: u32,
    pub(super) outcomes: u32,
}

impl OrderLog {
    /// A log in which order 0 has this outcome.
    pub(crate) fn starting_with(outcome: OrderOutcome) -> Self {
        Self { last: 0, outcomes: code_of(outcome) }
    }

    pub(crate) fn outcome(&self, order: u32) -> Result<OrderOutcome> {
        let age = self.last.checked_sub(order).filter(|&age| age < REMEMBERED);
        age.map(|age| self.at_age(age)).ok_or_else(|| {
            let (first, last) = (self.last.saturating_sub(REMEMBERED - 1), self.last);
            Error::invalid("order", format!("must be from {first} to {last}, but is {order}"))
        })
    }

    #[inline]
    pub(crate) fn latest(&self) -> OrderOutcome {
        self.at_age(0)
    }

    /// Adds an order that replaces any running one.
    pub(crate) fn begin(&mut self, outcome: OrderOutcome) {
        self.end(OrderOutcome::Replaced);
        self.push(outcome);
    }

    /// Adds an order that may be a repeat. It shares the last order's number if it stands as that
    /// does, so that a call on every frame does not push other orders out of the log.
    pub(crate) fn repeat(&mut self, outcome: OrderOutcome) {
        match outcome {
            _ if self.latest() == outcome => {}
            OrderOutcome::Running => self.begin(outcome),
            _ => self.push(outcome),
        }
    }

    /// Ends the running order, if there is one.
    pub(crate) fn end(&mut self, outcome: OrderOutcome) {
        if let Some(age) = (0..REMEMBERED).find(|&age| self.at_age(age) == OrderOutcome::Running) {
            self.outcomes = self.outcomes & !(3 << (2 * age)) | code_of(outcome) << (2 * age);
        }
    }

    fn push(&mut self, outcome: OrderOutcome) {
        self.last = self.last.wrapping_add(1);
        self.outcomes = self.outcomes << 2 | code_of(outcome);
    }

    fn at_age(&self, age: u32) -> OrderOutcome {
        BY_CODE[(self.outcomes >> (2 * age) & 3) as usize]
    }
}

fn code_of(outcome: OrderOutcome) -> u32 {
    BY_CODE.iter().take_while(|&&each| each != outcome).count() as u32
}
