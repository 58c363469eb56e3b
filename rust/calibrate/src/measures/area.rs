//! Density and speed in a measurement area.

use std::ops::Range;

use mingle::glam::DVec2;

use super::statistics::mean;
use crate::tracks::Track;

/// A rectangle along the axes, in metres.
#[derive(Debug, Clone, PartialEq)]
pub struct Area {
    /// Its extent along x.
    pub x: Range<f64>,
    /// Its extent along y.
    pub y: Range<f64>,
}

impl Area {
    /// The rectangle with these extents.
    pub const fn new(x: Range<f64>, y: Range<f64>) -> Self {
        Self { x, y }
    }

    /// The corner with the lowest coordinates.
    pub fn corner(&self) -> DVec2 {
        DVec2::new(self.x.start, self.y.start)
    }

    /// The lengths of its sides.
    pub fn size(&self) -> DVec2 {
        DVec2::new(self.x.end, self.y.end) - self.corner()
    }

    /// The samples at which somebody is in the area during a span of seconds.
    pub fn visits(&self, track: &Track, span: &Range<f64>) -> impl Iterator<Item = usize> {
        let is_inside = |at: DVec2| self.x.contains(&at.x) && self.y.contains(&at.y);
        track.samples_during(span).filter(move |&sample| track.at(sample).is_some_and(is_inside))
    }

    /// The mean number of people per square metre during a span of seconds.
    pub fn density(&self, tracks: &[Track], span: &Range<f64>) -> f64 {
        let seconds_inside = |track: &Track| self.visits(track, span).count() as f64 * track.period;
        let total: f64 = tracks.iter().map(seconds_inside).sum();
        total / (span.end - span.start) / self.size().element_product()
    }

    /// The velocity of everybody in the area, at each sample in a span of seconds.
    pub fn velocities(&self, tracks: &[Track], span: &Range<f64>) -> impl Iterator<Item = DVec2> {
        tracks.iter().flat_map(|track| self.visits(track, span).filter_map(|it| track.velocity(it)))
    }

    /// The mean speed in the area during a span of seconds, in m/s.
    pub fn speed(&self, tracks: &[Track], span: &Range<f64>) -> f64 {
        mean(self.velocities(tracks, span).map(DVec2::length))
    }
}
