//! One number that says how badly a set of measures misses its targets.

use crate::report::Row;
use crate::target::Accepted;

/// In tolerances. A value this near to a limit already counts, since other seeds may pass the limit.
const MARGIN: f64 = 0.25;
/// The weight of the distance from the real figure, against 1 for the distance out of range.
const REAL_WEIGHT: f64 = 0.1;
/// The loss of a measure without a value. It equals that of a miss by about 150 tolerances.
const NO_VALUE: f64 = 5.0;

/// Sums the losses of the rows. Each grows with the logarithm of a large miss, so that one jammed
/// scene does not hide all the others from the search.
pub fn loss(rows: &[Row]) -> f64 {
    rows.iter().map(row_loss).sum()
}

fn row_loss(row: &Row) -> f64 {
    let Some(value) = row.value else { return NO_VALUE };
    let (tolerance, margin) = match row.accepted {
        Accepted::Between(low, high) => ((high - low) / 2.0, MARGIN),
        // This is a count that must be zero, and nothing can be further inside than that.
        Accepted::AtLeast(0.0) | Accepted::AtMost(0.0) => (1.0, 0.0),
        Accepted::AtLeast(limit) | Accepted::AtMost(limit) => (limit.abs() / 5.0, MARGIN),
    };
    let miss = (row.accepted.excess(value) / tolerance + margin).max(0.0);
    let off_real = row.real.as_ref().map_or(0.0, |real| real.distance(value) / tolerance);
    miss.ln_1p() + REAL_WEIGHT * off_real.powi(2).min(1.0)
}
