//! Visemes from sound, whole and in blocks.

use mingle_face::{Clip, ErrorKind, LipSync, Weights};

use crate::voice::ah_bee;

fn strongest(weights: Weights) -> &'static str {
    let named = weights.shapes().names().iter().zip(weights.iter());
    named.max_by(|a, b| a.1.total_cmp(b.1)).unwrap().0
}

fn milliseconds(end: u32) -> impl Iterator<Item = f64> {
    (0..end).map(|it| f64::from(it) / 1_000.0)
}

fn difference(first: Weights, second: Weights) -> f32 {
    first.iter().zip(second.iter()).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
}

#[test]
fn the_mouth_follows_speech_at_any_sample_rate_and_level() {
    for sample_rate in [8_000, 11_025, 16_000, 22_050, 44_100, 48_000, 96_000] {
        let speech = ah_bee(sample_rate);
        for gain in [0.1, 1.0, 3.0] {
            let samples: Vec<_> = speech.iter().map(|it| it * gain).collect();
            let clip = Clip::from_audio(&samples, sample_rate, 1).unwrap();
            let seen = [0.1, 0.45, 0.66, 0.85, 1.3].map(|time| strongest(clip.sample(time)));
            assert_eq!(seen, ["sil", "aa", "PP", "ih", "sil"], "{sample_rate} Hz, gain {gain}");
            assert!(clip.sample(0.66).get("PP").unwrap() > 0.9, "{sample_rate} Hz, gain {gain}");
            assert_eq!(clip.duration(), 1.4);
        }
    }
}

#[test]
fn weights_add_up_to_one_and_never_jump() {
    let clip = Clip::from_audio(&ah_bee(16_000), 16_000, 1).unwrap();
    for time in milliseconds(1_400) {
        let weights = clip.sample(time);
        assert!((weights.iter().sum::<f32>() - 1.0).abs() < 1e-4, "{weights:?}");
        assert!(difference(weights, clip.sample(time + 0.01)) < 0.7, "at {time} s");
    }
}

#[test]
fn silence_and_faint_hum_leave_the_mouth_at_rest() {
    for level in [0.0, 0.002] {
        let hum: Vec<_> = (0..16_000).map(|index| level * (index as f32 * 0.02).sin()).collect();
        let clip = Clip::from_audio(&hum, 16_000, 1).unwrap();
        assert!(milliseconds(1_000).all(|time| strongest(clip.sample(time)) == "sil"), "{level}");
    }
}

#[test]
fn a_sound_that_is_cut_off_or_empty_ends_at_rest() {
    for length in [0, 1, 7_777] {
        let clip = Clip::from_audio(&ah_bee(16_000)[..length], 16_000, 1).unwrap();
        assert_eq!(clip.duration(), length as f64 / 16_000.0);
        assert_eq!(clip.sample(clip.duration()).get("sil"), Some(1.0));
    }
}

#[test]
fn channels_are_mixed() {
    let mono = ah_bee(16_000);
    let stereo: Vec<_> = mono.iter().flat_map(|&it| [0.0, 2.0 * it]).collect();
    assert_eq!(Clip::from_audio(&stereo, 16_000, 2), Clip::from_audio(&mono, 16_000, 1));
}

#[test]
fn blocks_of_any_size_give_the_whole_sounds_weights_within_the_look_ahead() {
    for (sample_rate, block) in [(8_000, 1), (16_000, 160), (44_100, 7), (48_000, 1_024)] {
        let samples = ah_bee(sample_rate);
        let whole = Clip::from_audio(&samples, sample_rate, 1).unwrap();
        let (mut stream, mut pushed) = (LipSync::new(sample_rate, 1).unwrap(), 0.0);
        for block in samples.chunks(block) {
            stream.push(block).unwrap();
            pushed += block.len() as f64 / f64::from(sample_rate);
            let known = stream.duration();
            assert!(pushed - known <= LipSync::LOOK_AHEAD + 1e-9, "{known} s of {pushed} s");
        }
        stream.finish();
        assert_eq!(stream.duration(), whole.duration());
        for time in milliseconds(1_500) {
            assert!(difference(stream.sample(time), whole.sample(time)) < 1e-5, "at {time} s");
        }
    }
}

#[test]
fn a_long_stream_keeps_its_last_minute() {
    let (mut stream, speech) = (LipSync::new(16_000, 1).unwrap(), ah_bee(16_000));
    (0..45).for_each(|_| stream.push(&speech).unwrap());
    assert_eq!(strongest(stream.sample(44.0 * 1.4 + 0.66)), "PP");
    assert_eq!(strongest(stream.sample(3.0 * 1.4 + 0.66)), "PP");
    assert_eq!(stream.sample(0.66), stream.sample(0.0));
}

#[test]
fn bad_sound_is_refused_and_changes_nothing() {
    let refusal = |samples: &[f32], rate, channels| {
        Clip::from_audio(samples, rate, channels).unwrap_err().to_string()
    };
    assert_eq!(refusal(&[], 44, 1), "sample_rate must be from 4000 to 768000, but is 44");
    assert_eq!(refusal(&[], 8_000, 0), "channels must be from 1 to 64, but is 0");
    assert_eq!(refusal(&[0.0; 3], 8_000, 2), "3 samples cannot be shared among 2 channels");
    assert_eq!(refusal(&[0.0, 9_000.0], 8_000, 1), "sample 1 is 9000, but full scale is 1");
    let too_long = Clip::from_audio(&vec![0.0; 4_000 * 3_601], 4_000, 1).unwrap_err();
    assert_eq!(too_long.kind(), ErrorKind::TooLarge);

    let mut stream = LipSync::new(16_000, 1).unwrap();
    assert!(stream.push(&[ah_bee(16_000), vec![f32::NAN]].concat()).is_err());
    stream.finish();
    assert_eq!((stream.duration(), strongest(stream.sample(0.45))), (0.0, "sil"));
    assert!(stream.push(&[0.0]).unwrap_err().to_string().contains("finished"));
}
