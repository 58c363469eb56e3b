//! The equations of BioCrowds, Normal Life and Extraversion, as published.
//!
//! An agent owns the markers on the floor that are nearer to it than to anyone else, and moves
//! toward their weighted mean. Extraversion 1 gives plain BioCrowds, and 0.5 gives Normal Life.
//! Equation numbers are those of the paper that `docs/steering.md` cites.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::Vec2;

use crate::base::math::{Bounded, direction};

/// Equation 3: `(1 + cos θ) / (1 + ‖to_marker‖)`, where θ lies between the goal and the marker.
pub fn direction_weight(to_goal: Vec2, to_marker: Vec2) -> f32 {
    let cosine = to_goal.normalize_or_zero().dot(to_marker.normalize_or_zero());
    (1.0 + cosine) / (1.0 + to_marker.length())
}

/// `M`, the number of markers that gives full comfort, for a `density` in markers a square metre
/// and a `radius` of personal space in metres. The paper's 70 is this at 25 and 1.
pub fn most_markers(density: f32, radius: f32) -> f32 {
    0.89 * density * PI * radius * radius
}

/// Equation 4: `min(N / M, 1)`.
pub fn comfort(owned: f32, most: f32) -> f32 {
    (owned / most).at_most(1.0)
}

/// Equation 6: `δ = sin(comfort · π/2)`, for a comfort from 0 to 1.
pub fn comfort_bias(comfort: f32) -> f32 {
    if comfort < 1.0 { direction(comfort * FRAC_PI_2).y.at_most(1.0) } else { 1.0 }
}

/// Equation 7: `δ·w·E + (1 − δ)(1 − E)`, where `weight` is a marker's share of equation 3's sum.
pub fn extraversion_weight(weight: f32, bias: f32, extraversion: f32) -> f32 {
    bias * weight * extraversion + (1.0 - bias) * (1.0 - extraversion)
}

/// Equations 1, 2 and 7: the movement vector of an agent that owns `markers`, given relative to
/// it. The weights are normalised, which the paper omits: otherwise extraversion would scale speed.
pub fn movement(to_goal: Vec2, markers: &[Vec2], bias: f32, extraversion: f32) -> Vec2 {
    let weights = markers.iter().map(|&marker| direction_weight(to_goal, marker));
    let total = weights.clone().fold(0.0, |sum, weight| sum + weight).at_least(f32::MIN_POSITIVE);
    let (mut pull, mut sum) = (Vec2::ZERO, 0.0);
    for (&marker, weight) in markers.iter().zip(weights) {
        let weight = extraversion_weight(weight / total, bias, extraversion);
        pull += marker * weight;
        sum += weight;
    }
    if sum > 0.0 { pull / sum } else { Vec2::ZERO }
}

/// `α`, for which [`movement`] is `α` of the plain one and `1 − α` of the markers' mean.
pub(super) fn goal_share(owned: f32, bias: f32, extraversion: f32) -> f32 {
    let (goal, room) = (bias * extraversion, (1.0 - bias) * (1.0 - extraversion) * owned);
    if room > 0.0 { goal / (goal + room) } else { 1.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MARKERS: [Vec2; 3] = [Vec2::X, Vec2::Y, Vec2::NEG_X];

    #[test]
    fn a_marker_weighs_more_the_nearer_it_is_and_the_more_it_leads_to_the_goal() {
        assert_eq!(MARKERS.map(|marker| direction_weight(Vec2::X * 9.0, marker)), [1.0, 0.5, 0.0]);
        assert_eq!(direction_weight(Vec2::X, Vec2::X * 0.25), 1.6);
    }

    #[test]
    fn comfort_follows_the_owned_markers() {
        assert!((most_markers(25.0, 1.0) - 70.0).abs() < 0.2);
        assert_eq!((comfort(35.0, 70.0), comfort(80.0, 70.0)), (0.5, 1.0));
        assert!((comfort_bias(1.0 / 3.0) - 0.5).abs() < 1e-6);
        assert_eq!((comfort_bias(0.0), comfort_bias(1.0)), (0.0, 1.0));
    }

    #[test]
    fn movement_matches_values_worked_by_hand() {
        // The plain weights are 2/3, 1/3 and 0.
        let plain = movement(Vec2::X, &MARKERS, 0.5, 1.0);
        assert!(plain.abs_diff_eq(Vec2::new(2.0 / 3.0, 1.0 / 3.0), 1e-6));
        // With δ = E = 1/2 they become 5/12, 4/12 and 3/12.
        let normal_life = movement(Vec2::X, &MARKERS, 0.5, 0.5);
        assert!(normal_life.abs_diff_eq(Vec2::new(2.0 / 12.0, 4.0 / 12.0), 1e-6));
        assert_eq!(movement(Vec2::X, &[], 0.0, 0.5), Vec2::ZERO);
        assert_eq!(movement(Vec2::X, &MARKERS, 1.0, 0.0), Vec2::ZERO);
    }

    #[test]
    fn the_goal_share_gives_the_same_movement() {
        let (bias, extraversion) = (0.9, 0.8);
        let share = goal_share(3.0, bias, extraversion);
        let blend = movement(Vec2::X, &MARKERS, bias, 1.0) * share + Vec2::Y / 3.0 * (1.0 - share);
        assert!(blend.abs_diff_eq(movement(Vec2::X, &MARKERS, bias, extraversion), 1e-6));
    }
}
