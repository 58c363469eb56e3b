//! A formant synthesiser, which makes the same syllables at any sample rate.

use std::f64::consts::TAU;

/// A moment of speech: its time, its loudness, and its three formants in hertz.
type Target = (f64, f64, [f64; 3]);

const AH: [f64; 3] = [730.0, 1_150.0, 2_500.0];
const EE: [f64; 3] = [290.0, 2_250.0, 3_000.0];
/// Closing the lips lowers every formant.
const LIPS: [f64; 3] = [250.0, 800.0, 2_100.0];

/// "Ah-bee", between silences. The lips are shut from 0.62 s to 0.7 s.
const AH_BEE: [Target; 12] = [
    (0.0, 0.0, AH),
    (0.3, 0.0, AH),
    (0.33, 1.0, AH),
    (0.56, 1.0, AH),
    (0.61, 0.6, [450.0, 900.0, 2_200.0]),
    (0.62, 0.03, LIPS),
    (0.7, 0.02, LIPS),
    (0.71, 0.8, [280.0, 1_700.0, 2_300.0]),
    (0.76, 1.0, EE),
    (0.95, 0.8, EE),
    (1.0, 0.0, EE),
    (1.4, 0.0, EE),
];

/// 1.4 s of one channel, as a sum of the harmonics below 3.8 kHz.
pub(crate) fn ah_bee(sample_rate: u32) -> Vec<f32> {
    let sample = |index: u32| {
        let time = f64::from(index) / f64::from(sample_rate);
        let next = AH_BEE.partition_point(|target| target.0 <= time);
        let (from, to) = (AH_BEE[next - 1], AH_BEE[next]);
        let mix = |a: f64, b: f64| a + (b - a) * (time - from.0) / (to.0 - from.0);
        let (loudness, formants) =
            (mix(from.1, to.1), [0, 1, 2].map(|it| mix(from.2[it], to.2[it])));
        // The pitch falls from 135 Hz, as in a statement.
        let (pitch, cycles) = (135.0 - 30.0 * time, 135.0 * time - 15.0 * time * time);
        let harmonic = |number: f64| {
            let resonance = |formant: f64| {
                let ratio = number * pitch / formant;
                1.0 / (1.0 - ratio * ratio).hypot(ratio * 90.0 / formant)
            };
            formants.map(resonance).iter().product::<f64>() / number * (TAU * number * cycles).sin()
        };
        let numbers = (1..).map(f64::from).take_while(|it| loudness > 0.0 && it * pitch < 3_800.0);
        (0.05 * loudness * numbers.map(harmonic).sum::<f64>()) as f32
    };
    (0..sample_rate * 14 / 10).map(sample).collect()
}
