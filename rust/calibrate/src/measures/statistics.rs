//! Summaries of samples. Each is NaN if there are no samples, or if one of them is NaN.

/// The arithmetic mean.
pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) =
        values.into_iter().fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    sum / count
}

/// The share of the cases that are true.
pub fn share(cases: impl IntoIterator<Item = bool>) -> f64 {
    mean(cases.into_iter().map(f64::from))
}

/// The value below which this share of the samples lie, interpolated between ranks.
pub fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    if values.is_empty() || values.iter().any(|value| value.is_nan()) {
        return f64::NAN;
    }
    values.sort_unstable_by(f64::total_cmp);
    let rank = share * (values.len() - 1) as f64;
    let (below, above) = (values[rank as usize], values[rank.ceil() as usize]);
    below + (above - below) * rank.fract()
}

/// The middle value.
pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    quantile(values, 0.5)
}

/// The lowest value.
pub fn smallest(values: impl IntoIterator<Item = f64>) -> f64 {
    quantile(values, 0.0)
}

/// The highest value.
pub fn largest(values: impl IntoIterator<Item = f64>) -> f64 {
    quantile(values, 1.0)
}
