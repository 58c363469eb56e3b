//! How two companions keep together.

use mingle::glam::DVec2;

use super::motion::START_UP;
use crate::tracks::Track;

/// The tracks of two people who walk together.
#[derive(Debug, Clone, Copy)]
pub struct Pair<'a>(pub &'a Track, pub &'a Track);

impl Pair<'_> {
    /// The offset from the first to the second at each sample after the start-up.
    fn offsets(self) -> impl Iterator<Item = (usize, DVec2)> {
        let samples = self.0.samples().skip(self.0.samples_in(START_UP));
        samples.filter_map(move |sample| Some((sample, self.1.at(sample)? - self.0.at(sample)?)))
    }

    /// The distance between them at each sample.
    pub fn distances(self) -> impl Iterator<Item = f64> {
        self.offsets().map(|(_, offset)| offset.length())
    }

    /// Whether they are more side by side than in file, at each sample at which they walk.
    pub fn abreast(self) -> impl Iterator<Item = bool> {
        self.offsets().filter_map(move |(sample, offset)| {
            let step = self.0.step(sample).filter(|it| it.length() > 0.3 * self.0.period)?;
            Some(step.perp_dot(offset).abs() > step.dot(offset).abs())
        })
    }

    /// Whether a stranger ever crosses the line segment between them.
    pub fn is_split_by(self, stranger: &Track) -> bool {
        // In the pair's frame, the companions stand at (0, 0) and (1, 0).
        let in_frame = |sample: usize| {
            let (at, origin) = (stranger.at(sample)?, self.0.at(sample)?);
            let (axis, offset) = (self.1.at(sample)? - origin, at - origin);
            Some(DVec2::new(axis.dot(offset), axis.perp_dot(offset)) / axis.length_squared())
        };
        let start = stranger.first.max(self.0.first + self.0.samples_in(START_UP));
        let shared = start..stranger.samples().end.min(self.0.samples().end);
        shared.filter_map(|it| in_frame(it).zip(in_frame(it + 1))).any(|(before, after)| {
            let crossing = before.lerp(after, before.y / (before.y - after.y));
            before.y * after.y < 0.0 && (0.0..1.0).contains(&crossing.x)
        })
    }
}
