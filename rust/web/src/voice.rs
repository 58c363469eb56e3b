//! Lip-sync for a sound that the page has decoded.

use anyhow::{Result, ensure};
use mingle_face::{Clip, Shapes, Weights};
use serde_json::{Value, json};

/// The seconds of sound over which its loudness is measured.
const WINDOW: f64 = 0.04;

pub(crate) struct Voice {
    clip: Clip,
    /// For each window, as a share of the loudest.
    loudness: Vec<f32>,
}

impl Voice {
    /// `bytes` are the samples of one channel, as little-endian floats.
    pub(crate) fn new(bytes: &[u8], sample_rate: u32) -> Result<Self> {
        let samples: Vec<_> =
            bytes.as_chunks().0.iter().map(|it| f32::from_le_bytes(*it)).collect();
        let clip = Clip::from_audio(&samples, sample_rate, 1)?;
        let windows = samples.chunks((WINDOW * f64::from(sample_rate)) as usize);
        let levels: Vec<_> =
            windows.map(|it| it.iter().map(|it| it * it).sum::<f32>().sqrt()).collect();
        let loudest = levels.iter().copied().fold(0.0, f32::max);
        ensure!(loudest > 0.0, "it is silent");
        Ok(Self { clip, loudness: levels.iter().map(|level| level / loudest).collect() })
    }

    pub(crate) fn lips(&self, time: f64) -> Weights {
        self.clip.sample(time)
    }

    pub(crate) fn loudness(&self, time: f64) -> f32 {
        self.loudness.get((time / WINDOW) as usize).copied().unwrap_or(0.0)
    }
}

/// One pose of the lips in every set of shapes, since a rig may have any of them.
pub(crate) fn in_every_set(lips: &Weights) -> Value {
    let by_name = |shapes: Shapes| -> Value {
        let weights = lips.to(shapes);
        shapes.names().iter().zip(weights.iter()).map(|(name, weight)| (*name, *weight)).collect()
    };
    json!({
        "visemes": by_name(Shapes::Visemes),
        "arkit": by_name(Shapes::Arkit),
        "vrm": by_name(Shapes::Vrm),
        "open": by_name(Shapes::MouthOpen),
    })
}
