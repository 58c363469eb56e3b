//! Writes a run as CSV, for plotting. The files have the format of recordings.

use std::path::Path;

use anyhow::{Context, Result};

use crate::play::Run;

/// Writes `NAME.csv` and `NAME_walls.csv`, with positions as they were in the world.
///
/// # Errors
/// The folder or a file cannot be written.
pub fn write(run: &Run, folder: &Path, name: &str) -> Result<()> {
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    let number = |value: f64| format!("{value:.4}");
    let positions = run.tracks.iter().enumerate().flat_map(|(person, track)| {
        track.samples().zip(&track.points).map(move |(sample, &point)| {
            let (time, at) = (sample as f64 * track.period, run.conditions.reflect(point));
            [person.to_string(), number(time), number(at.x), number(at.y)]
        })
    });
    write_table(&folder.join(format!("{name}.csv")), ["id", "t", "x", "y"], positions)?;
    let segments = run.layout.walls.iter().flat_map(|wall| wall.windows(2)).map(|ends| {
        let [a, b] = [ends[0], ends[1]].map(|end| run.conditions.reflect(end));
        [a.x, a.y, b.x, b.y].map(number)
    });
    write_table(&folder.join(format!("{name}_walls.csv")), ["x1", "y1", "x2", "y2"], segments)
}

fn write_table(
    path: &Path,
    header: [&str; 4],
    mut rows: impl Iterator<Item = [String; 4]>,
) -> Result<()> {
    let mut write = || -> csv::Result<()> {
        let mut writer = csv::Writer::from_path(path)?;
        writer.write_record(header)?;
        rows.try_for_each(|row| writer.write_record(row))?;
        Ok(writer.flush()?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
