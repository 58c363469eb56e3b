//! Turns the files of a recording into tracks and walls.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use mingle::glam::DVec2;
use mingle::limits;

use super::table::{self, Cell};
use crate::measures::statistics::median;
use crate::tracks::{SAMPLE_PERIOD, Track};

/// s. A longer recording probably counts milliseconds or frames.
const LONGEST: f64 = 4.0 * 3600.0;
/// m/s. People who are faster than this were probably recorded in centimetres or pixels.
const FASTEST: f64 = 5.0;

/// Reads `id,t,x,y` in any order of rows. Times are counted from the earliest one.
pub(super) fn tracks(path: &Path) -> Result<Vec<Track>> {
    let mut people: BTreeMap<String, Vec<(f64, DVec2)>> = BTreeMap::new();
    let (mut start, mut end) = (f64::INFINITY, f64::NEG_INFINITY);
    table::read(path, ["id", "t", "x", "y"], |[id, t, x, y]| {
        let (id, time, at) = (id.text()?, t.number()?, point(&x, &y)?);
        (start, end) = (start.min(time), end.max(time));
        ensure!(
            end - start <= LONGEST,
            "`t` must be in seconds and span at most {LONGEST}, but runs from {start} to {end}"
        );
        let fixes = people.entry(id.to_owned()).or_default();
        match fixes.binary_search_by(|fix| fix.0.total_cmp(&time)) {
            Ok(index) => {
                ensure!(fixes[index].1 == at, "person {id} is in two places at t = {time}");
            }
            Err(index) => fixes.insert(index, (time, at)),
        }
        Ok(())
    })?;
    let mut tracks: Vec<_> = people.values().map(|fixes| resampled(fixes, start)).collect();
    tracks.retain(|track| track.points.len() > 1);
    // The order decides which speed an agent draws, and should not depend on how ids are spelled.
    tracks.sort_by(|a, b| a.first.cmp(&b.first).then(a.points[0].x.total_cmp(&b.points[0].x)));

    let file = path.display();
    ensure!(!tracks.is_empty(), "{file}: nobody is recorded for long enough to have a track");
    let steps = tracks.iter().flat_map(|track| track.samples().filter_map(|it| track.step(it)));
    let speed = median(steps.map(DVec2::length)) / SAMPLE_PERIOD;
    ensure!(speed <= FASTEST, "{file}: the median speed is {speed:.1}; use metres and seconds");
    Ok(tracks)
}

/// Reads `x1,y1,x2,y2`, with one wall in each row.
pub(super) fn walls(path: &Path) -> Result<Vec<Vec<DVec2>>> {
    let mut walls = Vec::new();
    table::read(path, ["x1", "y1", "x2", "y2"], |[x1, y1, x2, y2]| {
        let (start, end) = (point(&x1, &y1)?, point(&x2, &y2)?);
        ensure!(start != end, "the wall has no length");
        walls.push(vec![start, end]);
        Ok(())
    })?;
    Ok(walls)
}

fn point(x: &Cell, y: &Cell) -> Result<DVec2> {
    let (point, limit) = (DVec2::new(x.number()?, y.number()?), *limits::COORDINATE.end());
    ensure!(point.abs().max_element() <= limit, "{point} is more than {limit} m from the origin");
    Ok(point)
}

/// Interpolates fixes, which are in order of time, at each sample between the first and the last.
fn resampled(fixes: &[(f64, DVec2)], start: f64) -> Track {
    /// In samples. A fix this near to a sample is on it, whatever the rounding of its time.
    const SLACK: f64 = 1e-4;
    let in_samples = |time: f64| (time - start) / SAMPLE_PERIOD;
    let first = (in_samples(fixes[0].0) - SLACK).ceil() as usize;
    let mut points = Vec::new();
    for pair in fixes.windows(2) {
        let (from, to) = (in_samples(pair[0].0), in_samples(pair[1].0));
        for sample in first + points.len()..=(to + SLACK) as usize {
            points.push(pair[0].1.lerp(pair[1].1, (sample as f64 - from) / (to - from)));
        }
    }
    Track { period: SAMPLE_PERIOD, first, points }
}
