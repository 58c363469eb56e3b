//! How much faster than real time the visemes of a sound are found.

use mingle_face::LipSync;

use crate::clock::Clock;
use crate::figures::Target::AtLeast;
use crate::figures::{Finding, medians_in_turn};
use crate::report::print_header;

const SAMPLE_RATES: [u32; 2] = [16_000, 48_000];
const SECONDS: u32 = 30;
const BLOCK: usize = 1_024;

pub(crate) fn compare(clock: Clock) -> Vec<Finding> {
    // The work is the same for any sound, so noise stands in for speech.
    let mut random = fastrand::Rng::with_seed(1);
    let sounds = SAMPLE_RATES
        .map(|rate| (rate, (0..rate * SECONDS).map(|_| random.f32() - 0.5).collect::<Vec<_>>()));
    let times = medians_in_turn(&sounds, |(rate, samples)| {
        clock.time(|| {
            let mut stream = LipSync::new(*rate, 1).expect("the format is valid");
            samples.chunks(BLOCK).for_each(|it| stream.push(it).expect("the samples are valid"));
            stream.finish();
            std::hint::black_box(stream.sample(1.0));
        })
    });
    print_header(&["Sample rate, Hz", "For a second of sound, ms", "Times real time"]);
    let finding = |(rate, time): (u32, f64)| {
        let cost = time / f64::from(SECONDS);
        println!("| {rate} | {cost:.2} | {:.0} |", 1e3 / cost);
        Finding::new(&format!("Lip-sync at {rate} Hz, times real time"), 1e3 / cost, AtLeast(100.0))
    };
    SAMPLE_RATES.into_iter().zip(times).map(finding).collect()
}
