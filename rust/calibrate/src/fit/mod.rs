//! Refits steering's tuning constants, so that the measures come into their accepted ranges.
//!
//! Each constant is searched as the logarithm of a factor on its present value. Constants of any
//! unit therefore move in proportion, and none changes its sign.

pub mod loss;
pub mod search;
pub mod tunable;
pub mod tuning_file;

use std::io::Write;

use anyhow::{Result, bail};
use rayon::prelude::*;

use crate::report::Row;
use loss::loss;
use search::Search;
use tuning_file::{Constant, overrides};

/// No constant moves by more than this factor in one fit.
const FURTHEST_FACTOR: f64 = 4.0;

/// How long and how widely to search.
#[derive(Debug, Clone, Copy)]
pub struct Effort {
    /// The most candidates to measure, counting the present constants.
    pub evaluations: usize,
    /// The first standard deviation of the logarithms: 0.1 varies each constant by about 10%.
    pub spread: f64,
    /// Decides which candidates are drawn.
    pub seed: u64,
}

/// A set of constants, and how it measured.
#[derive(Debug, Clone)]
pub struct Candidate {
    /// The fitted constants.
    pub constants: Vec<Constant>,
    /// Their measures.
    pub rows: Vec<Row>,
    /// The loss of those measures.
    pub loss: f64,
}

/// Searches from `start`, and returns the best candidate that it measured, which may be `start`.
/// Each improvement is written to `progress`, so that an interrupted fit is not lost.
///
/// # Errors
/// The present constants cannot be measured, or changing them has no effect.
pub fn fit(
    start: &[Constant],
    effort: Effort,
    measure: impl Fn(&[Constant]) -> Result<Vec<Row>> + Sync,
    mut progress: impl Write,
) -> Result<Candidate> {
    let evaluate = |constants: Vec<Constant>| {
        measure(&constants).map(|rows| Candidate { loss: loss(&rows), constants, rows })
    };
    let mut best = evaluate(start.to_vec())?;
    writeln!(progress, "The present constants have a loss of {:.3}.", best.loss)?;
    let mut search = Search::new(start.len(), effort.spread, effort.seed);
    let mut used = 1;
    while used < effort.evaluations {
        let mut points = search.propose();
        points.truncate(effort.evaluations - used);
        let results: Vec<_> =
            points.par_iter().map(|point| evaluate(scaled(start, point))).collect();
        if used == 1 && results.iter().all(|it| it.as_ref().is_ok_and(|it| it.rows == best.rows)) {
            bail!("changing these constants changes none of the chosen measures");
        }
        used += results.len();
        let losses: Vec<_> =
            results.iter().map(|it| it.as_ref().map_or(f64::INFINITY, |it| it.loss)).collect();
        search.learn(&losses);
        let best_before = best.loss;
        for result in results {
            match result {
                Ok(candidate) if candidate.loss < best.loss => best = candidate,
                Ok(_) => {}
                Err(error) => writeln!(progress, "A candidate failed: {error:#}")?,
            }
        }
        let (misses, total) =
            (best.rows.iter().filter(|it| !it.holds()).count(), effort.evaluations);
        writeln!(progress, "{used} of {total}: best loss {:.3}, with {misses} misses", best.loss)?;
        if best.loss < best_before {
            writeln!(progress, "  {}", overrides(&best.constants))?;
        }
    }
    Ok(best)
}

/// Values are rounded to three significant digits, so that what is measured is what is written.
fn scaled(start: &[Constant], logarithms: &[f64]) -> Vec<Constant> {
    let scale = |(constant, logarithm): (&Constant, &f64)| {
        let value = constant.value * logarithm.exp().clamp(1.0 / FURTHEST_FACTOR, FURTHEST_FACTOR);
        let value = format!("{value:.2e}").parse().expect("a printed number can be read back");
        Constant { name: constant.name.clone(), value }
    };
    start.iter().zip(logarithms).map(scale).collect()
}
