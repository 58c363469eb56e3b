//! Separable natural evolution strategies (Schaul, Glasmachers and Schmidhuber 2011), with
//! antithetic sampling.
//!
//! The search keeps a normal distribution with one mean and one deviation for each coordinate. A
//! generation draws points from it, ranks them by loss, and moves both toward the better points.
//! Only ranks are used, so the jumps that a crowd's chaos puts in the loss do little harm.

use crate::random::Rng;

/// The state of a search for the least loss, which starts at the origin.
#[derive(Debug)]
pub struct Search {
    mean: Vec<f64>,
    deviation: Vec<f64>,
    /// The standard normal draws behind the last proposal.
    draws: Vec<Vec<f64>>,
    rng: Rng,
}

impl Search {
    /// Starts with the same deviation in each dimension.
    pub fn new(dimensions: usize, deviation: f64, seed: u64) -> Self {
        let (mean, deviation) = (vec![0.0; dimensions], vec![deviation; dimensions]);
        Self { mean, deviation, draws: Vec::new(), rng: Rng::new(seed) }
    }

    /// Draws a generation of points. The last is the mean, which averages out the noise in the
    /// losses and so is often the best point of all.
    pub fn propose(&mut self) -> Vec<Vec<f64>> {
        let pairs = 2 + (1.5 * (self.mean.len() as f64).ln()) as usize;
        self.draws.clear();
        for _ in 0..pairs {
            let draw: Vec<_> = self.mean.iter().map(|_| self.rng.normal(0.0, 1.0)).collect();
            self.draws.extend([draw.iter().map(|it| -it).collect(), draw]);
        }
        let point = |draw: &Vec<f64>| {
            (0..draw.len())
                .map(|axis| self.mean[axis] + self.deviation[axis] * draw[axis])
                .collect()
        };
        self.draws.iter().map(point).chain([self.mean.clone()]).collect()
    }

    /// Moves the distribution, given the losses of the proposed points in their order.
    pub fn learn(&mut self, losses: &[f64]) {
        let mut ranked: Vec<_> = losses.iter().zip(&self.draws).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(b.0));
        let (count, dimensions) = (ranked.len() as f64, self.mean.len() as f64);
        let weight = |rank: usize| ((count / 2.0 + 1.0) / (rank + 1) as f64).ln().max(0.0);
        let total: f64 = (0..ranked.len()).map(weight).sum();
        let deviation_rate = (3.0 + dimensions.ln()) / (5.0 * dimensions.sqrt());
        for axis in 0..self.mean.len() {
            let (mut shift, mut growth) = (0.0, 0.0);
            for (rank, (_, draw)) in ranked.iter().enumerate() {
                let utility = weight(rank) / total - 1.0 / count;
                shift += utility * draw[axis];
                growth += utility * (draw[axis].powi(2) - 1.0);
            }
            self.mean[axis] += self.deviation[axis] * shift;
            self.deviation[axis] *= (deviation_rate * growth / 2.0).exp();
        }
    }
}
