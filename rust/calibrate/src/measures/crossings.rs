//! Flow across a measurement line.

use std::ops::Range;

use mingle::glam::DVec2;

use super::statistics::quantile;
use crate::tracks::Track;

/// The share of the people at each end of a run that is left out of its steady state.
pub const TRANSIENT: f64 = 0.2;

/// Somebody's first crossing of a line.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Crossing {
    /// In seconds.
    pub time: f64,
    /// Where the line was crossed.
    pub at: DVec2,
    /// The displacement over the sample in which it was crossed.
    pub step: DVec2,
}

/// Finds where each track first crosses the line on which `side` changes its sign.
pub fn crossings(tracks: &[Track], side: impl Fn(DVec2) -> f64) -> Vec<Crossing> {
    let first_crossing = |track: &Track| {
        track.samples().zip(track.points.windows(2)).find_map(|(sample, ends)| {
            let (before, after) = (side(ends[0]), side(ends[1]));
            ((before < 0.0) != (after < 0.0)).then(|| {
                let (part, step) = (before / (before - after), ends[1] - ends[0]);
                let time = (sample as f64 + part) * track.period;
                Crossing { time, at: ends[0] + part * step, step }
            })
        })
    };
    tracks.iter().filter_map(first_crossing).collect()
}

/// The part of a run in which the crowd neither builds up nor thins out.
#[derive(Debug, Clone, PartialEq)]
pub struct SteadyState {
    /// In seconds.
    pub span: Range<f64>,
    /// In people a second.
    pub flow: f64,
}

impl SteadyState {
    /// Finds it from the times at which people pass, without the share `transient` at each end.
    pub fn of_times(times: &[f64], transient: f64) -> Self {
        let [start, end] = [transient, 1.0 - transient].map(|it| quantile(times.to_vec(), it));
        let headways = (1.0 - 2.0 * transient) * (times.len() as f64 - 1.0);
        Self { span: start..end, flow: headways / (end - start) }
    }

    /// Finds the time in which the middle 60% of the people cross a line.
    pub fn at_line(tracks: &[Track], side: impl Fn(DVec2) -> f64) -> Self {
        let times: Vec<_> = crossings(tracks, side).iter().map(|it| it.time).collect();
        Self::of_times(&times, TRANSIENT)
    }
}
