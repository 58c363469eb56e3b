//! Converts weights between sets of shapes, by way of the visemes.
//!
//! Visemes become other shapes as a weighted sum of their poses. ARKit's shapes become visemes by
//! non-negative least squares over the same poses, solved by coordinate descent. The number of
//! sweeps is fixed, so the result is continuous in the input and an animation never jumps.

use super::names::{ARKIT_SHAPES, Shapes, VISEMES, arkit, viseme};
use super::poses::{ARKIT_POSES, MOVEMENTS, OPEN_JAW, VOWELS, VRM_POSES};

const SWEEPS: usize = 40;

/// Room for the weights of any set. Those past the set's end are 0.
pub(super) type Values = [f32; ARKIT_SHAPES];

pub(super) fn convert(values: &Values, from: Shapes, to: Shapes) -> Values {
    match (from, to) {
        _ if from == to => *values,
        (Shapes::Arkit, Shapes::MouthOpen) => {
            // MouthClose is how far the lips undo the opening of the jaw.
            let gap = values[const { arkit("JawOpen") }] - values[const { arkit("MouthClose") }];
            padded(&[gap / OPEN_JAW])
        }
        _ => from_visemes(&to_visemes(values, from), to),
    }
}

/// The weights, clamped and followed by zeros.
pub(super) fn padded(weights: &[f32]) -> Values {
    // Adding 0 turns a negative zero into a positive one.
    std::array::from_fn(|index| weights.get(index).map_or(0.0, |it| it.clamp(0.0, 1.0) + 0.0))
}

fn from_visemes(visemes: &[f32; VISEMES], to: Shapes) -> Values {
    match to {
        Shapes::Visemes => padded(visemes),
        Shapes::Vrm => padded(&blend(visemes, &VRM_POSES)),
        Shapes::Arkit => {
            let mut values: Values = [0.0; _];
            for ([left, right], weight) in MOVEMENTS.into_iter().zip(blend(visemes, &ARKIT_POSES)) {
                (values[left], values[right]) = (weight, weight);
            }
            padded(&values)
        }
        Shapes::MouthOpen => convert(&from_visemes(visemes, Shapes::Arkit), Shapes::Arkit, to),
    }
}

fn blend<const N: usize>(visemes: &[f32; VISEMES], poses: &[[f32; N]; VISEMES]) -> [f32; N] {
    std::array::from_fn(|shape| visemes.iter().zip(poses).map(|(it, pose)| it * pose[shape]).sum())
}

fn to_visemes(values: &Values, from: Shapes) -> [f32; VISEMES] {
    let mut visemes = [0.0; VISEMES];
    match from {
        Shapes::Visemes => return std::array::from_fn(|index| values[index]),
        Shapes::Arkit => visemes = fit(MOVEMENTS.map(|[a, b]| values[a].midpoint(values[b]))),
        Shapes::Vrm => VOWELS.iter().zip(values).for_each(|(&vowel, &it)| visemes[vowel] = it),
        Shapes::MouthOpen => visemes[const { viseme("aa") }] = values[0],
    }
    // Silence takes whatever the others leave of 1.
    let total: f32 = visemes.iter().sum();
    visemes[const { viseme("sil") }] = (1.0 - total).max(0.0);
    visemes.map(|weight| weight / total.max(1.0))
}

fn fit(mut residual: [f32; MOVEMENTS.len()]) -> [f32; VISEMES] {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let mut visemes = [0.0; VISEMES];
    for _ in 0..SWEEPS {
        // The vowels go first, so that they take what several poses could explain. Silence has no
        // movement to fit.
        for (weight, pose) in visemes.iter_mut().zip(&ARKIT_POSES).skip(1).rev() {
            let step = (dot(pose, &residual) / dot(pose, pose)).max(-*weight);
            *weight += step;
            residual.iter_mut().zip(pose).for_each(|(left, part)| *left -= step * part);
        }
    }
    visemes
}
