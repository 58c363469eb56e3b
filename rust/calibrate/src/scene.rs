//! A scene joins a way to draw layouts with the measures that are taken from them.

use std::fmt;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::export;
use crate::layout::Layout;
use crate::measures::statistics::{largest, median};
use crate::play::{Conditions, Run, play};
use crate::random::Rng;
use crate::report::Row;
use crate::target::{Accepted, RealFigure};

/// A number that is taken from each run, and what it should come to.
pub(crate) struct Measure {
    name: String,
    accepted: Accepted,
    real: Option<RealFigure>,
    /// It gives NaN for a run with nothing to measure.
    take: Box<dyn Fn(&Run) -> f64 + Sync>,
    /// Combines the values of all seeds.
    combine: fn(Vec<f64>) -> f64,
}

impl Measure {
    /// A measure whose result is the median over the seeds.
    pub(crate) fn new(
        name: impl Into<String>,
        accepted: Accepted,
        take: impl Fn(&Run) -> f64 + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), accepted, real: None, take: Box::new(take), combine: median }
    }

    /// Counts those who never arrive. One jam is a fault, so the worst seed is the result.
    pub(crate) fn stranded() -> Self {
        let name = "people who never arrive, worst seed";
        Self {
            combine: largest,
            ..Self::new(name, Accepted::AtMost(0.0), |run| run.stranded as f64)
        }
    }

    pub(crate) fn real(self, figure: f64, source: &str) -> Self {
        self.real_between(figure, figure, source)
    }

    pub(crate) fn real_between(self, low: f64, high: f64, source: &str) -> Self {
        Self { real: Some(RealFigure { low, high, source: source.into() }), ..self }
    }
}

/// An experiment that can be repeated with any seed.
pub struct Scene {
    name: String,
    draw: Box<dyn Fn(&mut Rng) -> Layout + Sync>,
    measures: Vec<Measure>,
}

impl Scene {
    pub(crate) fn new(
        name: impl Into<String>,
        draw: impl Fn(&mut Rng) -> Layout + Sync + 'static,
        measures: impl IntoIterator<Item = Measure>,
    ) -> Self {
        Self { name: name.into(), draw: Box::new(draw), measures: measures.into_iter().collect() }
    }

    /// The name by which the scene is chosen.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Draws the layout of a seed, and plays it.
    ///
    /// # Errors
    /// Mingle refuses a value in the layout.
    pub fn play(&self, seed: u64, conditions: Conditions) -> Result<Run> {
        play((self.draw)(&mut Rng::new(seed)), seed, conditions)
            .with_context(|| format!("cannot play {}", self.name))
    }

    fn measure(&self, trial: &Trial) -> Result<Vec<Row>> {
        let measure_seed = |seed| {
            let run = self.play(seed, trial.conditions)?;
            if let Some(folder) = trial.trajectories {
                export::write(&run, folder, &format!("{}-{seed}", self.name))?;
            }
            Ok(self.measures.iter().map(|measure| (measure.take)(&run)).collect())
        };
        let by_seed: Vec<Vec<f64>> =
            trial.seeds.clone().into_par_iter().map(measure_seed).collect::<Result<_>>()?;
        let rows = self.measures.iter().enumerate().map(|(index, measure)| {
            let value = (measure.combine)(by_seed.iter().map(|values| values[index]).collect());
            Row {
                scene: self.name.clone(),
                measure: measure.name.clone(),
                value: value.is_finite().then_some(value),
                real: measure.real.clone(),
                accepted: measure.accepted,
            }
        });
        Ok(rows.collect())
    }
}

impl fmt::Debug for Scene {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Scene").field("name", &self.name).finish_non_exhaustive()
    }
}

/// How scenes are measured.
#[derive(Debug, Clone)]
pub struct Trial<'a> {
    /// Each scene is played once for each seed.
    pub seeds: Range<u64>,
    /// How they are played.
    pub conditions: Conditions,
    /// A folder to which every run is written.
    pub trajectories: Option<&'a Path>,
}

impl Trial<'_> {
    /// Plays the scenes in parallel, and gives a row for each of their measures, in order.
    ///
    /// # Errors
    /// A scene cannot be played, or its trajectories cannot be written.
    pub fn measure(&self, scenes: &[Scene]) -> Result<Vec<Row>> {
        let rows: Result<Vec<_>> = scenes.par_iter().map(|scene| scene.measure(self)).collect();
        Ok(rows?.concat())
    }
}
