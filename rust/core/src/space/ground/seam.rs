//! The division of an open edge into joins and borders.
//!
//! The edge's contacts are taken nearest first, with ties broken by face id, and each claims what
//! is still free of its interval. The result depends on the set of contacts alone, never on the
//! order in which they were found. What stays free is a border, unless it is as short as a crack
//! and next to a join, which then takes it.

use std::collections::BTreeMap;

use super::contact::{Contact, OpenEdge};
use super::face::Join;
use super::polygon::CRACK;
use crate::base::math::Bounded;

/// A shorter gap beside a join, in metres, is the mouth of a crack and no border.
const SHORTEST_BORDER: f64 = 1.5 * CRACK;
/// A shorter claim, in metres, is rounding error between two contacts that meet.
const SHORTEST_JOIN: f64 = 1e-5;

/// An open edge, with all that it touches.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Seam {
    pub open: OpenEdge,
    pub contacts: Vec<Contact>,
    /// The stretches that lead nowhere, as fractions of the edge.
    pub gaps: Vec<(f64, f64)>,
}

impl Seam {
    pub(super) fn new(open: OpenEdge) -> Self {
        Self { open, contacts: Vec::new(), gaps: Vec::new() }
    }

    /// Works out the gaps anew, and returns the joins. `length` is that of the whole edge in plan.
    pub(super) fn divide(&mut self, length: f64) -> Vec<Join> {
        let mut joins = self.claims(length);
        self.gaps.clear();
        let is_border = |from: f64, to: f64| (to - from) * length >= SHORTEST_BORDER;
        let mut reached = self.open.from;
        for join in &mut joins {
            if is_border(reached, join.from) {
                self.gaps.push((reached, join.from));
            } else {
                join.from = reached;
            }
            reached = join.to;
        }
        match joins.last_mut() {
            Some(last) if !is_border(reached, self.open.to) => last.to = self.open.to,
            _ => self.gaps.push((reached, self.open.to)),
        }
        joins
    }

    /// The disjoint intervals that the contacts win, in order along the edge.
    fn claims(&mut self, length: f64) -> Vec<Join> {
        self.contacts
            .sort_unstable_by(|a, b| a.distance.total_cmp(&b.distance).then(a.face.cmp(&b.face)));
        let mut joins = Vec::new();
        if self.contacts.is_empty() {
            return joins;
        }
        // Each free interval is keyed by the bits of its start, which sort as the fractions do.
        let mut free = BTreeMap::from([(self.open.from.to_bits(), self.open.to)]);
        for contact in &self.contacts {
            while let Some((&key, &end)) = free.range(..contact.to.to_bits()).next_back()
                && end > contact.from
            {
                let start = f64::from_bits(key);
                let (from, to) = (start.at_least(contact.from), end.at_most(contact.to));
                free.remove(&key);
                if start < from {
                    free.insert(key, from);
                }
                if to < end {
                    free.insert(to.to_bits(), end);
                }
                if (to - from) * length >= SHORTEST_JOIN {
                    joins.push(Join { edge: self.open.edge, from, to, face: contact.face });
                }
            }
        }
        joins.sort_unstable_by_key(|join| join.from.to_bits());
        joins
    }
}
