//! Positions over time, of agents or of recorded people.

use std::ops::Range;

use mingle::glam::DVec2;

/// The usual time between samples, in seconds.
pub const SAMPLE_PERIOD: f64 = 0.2;
/// A velocity is the mean over this many seconds before and after a sample. That is about one
/// stride in all, so a recorded head's sway cancels.
const HALF_STRIDE: f64 = 0.4;

/// One person's positions at consecutive samples. Sample `n` is taken `n` periods into the run.
#[derive(Debug, Clone, PartialEq)]
pub struct Track {
    /// The seconds between samples.
    pub period: f64,
    /// The number of the first sample.
    pub first: usize,
    /// It is empty for somebody who never entered.
    pub points: Vec<DVec2>,
}

impl Track {
    /// The numbers of the samples at which the person is present.
    pub fn samples(&self) -> Range<usize> {
        self.first..self.first + self.points.len()
    }

    /// The position at a sample.
    pub fn at(&self, sample: usize) -> Option<DVec2> {
        self.points.get(sample.checked_sub(self.first)?).copied()
    }

    /// The displacement from a sample to the next.
    pub fn step(&self, sample: usize) -> Option<DVec2> {
        Some(self.at(sample + 1)? - self.at(sample)?)
    }

    /// The velocity over the stride round a sample, in m/s. The ends of a track have none.
    pub fn velocity(&self, sample: usize) -> Option<DVec2> {
        let reach = self.samples_in(HALF_STRIDE);
        let travel = self.at(sample + reach)? - self.at(sample.checked_sub(reach)?)?;
        Some(travel / (2.0 * reach as f64 * self.period))
    }

    /// The number of periods in this many seconds.
    pub fn samples_in(&self, seconds: f64) -> usize {
        (seconds / self.period).round() as usize
    }

    /// The samples taken during a span of seconds at which the person is present.
    pub fn samples_during(&self, span: &Range<f64>) -> Range<usize> {
        self.samples_in(span.start).max(self.first)
            ..self.samples_in(span.end).min(self.samples().end)
    }

    /// The displacement from the first position to the last.
    pub fn chord(&self) -> DVec2 {
        self.points.last().map_or(DVec2::ZERO, |&last| last - self.points[0])
    }
}

/// Two people who are near each other at one sample.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Neighbours {
    /// The number of the sample.
    pub sample: usize,
    /// The indices of their tracks, with the lower one first.
    pub people: [usize; 2],
}

/// Lists, in order of time, every two people who are less than `reach` metres apart. Each sample
/// is sorted along x and swept, so distant people are never compared.
pub fn neighbours(tracks: &[Track], reach: f64) -> Vec<Neighbours> {
    let mut present: Vec<(usize, DVec2, usize)> = Vec::new();
    for (person, track) in tracks.iter().enumerate() {
        present
            .extend(track.samples().zip(&track.points).map(|(sample, &at)| (sample, at, person)));
    }
    present.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.x.total_cmp(&b.1.x)));
    let mut found = Vec::new();
    for (index, &(sample, at, person)) in present.iter().enumerate() {
        let swept = present[index + 1..].iter();
        for &(_, there, other) in swept.take_while(|it| it.0 == sample && it.1.x - at.x < reach) {
            if at.distance(there) < reach {
                found.push(Neighbours { sample, people: [person.min(other), person.max(other)] });
            }
        }
    }
    found
}
