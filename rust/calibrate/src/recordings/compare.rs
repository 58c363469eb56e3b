//! Measures that need no knowledge of a recording's layout.
//!
//! Each person has a measurement section: the middle half of the recorded path, by length. The
//! agent is measured between its own closest approaches to the ends of that section. Its start from
//! rest and its exit are therefore left out.

use std::ops::Range;
use std::sync::Arc;

use anyhow::{Result, ensure};
use mingle::glam::DVec2;

use super::stand_ins::EXIT_REACH;
use crate::measures::crossings::{SteadyState, TRANSIENT};
use crate::measures::statistics::mean;
use crate::play::Run;
use crate::scene::Measure;
use crate::target::Accepted::Between;
use crate::tracks::{Neighbours, Track, neighbours};

/// m. The radius of the circle round a person in which density is counted.
const DENSITY_RADIUS: f64 = 1.0;
/// The share by which a measure may differ from the recording's.
const TOLERANCE: f64 = 0.2;
/// m. Somebody who ends nearer than this to the start has not walked anywhere.
const SHORTEST_WALK: f64 = 4.0 * EXIT_REACH;

/// The points a quarter, half and three quarters along a recorded path.
type Section = [DVec2; 3];
/// Takes a number from tracks, given the section of each person who has one.
type Take = fn(&[Track], &[Option<Section>]) -> f64;

/// The measures, each with the recording's own value as its real figure.
pub(super) fn measures(recorded: Vec<Track>) -> Result<Vec<Measure>> {
    let sections: Arc<[_]> = recorded.iter().map(section).collect();
    ensure!(sections.iter().any(Option::is_some), "nobody walks {SHORTEST_WALK} m or more");
    // Each has a least tolerance in its unit, for recordings in which it is nearly zero.
    let kinds: [(&str, Take, f64); 3] = [
        ("speed, m/s", speed, 0.1),
        ("flow, 1/s", flow, 0.0),
        ("local density, 1/m²", density, 0.1),
    ];
    let mut measures = Vec::new();
    for (name, take, least_tolerance) in kinds {
        let (real, sections) = (take(&recorded, &sections), sections.clone());
        // A recording of one person has no flow.
        if real.is_finite() {
            let tolerance = (TOLERANCE * real).max(least_tolerance);
            let accepted = Between((real - tolerance).max(0.0), real + tolerance);
            let take = move |run: &Run| take(&run.tracks, &sections);
            measures.push(Measure::new(name, accepted, take).real(real, "the recording"));
        }
    }
    measures.push(Measure::stranded());
    Ok(measures)
}

fn section(track: &Track) -> Option<Section> {
    let mut walked = vec![0.0];
    for step in track.points.windows(2) {
        walked.push(walked[walked.len() - 1] + step[0].distance(step[1]));
    }
    let length = walked[walked.len() - 1];
    let point = |share: f64| track.points[walked.partition_point(|&it| it < share * length)];
    (track.chord().length() >= SHORTEST_WALK).then(|| [0.25, 0.5, 0.75].map(point))
}

fn closest_sample(track: &Track, point: DVec2) -> Option<usize> {
    let distances = track.samples().zip(track.points.iter().map(|at| at.distance_squared(point)));
    distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(sample, _)| sample)
}

/// For each person, the samples in the section.
fn spans(tracks: &[Track], sections: &[Option<Section>]) -> Vec<Range<usize>> {
    let span = |track: &Track, [start, _, end]: Section| {
        Some(closest_sample(track, start)?..closest_sample(track, end)?)
    };
    let both = tracks.iter().zip(sections);
    both.map(|(track, section)| section.and_then(|it| span(track, it)).unwrap_or_default())
        .collect()
}

fn speed(tracks: &[Track], sections: &[Option<Section>]) -> f64 {
    let both = tracks.iter().zip(spans(tracks, sections));
    mean(both.flat_map(|(track, span)| span.filter_map(|it| Some(track.velocity(it)?.length()))))
}

/// The rate at which people pass the middles of their sections.
fn flow(tracks: &[Track], sections: &[Option<Section>]) -> f64 {
    let time = |(track, section): (&Track, &Option<Section>)| {
        Some(closest_sample(track, (*section)?[1])? as f64 * track.period)
    };
    let times: Vec<_> = tracks.iter().zip(sections).filter_map(time).collect();
    SteadyState::of_times(&times, TRANSIENT).flow
}

/// Other people per m² round a person. Walls are not subtracted, from either crowd.
fn density(tracks: &[Track], sections: &[Option<Section>]) -> f64 {
    let spans = spans(tracks, sections);
    let count = |Neighbours { sample, people }| {
        people.into_iter().filter(|&person| spans[person].contains(&sample)).count()
    };
    let others: usize = neighbours(tracks, DENSITY_RADIUS).into_iter().map(count).sum();
    let samples: usize = spans.iter().map(Range::len).sum();
    others as f64 / samples as f64 / (std::f64::consts::PI * DENSITY_RADIUS.powi(2))
}
