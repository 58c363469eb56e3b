//! Live Link Face's CSV: a timecode and ARKit's weights.
//!
//! The eye angles repeat the `EyeLook` weights, and the head belongs to gaze, so neither is read.

use super::options::ReadOptions;
use super::table::{self, Table};
use crate::error::{Error, Result, quoted};
use crate::keys::Keys;
use crate::shapes::Shapes;

/// The app counts 60 frames a second even in a take at 30, where they go up in twos.
const TIMECODE_RATE: f64 = 60.0;
const DAY: f64 = 86_400.0;

pub(super) fn read(mut table: Table<'_>, options: &ReadOptions) -> Result<Keys> {
    let timecode = table.required_column("Timecode")?;
    let columns = table.columns(Shapes::Arkit.names().iter().copied())?;
    if columns.is_empty() {
        return Err(table.blame(Error::invalid("no column is named after an ARKit shape")));
    }
    let rate = options.frame_rate.unwrap_or(TIMECODE_RATE);
    let (mut keys, mut weights) = (Keys::new(Shapes::Arkit), [0.0; Shapes::Arkit.names().len()]);
    let (mut start, mut highest_frame) = (None, 0.0_f64);
    table.for_each_row(|row| {
        let (seconds, frame) = parse_timecode(row.text(timecode.index))?;
        if frame >= rate.ceil() {
            let cause =
                format!("the timecode counts to frame {frame}, but the frame rate is {rate}");
            return Err(Error::invalid(cause));
        }
        highest_frame = highest_frame.max(frame);
        for &(shape, column) in &columns {
            weights[shape] = row.weight(column)?;
        }
        let clock = seconds + frame / rate.ceil();
        let time = clock - *start.get_or_insert(clock);
        // The clock is the time of day, so a take can run past midnight.
        keys.push(if time < -DAY / 2.0 { time + DAY } else { time }, &weights)
    })?;

    // Other tools write this format with a lower count, which at 60 would play in jerks.
    let is_dense = |seconds| seconds >= 1.0 && keys.len() as f64 > 20.0 * seconds;
    if options.frame_rate.is_none()
        && highest_frame < 30.0
        && keys.last_time().is_some_and(is_dense)
    {
        let count = highest_frame.floor() + 1.0;
        return Err(Error::invalid(format!(
            "the timecode counts only {count} frames a second, where Live Link Face counts 60: \
             give the frame rate"
        )));
    }
    Ok(keys)
}

/// The seconds and the frame of `HH:MM:SS:FF.fff`, whose last digits are a fraction of a frame.
fn parse_timecode(text: &str) -> Result<(f64, f64)> {
    let parse = || {
        // A semicolon marks drop-frame timecode.
        let mut parts = text.splitn(4, [':', ';']);
        let mut whole = |end: u8| parts.next()?.parse().ok().filter(|&it: &u8| it < end);
        let [hours, minutes, seconds] = [whole(24)?, whole(60)?, whole(60)?].map(f64::from);
        let frame = table::number("", parts.next()?).ok().filter(|&it| it >= 0.0)?;
        Some((3_600.0 * hours + 60.0 * minutes + seconds, frame))
    };
    parse().ok_or_else(|| {
        Error::invalid(format!("Timecode must be like 13:05:42:31.652, but is {}", quoted(text)))
    })
}
