//! SIMD: eight numbers, or eight plane vectors, at a time.
//!
//! The width is eight on every processor and sums have one order, so every instruction set gives
//! the same bits. All of it must be inlined, or it is compiled without the vector instructions.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::ops::{Add, Mul, Sub};

pub(crate) use fearless_simd::Level as SimdLevel;
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, mask32x8, u32x8};
use glam::Vec2;

use super::math::{ARCTANGENT, SINE};

pub(crate) const LANES: usize = 8;

/// Like `fearless_simd::dispatch`, but on x86-64 it builds only AVX2 and the baseline. The other
/// levels gain little on eight lanes, and would double the time to compile.
macro_rules! with_simd {
    ($level:expr, $simd:ident => $work:expr) => {{
        #[cfg(target_arch = "x86_64")]
        match ($level.as_avx2(), $level.as_sse2()) {
            (Some($simd), _) => fearless_simd::Simd::vectorize($simd, #[inline(always)] || $work),
            // A call keeps the baseline's locals, which are large when unoptimised, out of the caller's frame.
            (None, Some($simd)) => fearless_simd::Simd::vectorize($simd, #[inline(always)] || $work),
            (None, None) => unreachable!("every x86-64 processor has SSE2"),
        }
        #[cfg(not(target_arch = "x86_64"))]
        {
            fearless_simd::dispatch!($level, $simd => $work)
        }
    }};
}
pub(crate) use with_simd;

pub(crate) type Floats<S> = f32x8<S>;
pub(crate) type Words<S> = u32x8<S>;
pub(crate) type Mask<S> = mask32x8<S>;

/// Eight numbers in memory, where they can be set one at a time.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(32))]
pub(crate) struct FloatRow(pub [f32; LANES]);

impl FloatRow {
    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, simd: S) -> Floats<S> {
        Floats::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub(crate) fn of<S: Simd>(floats: Floats<S>) -> Self {
        Self(floats.to_array())
    }
}

/// Eight vectors in memory, where they can be set one at a time.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct VectorRow {
    pub x: FloatRow,
    pub y: FloatRow,
}

impl VectorRow {
    #[inline(always)]
    pub(crate) fn get(&self, lane: usize) -> Vec2 {
        Vec2::new(self.x.0[lane], self.y.0[lane])
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, lane: usize, vector: Vec2) {
        (self.x.0[lane], self.y.0[lane]) = (vector.x, vector.y);
    }

    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, simd: S) -> Vectors<S> {
        Vectors { x: self.x.load(simd), y: self.y.load(simd) }
    }

    #[inline(always)]
    pub(crate) fn of<S: Simd>(vectors: Vectors<S>) -> Self {
        Self { x: FloatRow::of(vectors.x), y: FloatRow::of(vectors.y) }
    }
}

#[inline(always)]
pub(crate) fn splat<S: Simd>(simd: S, value: f32) -> Floats<S> {
    Floats::splat(simd, value)
}

/// One number from each of eight items.
#[inline(always)]
pub(crate) fn gather<S: Simd, T>(simd: S, all: &[&T; LANES], get: impl Fn(&T) -> f32) -> Floats<S> {
    Floats::load_array(simd, each(all, get))
}

/// One word from each of eight items.
#[inline(always)]
pub(crate) fn gather_words<S: Simd, T>(
    simd: S,
    all: &[&T; LANES],
    get: impl Fn(&T) -> u32,
) -> Words<S> {
    Words::load_array(simd, each(all, get))
}

/// `array::map`, which is not always inlined.
#[inline(always)]
pub(crate) fn each<'a, T, U>(all: &[&'a T; LANES], get: impl Fn(&'a T) -> U) -> [U; LANES] {
    lanes(
        #[inline(always)]
        |lane| get(all[lane]),
    )
}

/// `array::from_fn`, which is not always inlined.
#[inline(always)]
pub(crate) fn lanes<T>(get: impl Fn(usize) -> T) -> [T; LANES] {
    [get(0), get(1), get(2), get(3), get(4), get(5), get(6), get(7)]
}

/// Set where a word has any of these bits.
#[inline(always)]
pub(crate) fn has<S: Simd>(words: Words<S>, bits: u32) -> Mask<S> {
    (words & bits).simd_ne(0)
}

/// Set in the first `count` lanes.
#[inline(always)]
pub(crate) fn first_lanes<S: Simd>(simd: S, count: usize) -> Mask<S> {
    i32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]).simd_lt(count as i32)
}

/// The numbers of the bits that are set, from the lowest.
#[inline(always)]
pub(crate) fn set_lanes(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lane
    })
}

/// The value clamped to the range from 0 to 1.
#[inline(always)]
pub(crate) fn saturated<S: Simd>(value: Floats<S>) -> Floats<S> {
    value.max(0.0).min(1.0)
}

/// The value where the mask is set, and 0 elsewhere.
#[inline(always)]
pub(crate) fn only<S: Simd>(mask: Mask<S>, value: Floats<S>) -> Floats<S> {
    mask.select(value, splat(value.simd, 0.0))
}

