//! The formation in which a group walks.
//!
//! Members walk in ranks, side by side. As the free width shrinks, a rank first closes up into a V,
//! and then splits into narrower ranks, down to single file. A member's position in the formation
//! is its station.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::base::ids::AgentId;
use crate::base::limits;
use crate::base::math::{Bounded, ramp};
use crate::base::validate;

/// The gap between bodies in a rank, in metres: when relaxed, and when squeezed into a V.
const RELAXED_GAP: f32 = 0.24;
const TIGHT_GAP: f32 = 0.04;
/// How far the middle of a rank walks behind its ends, in metres: when relaxed, and when squeezed.
const RELAXED_SETBACK: f32 = 0.18;
const TIGHT_SETBACK: f32 = 0.5;
/// Metres between the bodies of one rank and the next.
const RANK_GAP: f32 = 0.45;
/// The room left between the outermost body and a wall, in metres.
const WALL_ROOM: f32 = 0.12;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(in crate::social) struct WalkingFormation {
    /// The members, rank by rank from the front, each from right to left.
    pub order: Vec<AgentId>,
    /// The width of the widest member, in metres.
    width: f32,
    abreast: usize,
    /// From 0 when relaxed to 1 in the tightest V.
    squeeze: f32,
    /// How far left of the path the ranks are centred, in metres.
    shift: f32,
}

impl WalkingFormation {
    /// Whether the formation holds exactly `members`, and has been fitted.
    pub(in crate::social) fn is_valid(&self, members: &[AgentId]) -> bool {
        self.order.len() == members.len()
            && members.iter().all(|member| self.order.contains(member))
            && (1..=limits::MEMBERS).contains(&self.abreast)
            && (0.0..=2.0 * limits::RADIUS.end()).contains(&self.width)
            && (0.0..=1.0).contains(&self.squeeze)
            && validate::vector(Vec2::Y * self.shift)
    }

    /// Replaces the members. [`Self::fit`] must be called before any station is read.
    pub(in crate::social) fn reset(&mut self, members: &[AgentId], width: f32) {
        members.clone_into(&mut self.order);
        (self.width, self.abreast) = (width, 0);
    }

    /// The free width that the formation needs in order to walk relaxed, in metres.
    pub(in crate::social) fn relaxed_span(&self) -> f32 {
        self.span(self.most_abreast(), RELAXED_GAP)
    }

    /// Metres from the first rank to the last.
    pub(in crate::social) fn depth(&self) -> f32 {
        let rank_count = self.order.len().div_ceil(if self.abreast > 0 {
            self.abreast
        } else {
            self.most_abreast()
        });
        rank_count.saturating_sub(1) as f32 * (self.width + RANK_GAP)
    }

    /// Takes the widest shape that fits the free distances to the left and right of the path.
    /// `place` gives a member's position along the path and to its left, by which the members are
    /// sorted into stations near them.
    pub(in crate::social) fn fit(
        &mut self,
        (left, right): (f32, f32),
        place: impl Fn(AgentId) -> Vec2,
    ) {
        let room = left + right;
        let fits = |&abreast: &usize| self.span(abreast, TIGHT_GAP) <= room;
        let abreast = (2..=self.most_abreast()).rev().find(fits).unwrap_or(1);
        let (easy, tight) = (self.span(abreast, RELAXED_GAP), self.span(abreast, TIGHT_GAP));
        self.squeeze = if abreast > 1 { ramp(room, easy, tight) } else { 0.0 };
        let half = easy.at_most(room) / 2.0;
        self.shift = (half - right).at_least(0.0) - (half - left).at_least(0.0);
        // Single file is always re-sorted, because a member cannot overtake to regain its station.
        if std::mem::replace(&mut self.abreast, abreast) != abreast || abreast == 1 {
            self.order.sort_by(|&a, &b| place(b).x.total_cmp(&place(a).x));
        }
        for rank in self.order.chunks_mut(abreast) {
            rank.sort_by(|&a, &b| place(a).y.total_cmp(&place(b).y));
        }
    }

    /// The station of the member at `index` in the order, in metres ahead of the centre and to its
    /// left.
    pub(in crate::social) fn station(&self, index: usize) -> Vec2 {
        let (rank, file) = (index / self.abreast, index % self.abreast);
        let middle = (self.abreast.min(self.order.len() - rank * self.abreast) - 1) as f32 / 2.0;
        let across = file as f32 - middle;
        let squeezed = |easy: f32, tight: f32| easy + (tight - easy) * self.squeeze;
        let setback =
            if across.abs() < middle { squeezed(RELAXED_SETBACK, TIGHT_SETBACK) } else { 0.0 };
        Vec2::new(
            self.depth() / 2.0 - rank as f32 * (self.width + RANK_GAP) - setback,
            across * (self.width + squeezed(RELAXED_GAP, TIGHT_GAP)) + self.shift,
        )
    }

    /// How far that station is to the left of its rank's middle, in metres.
    pub(in crate::social) fn left_of_middle(&self, index: usize) -> f32 {
        self.station(index).y - self.shift
    }

    /// The most members in a rank. A group of four walks abreast, and a larger one splits into
    /// threes.
    fn most_abreast(&self) -> usize {
        if self.order.len() == 4 { 4 } else { self.order.len().clamp(1, 3) }
    }

    fn span(&self, abreast: usize, gap: f32) -> f32 {
        abreast as f32 * (self.width + gap) - gap + 2.0 * WALL_ROOM
    }
}
