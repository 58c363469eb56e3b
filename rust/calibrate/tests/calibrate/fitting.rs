//! The parts of a fit, on made-up tuning files and losses.

use std::io::sink;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::ensure;
use mingle_calibrate::fit::loss::loss;
use mingle_calibrate::fit::tuning_file::{self, Constant, choose, overrides, rewrite};
use mingle_calibrate::fit::{Effort, fit};
use mingle_calibrate::report::Row;
use mingle_calibrate::target::{Accepted, RealFigure};

use crate::support::assert_near;

const TUNING: &str = "const OUTSIDE: Limits = Limits {
    reach: 9.0, // fitted
};
tuning! {
    // Room.

    /// m. For example: 2.0, or less.
    reach: 1.5, // fitted
    outer_reach: 3.0,
    bias: -0.25, // fitted
    unused: 0.0,
}
";

fn constants(values: &[(&str, f64)]) -> Vec<Constant> {
    values.iter().map(|&(name, value)| Constant { name: name.into(), value }).collect()
}

fn row(value: Option<f64>, accepted: Accepted, real: Option<f64>) -> Row {
    let real = real.map(|it| RealFigure { low: it, high: it, source: String::new() });
    Row { scene: String::new(), measure: String::new(), value, real, accepted }
}

fn effort(evaluations: usize) -> Effort {
    Effort { evaluations, spread: 0.1, seed: 0 }
}

#[test]
fn marked_constants_are_chosen_unless_others_are_named() {
    assert_eq!(overrides(&choose(TUNING, &[]).unwrap()), "reach=1.5,bias=-0.25");
    assert_eq!(overrides(&choose(TUNING, &["outer_reach".into()]).unwrap()), "outer_reach=3");
}

#[test]
fn constants_that_cannot_be_fitted_are_refused() {
    let refusal = |text: &str, names: &[String]| choose(text, names).unwrap_err().to_string();
    assert!(refusal(TUNING, &["raech".into()]).ends_with("has no constant called `raech`"));
    assert!(refusal(TUNING, &["unused".into()]).starts_with("`unused` is 0"));
    assert!(refusal(&TUNING.replace("// fitted", ""), &[]).ends_with("name the constants to fit"));
}

#[test]
fn rewriting_changes_only_the_numbers() {
    let text = rewrite(TUNING, &constants(&[("reach", 2.0), ("bias", -0.125)])).unwrap();
    assert_eq!(text, TUNING.replace("reach: 1.5,", "reach: 2.0,").replace("-0.25", "-0.125"));
}

#[test]
fn every_marked_line_of_the_real_file_is_read() {
    let path = format!("{}/../../{}", env!("CARGO_MANIFEST_DIR"), tuning_file::PATH);
    let text = std::fs::read_to_string(path).unwrap();
    let marked = text.lines().filter(|line| line.ends_with(", // fitted")).count();
    assert_eq!(choose(&text, &[]).unwrap().len(), marked);
}

#[test]
fn the_loss_grows_from_the_real_figure_through_the_margin_to_a_missing_value() {
    let loss_of = |value| loss(&[row(value, Accepted::Between(1.0, 3.0), Some(2.0))]);
    let losses = [Some(2.0), Some(2.5), Some(2.9), Some(3.1), Some(30.0), None].map(loss_of);
    assert_eq!(losses[0], 0.0);
    assert!(losses.is_sorted_by(|a, b| a < b), "{losses:?}");
    assert_near(losses[2], 1.15_f64.ln() + 0.1 * 0.81, 1e-9);
    assert_eq!(loss(&[row(Some(0.0), Accepted::AtMost(0.0), None)]), 0.0);
}

#[test]
fn a_fit_finds_constants_that_are_coupled_and_of_different_sizes() {
    let start = constants(&[("a", 100.0), ("b", 0.02), ("c", -1.0)]);
    let count = AtomicUsize::new(0);
    let measure = |it: &[Constant]| {
        count.fetch_add(1, Ordering::Relaxed);
        let [a, b, c] = [0, 1, 2].map(|index| it[index].value);
        ensure!(a >= 95.0, "the model broke down");
        let near = |value, real: f64| {
            row(Some(value), Accepted::Between(real - 0.2, real + 0.2), Some(real))
        };
        Ok(vec![near(a / 100.0, 1.5), near(a * b, 1.5), near(c, -2.0)])
    };
    let best = fit(&start, effort(300), measure, sink()).unwrap();
    assert_eq!(count.into_inner(), 300);
    for (found, expected) in best.constants.iter().zip([150.0, 0.01, -2.0]) {
        assert_near(found.value / expected, 1.0, 0.03);
    }
}

#[test]
fn a_fit_never_returns_worse_than_its_start() {
    let start = constants(&[("a", 1.0)]);
    let measure =
        |it: &[Constant]| Ok(vec![row(Some(it[0].value), Accepted::Between(0.0, 2.0), Some(1.0))]);
    assert_eq!(fit(&start, effort(20), measure, sink()).unwrap().constants, start);
}

#[test]
fn a_fit_stops_if_the_constants_have_no_effect() {
    let measure = |_: &[Constant]| Ok(vec![row(Some(1.0), Accepted::AtMost(0.5), None)]);
    let error = fit(&constants(&[("a", 1.0)]), effort(300), measure, sink()).unwrap_err();
    assert_eq!(error.to_string(), "changing these constants changes none of the chosen measures");
}
