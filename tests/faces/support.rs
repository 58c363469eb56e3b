//! Small files of each kind, and ways to read them.

use mingle_face::{Clip, ReadOptions};

pub(crate) const LIVE_LINK: &str = include_str!("samples/live-link.csv");
pub(crate) const OPEN_FACE: &str = include_str!("samples/open-face.csv");
pub(crate) const RHUBARB_TSV: &str = include_str!("samples/rhubarb.tsv");
pub(crate) const RHUBARB_JSON: &str = include_str!("samples/rhubarb.json");
pub(crate) const OWN_CSV: &str = include_str!("samples/own.csv");

#[track_caller]
pub(crate) fn clip(file: impl AsRef<[u8]>) -> Clip {
    Clip::parse(file.as_ref(), &ReadOptions::default()).unwrap()
}

#[track_caller]
pub(crate) fn assert_weight(clip: &Clip, time: f64, name: &str, wanted: f32) {
    let found = clip.sample(time).get(name).unwrap();
    assert!((found - wanted).abs() < 1e-4, "{name} is {found} at {time} s, not {wanted}");
}

#[track_caller]
pub(crate) fn assert_refused(file: impl AsRef<[u8]>, start: &str) {
    let message = Clip::parse(file.as_ref(), &ReadOptions::default()).unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}");
}
