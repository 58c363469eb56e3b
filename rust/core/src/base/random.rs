//! Random numbers keyed by seed, id, tick and purpose, so that no draw depends on another's order.

use std::ops::Range;

/// What a draw decides. The numbers are part of every result: add to them, never renumber.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Purpose {
    MarkerTile = 1,
    SpawnTypes = 3,
    Casting = 4,
    Irregularity = 5,
    Glance = 6,
    Reaction = 7,
    Blink = 8,
    Turn = 9,
    Mingling = 10,
    Wandering = 11,
    EdgeTurn = 12,
    Stamina = 13,
    Company = 14,
    Manner = 15,
    BodyLanguage = 16,
    Layout = 32,
    Use = 33,
    Choice = 34,
    Attraction = 35,
    Stimulus = 36,
    Routine = 37,
    Source = 38,
    Queueing = 39,
}

/// A short stream of SplitMix64 numbers.
#[derive(Debug, Clone)]
pub(crate) struct Rng(u64);

impl Rng {
    pub(crate) fn new(seed: u64, id: u64, tick: u64, purpose: Purpose) -> Self {
        let keys = [id, tick, purpose as u64];
        keys.into_iter().fold(Self(seed), |mut rng, key| Self(rng.next() ^ key))
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// From 0 up to 1.
    pub(crate) fn unit(&mut self) -> f32 {
        (self.next() >> 40) as f32 / (1 << 24) as f32
    }

    pub(crate) fn between(&mut self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.unit()
    }

    pub(crate) fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// From 0 up to `count`.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        (((self.next() >> 32) * count as u64) >> 32) as usize
    }

    /// A duration with the long tail that human ones have: from `median / spread` to
    /// `median * spread`, and mostly near the median.
    pub(crate) fn around(&mut self, median: f32, spread: f32) -> f32 {
        // Within a few percent of raising `spread` to the bell's power, and far quicker.
        let bell = (self.unit() + self.unit() - 1.0) * (spread - 1.0) / (spread + 1.0);
        median * (1.0 + bell) / (1.0 - bell)
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// One of the choices, in proportion to its weight; `None` if none has any.
    pub(crate) fn weighted<T>(&mut self, choices: impl IntoIterator<Item = (T, f32)>) -> Option<T> {
        let (mut chosen, mut total) = (None, 0.0);
        for (choice, weight) in choices {
            total += weight;
            if self.unit() * total < weight {
                chosen = Some(choice);
            }
        }
        chosen
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_changes_the_draw() {
        let draw = |seed, id, tick, purpose| Rng::new(seed, id, tick, purpose).next();
        let base = draw(1, 2, 3, Purpose::Turn);
        assert_eq!(base, draw(1, 2, 3, Purpose::Turn));
        assert_ne!(base, draw(2, 2, 3, Purpose::Turn));
        assert_ne!(base, draw(1, 3, 2, Purpose::Turn));
        assert_ne!(base, draw(1, 2, 3, Purpose::Blink));
    }

    #[test]
    fn weighted_choices_come_in_proportion() {
        let mut rng = Rng::new(0, 0, 0, Purpose::Turn);
        let mut counts = [0_u32; 3];
        for _ in 0..4000 {
            counts[rng.weighted([(0, 1.0), (1, 0.0), (2, 3.0)]).unwrap()] += 1;
        }
        assert!(counts[0].abs_diff(1000) < 100 && counts[1] == 0, "{counts:?}");
    }
}
