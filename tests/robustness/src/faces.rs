//! Face files that are damaged, and sound that is not speech.

use mingle_face::{Clip, LipSync, ReadOptions, Shapes, Weights, limits};

use crate::Tally;
use crate::draw::{Draw, trace, traced};
use crate::scenes::edit;

const FILES: [&str; 5] = [
    include_str!("../../faces/samples/live-link.csv"),
    include_str!("../../faces/samples/open-face.csv"),
    include_str!("../../faces/samples/own.csv"),
    include_str!("../../faces/samples/rhubarb.json"),
    include_str!("../../faces/samples/rhubarb.tsv"),
];

fn check_weights(weights: Weights) {
    for shapes in [Shapes::Visemes, Shapes::Arkit, Shapes::Vrm, Shapes::MouthOpen] {
        let converted = weights.to(shapes);
        assert!(converted.iter().all(|it| (0.0..=1.0).contains(it)), "{converted:?}");
    }
}

fn check(bytes: &[u8], options: &ReadOptions) -> Tally {
    let clip = Clip::parse(bytes, options);
    match &clip {
        Ok(clip) => {
            assert!((0.0..=limits::DURATION).contains(&clip.duration()), "{clip:?}");
            (-1..=8)
                .for_each(|it| check_weights(clip.sample(clip.duration() * f64::from(it) / 7.0)));
        }
        Err(error) => {
            assert!((1..1_000).contains(&error.to_string().len()), "{error}");
            assert!(error.line().is_none_or(|it| (1..=bytes.len() + 1).contains(&it)), "{error}");
        }
    }
    Tally::of(clip.is_ok())
}

/// Any bytes are refused with a short cause, or give a clip whose weights are in range.
pub fn check_face_file(bytes: &[u8]) -> Tally {
    check(bytes, &ReadOptions::default())
}

/// As [`check_face_file`], for a sound file after the edits that the bytes choose.
pub fn check_edited_face_file(bytes: &[u8]) -> Tally {
    let draw = &mut Draw::new(bytes);
    let (mut text, mut options) = (String::from(draw.pick(&FILES)), ReadOptions::default());
    options.frame_rate = draw.pick(&[None, None, None, Some(59.94), Some(1.0), Some(f64::NAN)]);
    options.face_id = draw.pick(&[None, None, Some(0), Some(7)]);
    for _ in 0..=draw.below(2) {
        edit(&mut text, draw);
    }
    trace(format_args!("{text}"));
    check(text.as_bytes(), &traced(options))
}

/// Any sound at any rate is refused, or gives weights in range that keep up with it.
pub fn check_sound(bytes: &[u8]) -> Tally {
    let draw = &mut Draw::new(bytes);
    let sample_rate = traced(3_900 + draw.below(250) * draw.pick(&[1, 173, 3_100]));
    let Ok(mut stream) = LipSync::new(sample_rate as u32, 1) else { return Tally::of(false) };
    let levels = [0.0, 1e-40, 1e-4, 0.3, -0.3, 1.0, -1.0, 32.0, -32.0, f32::NAN];
    let (mut tally, mut seconds) = (Tally::default(), 0.0);
    for _ in 0..6 {
        let period = traced(draw.list(6, |draw| draw.pick(&levels)));
        let block: Vec<_> =
            period.into_iter().cycle().take(draw.below(60) * sample_rate / 1_000).collect();
        let is_taken = stream.push(&block).is_ok();
        seconds += if is_taken { block.len() as f64 / sample_rate as f64 } else { 0.0 };
        assert!(seconds - stream.duration() <= LipSync::LOOK_AHEAD + 1e-9, "{stream:?} lags");
        check_weights(stream.sample(stream.duration()));
        tally.add(Tally::of(is_taken));
    }
    stream.finish();
    assert!(
        (-1e-9..0.01 + 1e-9).contains(&(stream.duration() - seconds)),
        "{stream:?} of {seconds} s"
    );
    tally
}
