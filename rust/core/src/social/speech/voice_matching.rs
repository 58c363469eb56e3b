//! Assigns voices to a dialogue's parts so that the fewest lines get a voice of the wrong gender.
//!
//! This is an assignment problem, solved exactly by dynamic programming. Voices of one gender are
//! interchangeable, so the state is only the number of each gender still unassigned. The voices are
//! shuffled first, which breaks ties at random.

use crate::agent::Gender;
use crate::base::random::Rng;
use crate::social::state::Line;

/// How many of a part's lines do not suit a voice. Line `i` belongs to part `i % parts`,
/// unless it names its speaker.
pub(super) fn mismatches(lines: &[Line], part: usize, parts: usize, voice: Gender) -> u32 {
    let own = lines.iter().skip(part).step_by(parts).filter(|line| line.speaker.is_none());
    own.filter(|line| !line.gender.matches(voice)).count() as u32
}

const VOICES: [Gender; 3] = [Gender::Any, Gender::Female, Gender::Male];

/// The index of the voice that takes each part. `parts` must not exceed the number of voices.
pub(super) fn match_voices(
    lines: &[Line],
    parts: usize,
    voices: &[Gender],
    rng: &mut Rng,
) -> Vec<usize> {
    let mut spare: Vec<_> = (0..voices.len()).collect();
    rng.shuffle(&mut spare);
    let mut table = CostTable {
        mismatches: (0..parts)
            .map(|part| VOICES.map(|voice| mismatches(lines, part, parts, voice)))
            .collect(),
        fewest: std::collections::BTreeMap::new(),
    };
    let mut left = VOICES.map(|kind| voices.iter().filter(|&&voice| voice == kind).count());
    let take = |part: usize| {
        // `min_by_key` returns the first of equals, which the shuffle has made a random choice.
        let best = (0..spare.len())
            .min_by_key(|&at| table.with(part, left, voices[spare[at]] as usize))?;
        left[voices[spare[best]] as usize] -= 1;
        Some(spare.remove(best))
    };
    (0..parts).map_while(take).collect()
}

/// Each part's mismatches for each gender, and a memo of the least total for the remaining parts,
/// keyed by the number of voices of each gender that are left.
struct CostTable {
    mismatches: Vec<[u32; 3]>,
    fewest: std::collections::BTreeMap<[usize; 3], u32>,
}

impl CostTable {
    /// The fewest mismatches from `part` onward, if `part` goes to a voice of the gender `kind`.
    fn with(&mut self, part: usize, mut left: [usize; 3], kind: usize) -> u32 {
        left[kind] -= 1;
        let own = self.mismatches[part][kind];
        if part + 1 == self.mismatches.len() {
            return own;
        }
        if !self.fewest.contains_key(&left) {
            let kinds = (0..VOICES.len()).filter(|&kind| left[kind] > 0);
            let fewest = kinds.map(|kind| self.with(part + 1, left, kind)).min().unwrap_or(0);
            self.fewest.insert(left, fewest);
        }
        own + self.fewest[&left]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::base::random::{Purpose, Rng};

    fn fewest_by_trying_all(lines: &[Line], part: usize, parts: usize, voices: &[Gender]) -> u32 {
        let tries = (0..voices.len()).filter(|_| part < parts).map(|at| {
            let others = [&voices[..at], &voices[at + 1..]].concat();
            mismatches(lines, part, parts, voices[at])
                + fewest_by_trying_all(lines, part + 1, parts, &others)
        });
        tries.min().unwrap_or(0)
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn the_cast_is_the_best_possible(
            genders in prop::collection::vec(prop::sample::select(VOICES.to_vec()), 1..16),
            voices in prop::collection::vec(prop::sample::select(VOICES.to_vec()), 1..7),
            speakers in 1_usize..7,
            seed: u64,
        ) {
            let lines: Vec<_> = genders.iter().map(|&gender| Line { gender, ..Line::default() }).collect();
            let parts = speakers.min(lines.len()).min(voices.len());
            let mut cast = match_voices(&lines, parts, &voices, &mut Rng::new(seed, 0, 0, Purpose::Casting));
            let total: u32 = (0..parts).map(|part| mismatches(&lines, part, parts, voices[cast[part]])).sum();
            prop_assert_eq!(total, fewest_by_trying_all(&lines, 0, parts, &voices));
            cast.sort_unstable();
            cast.dedup();
            prop_assert_eq!(cast.len(), parts);
        }
    }
}
