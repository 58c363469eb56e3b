//! Seeded random draws for layouts.

use mingle::glam::DVec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rand_distr::{Exp1, StandardNormal};

/// A generator whose draws depend only on its seed.
#[derive(Debug)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// Starts the sequence of this seed.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Draws uniformly between two values.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.random::<f64>()
    }

    /// Draws true or false with equal chances.
    pub fn coin(&mut self) -> bool {
        self.0.random()
    }

    /// Draws from a normal distribution.
    pub fn normal(&mut self, mean: f64, deviation: f64) -> f64 {
        mean + deviation * self.0.sample::<f64, _>(StandardNormal)
    }

    /// Draws the seconds until the next event of a Poisson process with this many events a second.
    pub fn wait(&mut self, rate: f64) -> f64 {
        self.0.sample::<f64, _>(Exp1) / rate
    }

    /// Draws a unit vector.
    pub fn direction(&mut self) -> DVec2 {
        DVec2::from_angle(self.between(0.0, std::f64::consts::TAU))
    }

    /// Draws a free walking speed in m/s. The rarest speeds are left out, because one very slow
    /// walker would decide the result of a whole corridor.
    pub fn free_speed(&mut self, mean: f64) -> f64 {
        self.normal(mean, 0.2).clamp(mean - 0.55, mean + 0.55)
    }
}
