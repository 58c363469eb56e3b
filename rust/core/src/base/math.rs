//! Arithmetic that gives the same bits on every platform. Angles here are radians.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{DVec3, Vec2};

/// Bodies at least this far apart in height, in metres, are on different floors.
pub(crate) const STOREY: f64 = 2.0;

/// `f32::min` and `f32::max` leave the sign of a zero to the platform; these do not.
pub(crate) trait Bounded: PartialOrd + Sized {
    #[inline]
    fn at_least(self, low: Self) -> Self {
        if self > low { self } else { low }
    }

    #[inline]
    fn at_most(self, high: Self) -> Self {
        if self < high { self } else { high }
    }
}

impl Bounded for f32 {}
impl Bounded for f64 {}

/// The horizontal offset from one position to another, which is small enough for `f32`.
#[inline]
pub(crate) fn offset(from: DVec3, to: DVec3) -> Vec2 {
    Vec2::new((to.x - from.x) as f32, (to.y - from.y) as f32)
}

/// The horizontal distance between two positions.
#[inline]
pub(crate) fn distance(from: DVec3, to: DVec3) -> f32 {
    offset(from, to).length()
}

#[inline]
pub(crate) fn shifted(position: DVec3, by: Vec2) -> DVec3 {
    position + by.as_dvec2().extend(0.0)
}

/// The same angle from -π to π, for one that is less than a turn outside that.
#[inline]
pub(crate) fn wrapped(angle: f32) -> f32 {
    /// Few angles need this, and a predicted branch keeps it out of every chain of arithmetic.
    #[cold]
    #[inline(always)]
    fn turned_back(angle: f32) -> f32 {
        angle - TAU.copysign(angle)
    }
    // Adding 0 makes a zero positive.
    if angle.abs() > PI { turned_back(angle) } else { angle + 0.0 }
}

/// Any finite number of degrees as an angle from -π to π.
#[inline]
pub(crate) fn from_degrees(degrees: f32) -> f32 {
    let within_a_turn = if degrees.abs() <= 360.0 { degrees } else { libm::fmodf(degrees, 360.0) };
    wrapped(within_a_turn.to_radians())
}

/// Odd powers' coefficients of the sine on -π/2 to π/2, highest first; the error is under 2e-7.
pub(crate) const SINE: [f32; 5] = [2.601_903e-6, -1.980_742e-4, 8.333_025e-3, -0.166_666_57, 1.0];
/// Odd powers' coefficients of the arctangent on 0 to 1, highest first; the error is under 2e-5.
pub(crate) const ARCTANGENT: [f32; 5] =
    [0.020_835_1, -0.085_133, 0.180_141, -0.330_299_5, 0.999_866];

#[inline]
fn odd_polynomial(coefficients: [f32; 5], x: f32) -> f32 {
    let [highest, rest @ ..] = coefficients;
    x * rest.into_iter().fold(highest, |sum, coefficient| sum * (x * x) + coefficient)
}

/// The unit vector at an angle from -3π to 3π.
#[inline]
pub(crate) fn direction(angle: f32) -> Vec2 {
    let angle = wrapped(angle);
    let size = angle.abs();
    let sine = odd_polynomial(SINE, size.at_most(PI - size).copysign(angle));
    Vec2::new(odd_polynomial(SINE, FRAC_PI_2 - size), sine)
}

/// The angle of a vector, from -π to π, and 0 for no vector.
#[inline]
pub(crate) fn angle_of(vector: Vec2) -> f32 {
    let Vec2 { x, y } = vector.abs();
    let octant = odd_polynomial(ARCTANGENT, x.at_most(y) / x.at_least(y).at_least(1e-20));
    let quadrant = if y > x { FRAC_PI_2 - octant } else { octant };
    let half = if vector.x < 0.0 { PI - quadrant } else { quadrant };
    if vector.y < 0.0 { -half } else { half }
}

/// The angle from one vector to another, from -π to π.
pub(crate) fn signed_angle(from: Vec2, to: Vec2) -> f32 {
    angle_of(Vec2::new(from.dot(to), from.perp_dot(to)))
}

/// The angle between two vectors, from 0 to π.
pub(crate) fn angle_between(first: Vec2, second: Vec2) -> f32 {
    signed_angle(first, second).abs()
}

/// The share of the way to its target that a value with the time constant `lag` goes in `dt`.
#[inline]
pub(crate) fn easing(dt: f32, lag: f32) -> f32 {
    dt / (lag + dt)
}

/// A value that has gone this `share` of the way to its target. It ends exactly there, so it never
/// decays into subnormal numbers, which are a hundred times slower on some processors.
#[inline]
pub(crate) fn eased(value: f32, target: f32, share: f32) -> f32 {
    if (target - value).abs() < 1e-6 { target } else { value + (target - value) * share }
}

/// 0 at `from`, 1 at `to`, straight between them and level beyond.
#[inline]
pub(crate) fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// The point of the segment from `start` to `end` that is nearest to the origin.
#[inline]
pub(crate) fn nearest_on_segment(start: Vec2, end: Vec2) -> Vec2 {
    let along = end - start;
    start + along * (-start.dot(along) / along.length_squared().at_least(1e-12)).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_polynomials_follow_the_true_functions() {
        for step in -940..=940 {
            let angle = step as f32 / 100.0;
            let exact = Vec2::new(libm::cosf(angle), libm::sinf(angle));
            assert!(direction(angle).distance(exact) < 2e-6, "direction at {angle}");
            assert!(wrapped(angle_of(exact) - wrapped(angle)).abs() < 2e-5, "angle at {angle}");
        }
        assert_eq!(angle_of(Vec2::ZERO), 0.0);
    }

    #[test]
    fn any_number_of_degrees_is_a_direction() {
        assert_eq!(from_degrees(-3690.0), -FRAC_PI_2);
        assert!(from_degrees(f32::MAX).abs() <= PI);
    }
}
