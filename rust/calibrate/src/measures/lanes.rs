//! Lane formation in two-way flow along x.

use std::ops::Range;

use super::area::Area;
use super::statistics::mean;
use crate::tracks::Track;

/// m. People share a lane if their y differs by less than this.
const HALF_LANE: f64 = 0.3;

/// The lane order parameter: the squared mean direction of those in a person's lane, averaged over
/// the people in the area once a second. It is 1 when no lane is used both ways.
pub fn lane_order(tracks: &[Track], area: &Area, span: &Range<f64>) -> f64 {
    let mut seen: Vec<(usize, f64, f64)> = Vec::new();
    for track in tracks {
        let direction = track.chord().x.signum();
        let samples =
            area.visits(track, span).filter(|it| it.is_multiple_of(track.samples_in(1.0)));
        seen.extend(samples.filter_map(|sample| Some((sample, track.at(sample)?.y, direction))));
    }
    seen.sort_by_key(|&(sample, ..)| sample);
    mean(seen.chunk_by(|a, b| a.0 == b.0).flat_map(|moment| {
        moment.iter().map(move |&(_, y, _)| {
            let lane = moment.iter().filter(|other| (other.1 - y).abs() < HALF_LANE);
            mean(lane.map(|&(.., direction)| direction)).powi(2)
        })
    }))
}
