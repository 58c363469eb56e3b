//! A list of plane vectors that is written and read eight at a time.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::simd::{Floats, LANES, Mask, Vectors};

#[derive(Debug, Clone)]
pub(crate) struct VectorList {
    /// Both are longer than `len`, so that eight can be stored or loaded at the end.
    xs: Vec<f32>,
    ys: Vec<f32>,
    len: usize,
}

impl VectorList {
    /// A list that holds this many vectors without growing.
    pub(crate) fn with_room(vectors: usize) -> Self {
        Self { xs: vec![0.0; vectors + LANES], ys: vec![0.0; vectors + LANES], len: 0 }
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    /// Adds the lanes that are set, without a branch for each.
    #[inline(always)]
    pub(crate) fn add<S: Simd>(&mut self, chosen: Mask<S>, vectors: Vectors<S>) {
        let room = self.len..self.len + LANES;
        vectors.x.compress(chosen).store_slice(&mut self.xs[room.clone()]);
        vectors.y.compress(chosen).store_slice(&mut self.ys[room]);
        self.len += chosen.to_bitmask().count_ones() as usize;
        if self.xs.len() < self.len + LANES {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.xs.resize(2 * self.len + LANES, 0.0);
        self.ys.resize(2 * self.len + LANES, 0.0);
    }

    /// An index beyond the end gives an arbitrary vector.
    #[inline(always)]
    pub(crate) fn get(&self, index: usize) -> Vec2 {
        Vec2::new(self.xs[index.min(self.len)], self.ys[index.min(self.len)])
    }

    /// The eight vectors from `first` on. Those beyond the end are arbitrary.
    #[inline(always)]
    pub(crate) fn eight<S: Simd>(&self, simd: S, first: usize) -> Vectors<S> {
        Vectors {
            x: Floats::from_slice(simd, &self.xs[first..first + LANES]),
            y: Floats::from_slice(simd, &self.ys[first..first + LANES]),
        }
    }
}