/// See [`super::math::easing`].
#[inline(always)]
pub(crate) fn easing<S: Simd>(dt: Floats<S>, lag: f32) -> Floats<S> {
    dt / (dt + lag)
}

/// See [`super::math::wrapped`].
#[inline(always)]
pub(crate) fn wrapped<S: Simd>(angle: Floats<S>) -> Floats<S> {
    let turn = splat(angle.simd, TAU);
    angle - only(angle.simd_gt(PI), turn) + only(angle.simd_lt(-PI), turn)
}

#[inline(always)]
fn odd_polynomial<S: Simd>([a, b, c, d, e]: [f32; 5], x: Floats<S>) -> Floats<S> {
    let square = x * x;
    x * ((((square * a + b) * square + c) * square + d) * square + e)
}

#[derive(Clone, Copy)]
pub(crate) struct Vectors<S: Simd> {
    pub x: Floats<S>,
    pub y: Floats<S>,
}

impl<S: Simd> Vectors<S> {
    #[inline(always)]
    pub(crate) fn splat(simd: S, vector: Vec2) -> Self {
        Self { x: splat(simd, vector.x), y: splat(simd, vector.y) }
    }

    /// One vector from each of eight items.
    #[inline(always)]
    pub(crate) fn gather<T>(simd: S, all: &[&T; LANES], get: impl Fn(&T) -> Vec2) -> Self {
        Self::of(simd, each(all, get))
    }

    #[inline(always)]
    pub(crate) fn of(simd: S, [a, b, c, d, e, f, g, h]: [Vec2; LANES]) -> Self {
        let low = Floats::load_array(simd, [a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y]);
        let high = Floats::load_array(simd, [e.x, e.y, f.x, f.y, g.x, g.y, h.x, h.y]);
        let (x, y) = low.deinterleave(high);
        Self { x, y }
    }

    /// The unit vectors at angles from -π to π.
    #[inline(always)]
    pub(crate) fn at_angle(angle: Floats<S>) -> Self {
        let size = angle.abs();
        let sine = odd_polynomial(SINE, size.min(-size + PI));
        Self {
            x: odd_polynomial(SINE, -size + FRAC_PI_2),
            y: angle.simd_lt(0.0).select(-sine, sine),
        }
    }

    /// See [`super::math::angle_of`].
    #[inline(always)]
    pub(crate) fn angle(self) -> Floats<S> {
        let (x, y) = (self.x.abs(), self.y.abs());
        let octant = odd_polynomial(ARCTANGENT, x.min(y) / x.max(y).max(1e-20));
        let quadrant = y.simd_gt(x).select(-octant + FRAC_PI_2, octant);
        let half = self.x.simd_lt(0.0).select(-quadrant + PI, quadrant);
        self.y.simd_lt(0.0).select(-half, half)
    }

    #[inline(always)]
    pub(crate) fn dot(self, other: Self) -> Floats<S> {
        self.x * other.x + self.y * other.y
    }

    /// Positive where `other` lies to the left.
    #[inline(always)]
    pub(crate) fn cross(self, other: Self) -> Floats<S> {
        self.x * other.y - self.y * other.x
    }

    /// A quarter turn to the left.
    #[inline(always)]
    pub(crate) fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// The coordinates along a unit vector and to its left.
    #[inline(always)]
    pub(crate) fn seen_from(self, forward: Self) -> Self {
        Self { x: forward.dot(self), y: forward.cross(self) }
    }

    #[inline(always)]
    pub(crate) fn length(self) -> Floats<S> {
        self.dot(self).sqrt()
    }

    /// The direction, which is zero for no vector, and the length.
    #[inline(always)]
    pub(crate) fn direction_and_length(self) -> (Self, Floats<S>) {
        let length = self.length();
        (self * (splat(length.simd, 1.0) / length.max(1e-9)), length)
    }

    #[inline(always)]
    pub(crate) fn no_longer_than(self, limit: Floats<S>) -> Self {
        self * (limit / self.length().max(1e-9)).min(1.0)
    }

    #[inline(always)]
    pub(crate) fn select(mask: Mask<S>, set: Self, clear: Self) -> Self {
        Self { x: mask.select(set.x, clear.x), y: mask.select(set.y, clear.y) }
    }

    /// The vector where the mask is set, and none elsewhere.
    #[inline(always)]
    pub(crate) fn only(self, mask: Mask<S>) -> Self {
        Self { x: only(mask, self.x), y: only(mask, self.y) }
    }

    /// Adding 0 makes a zero positive, whatever sign the platform's `min` and `max` left it.
    #[inline(always)]
    pub(crate) fn sum(self) -> Vec2 {
        Vec2::new(self.x.reduce_sum(), self.y.reduce_sum()) + 0.0
    }
}

impl<S: Simd> Add for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<S: Simd> Sub for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<S: Simd> Mul<Floats<S>> for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, scale: Floats<S>) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }
}

impl<S: Simd> Mul<f32> for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, scale: f32) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }
}
