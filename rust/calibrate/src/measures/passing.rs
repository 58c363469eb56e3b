//! How people pass those who come the other way.

use std::collections::BTreeMap;

use super::motion::{speeds, speeds_at};
use super::statistics::{median, share, smallest};
use crate::tracks::{Neighbours, Track, neighbours};

/// m. People who pass further apart than this take no notice of each other.
const NOTICE: f64 = 2.0;
/// m. A pass within this distance is a close one.
const CLOSE: f64 = 1.0;
/// m/s. A slower person is not walking past anybody.
const WALKING: f64 = 0.3;

/// The least distance between the centres of each two who pass in opposite directions within 2 m.
pub fn passing_distances(tracks: &[Track]) -> Vec<f64> {
    let mut least = BTreeMap::new();
    // The closest approach falls between samples, so the search reaches a little further.
    for near in neighbours(tracks, NOTICE + 0.5) {
        if let Some(distance) = closest_approach(tracks, near).filter(|&it| it < NOTICE) {
            let entry = least.entry(near.people).or_insert(distance);
            *entry = distance.min(*entry);
        }
    }
    least.into_values().collect()
}

/// The least distance between two opposed walkers, if they reach it before the next sample.
fn closest_approach(tracks: &[Track], Neighbours { sample, people }: Neighbours) -> Option<f64> {
    let [one, other] = people.map(|person| &tracks[person]);
    let (step, other_step) = (one.step(sample)?, other.step(sample)?);
    let are_walking = step.length().min(other_step.length()) > WALKING * one.period;
    let (offset, closing) = (other.at(sample)? - one.at(sample)?, step - other_step);
    let part = offset.dot(closing) / closing.length_squared();
    (are_walking && step.dot(other_step) < 0.0 && (0.0..1.0).contains(&part))
        .then(|| offset.distance(part * closing))
}

/// Of those who come within 1 m of an opposed walker, the share who lose 30% of their median speed
/// at the first such meeting: from 1.6 s before it to 0.8 s after.
pub fn braking_share(tracks: &[Track]) -> f64 {
    let mut first_meetings = BTreeMap::new();
    for Neighbours { sample, people } in neighbours(tracks, CLOSE) {
        let velocities = people.map(|person| tracks[person].velocity(sample));
        if matches!(velocities, [Some(one), Some(other)] if one.dot(other) < 0.0) {
            for person in people {
                first_meetings.entry(person).or_insert(sample);
            }
        }
    }
    share(first_meetings.into_iter().filter_map(|(person, sample)| {
        let track = &tracks[person];
        let window = sample.saturating_sub(track.samples_in(1.6))..sample + track.samples_in(0.8);
        let kept = smallest(speeds_at(track, window)) / median(speeds(track));
        kept.is_finite().then_some(kept < 0.7)
    }))
}
