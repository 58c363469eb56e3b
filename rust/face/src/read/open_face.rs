//! OpenFace's CSV: the intensities of facial action units, which become ARKit's weights.

use super::options::ReadOptions;
use super::table::{Column, Row, Table};
use crate::error::{Error, Result, within};
use crate::keys::Keys;
use crate::shapes::{Shapes, arkit};

const FULL_INTENSITY: f64 = 5.0;
/// No camera that OpenFace is used with runs faster, in frames a second.
const FASTEST_VIDEO: f64 = 500.0;

/// Each action unit's column and shapes. Action units have no left and right.
const ACTION_UNITS: [(&str, &[usize]); 17] = [
    ("AU01_r", &[arkit("BrowInnerUp")]),
    ("AU02_r", &[arkit("BrowOuterUpLeft"), arkit("BrowOuterUpRight")]),
    ("AU04_r", &[arkit("BrowDownLeft"), arkit("BrowDownRight")]),
    ("AU05_r", &[arkit("EyeWideLeft"), arkit("EyeWideRight")]),
    ("AU06_r", &[arkit("CheekSquintLeft"), arkit("CheekSquintRight")]),
    ("AU07_r", &[arkit("EyeSquintLeft"), arkit("EyeSquintRight")]),
    ("AU09_r", &[arkit("NoseSneerLeft"), arkit("NoseSneerRight")]),
    ("AU10_r", &[arkit("MouthUpperUpLeft"), arkit("MouthUpperUpRight")]),
    ("AU12_r", &[arkit("MouthSmileLeft"), arkit("MouthSmileRight")]),
    ("AU14_r", &[arkit("MouthDimpleLeft"), arkit("MouthDimpleRight")]),
    ("AU15_r", &[arkit("MouthFrownLeft"), arkit("MouthFrownRight")]),
    ("AU17_r", &[arkit("MouthShrugLower")]),
    ("AU20_r", &[arkit("MouthStretchLeft"), arkit("MouthStretchRight")]),
    ("AU23_r", &[arkit("MouthPressLeft"), arkit("MouthPressRight")]),
    ("AU25_r", &[arkit("MouthLowerDownLeft"), arkit("MouthLowerDownRight")]),
    ("AU26_r", &[arkit("JawOpen")]),
    ("AU45_r", &[arkit("EyeBlinkLeft"), arkit("EyeBlinkRight")]),
];

pub(super) fn read(mut table: Table<'_>, options: &ReadOptions) -> Result<Keys> {
    let (clock, unit) = clock_of(&table, options)?;
    let (face_id, success) = (table.column("face_id")?, table.column("success")?);
    let units = table.columns(ACTION_UNITS.map(|(name, _)| name))?;
    if units.is_empty() {
        let cause = "there is no action unit's intensity, such as AU12_r: run OpenFace with -aus";
        return Err(table.blame(Error::invalid(cause)));
    }
    let (mut keys, mut weights) = (Keys::new(Shapes::Arkit), [0.0; Shapes::Arkit.names().len()]);
    let (mut start, mut face) = (None, options.face_id.map(f64::from));
    table.for_each_row(|row| {
        let time = row.number(clock)?;
        let time = (time - *start.get_or_insert(time)) * unit;
        // A frame in which tracking failed still holds numbers. The curves pass over it.
        if number_or(row, success, 1.0)? == 0.0 {
            return Ok(());
        }
        let id = number_or(row, face_id, 0.0)?;
        match *face.get_or_insert(id) {
            wanted if wanted == id => {}
            _ if options.face_id.is_some() => return Ok(()),
            first => {
                let cause =
                    format!("the file has faces {first} and {id}: give the face id to read");
                return Err(Error::invalid(cause));
            }
        }
        for &(unit, column) in &units {
            let weight = weight_of(row, column)?;
            ACTION_UNITS[unit].1.iter().for_each(|&shape| weights[shape] = weight);
        }
        keys.push(time, &weights)
    })?;

    let is_too_fast = |seconds| (keys.len() - 1) as f64 > FASTEST_VIDEO * seconds;
    match (keys.last_time(), options.face_id) {
        (Some(seconds), _) if options.frame_rate.is_none() && is_too_fast(seconds) => {
            Err(Error::invalid(format!(
                "the timestamps put {} frames in {seconds:.3} s: give the video's frame rate",
                keys.len()
            )))
        }
        (None, Some(id)) => Err(Error::invalid(format!("no tracked frame has the face id {id}"))),
        _ => Ok(keys),
    }
}

/// The column that tells the time, and the seconds in one of its units.
fn clock_of(table: &Table<'_>, options: &ReadOptions) -> Result<(Column, f64)> {
    match (options.frame_rate, table.column("timestamp")?) {
        (_, None) if table.column("frame")?.is_none() => Err(table.blame(Error::invalid(
            "this is OpenFace's output for a still image, which has no times: give it a video",
        ))),
        (Some(rate), _) => Ok((table.required_column("frame")?, 1.0 / rate)),
        (None, _) => Ok((table.required_column("timestamp")?, 1.0)),
    }
}

fn number_or(row: &Row, column: Option<Column>, default: f64) -> Result<f64> {
    column.map_or(Ok(default), |column| row.number(column))
}

/// Unsmoothed intensities overshoot their scale, and are clamped later.
fn weight_of(row: &Row, column: Column) -> Result<f32> {
    let intensity = match row.number(column)? {
        intensity if intensity.abs() <= 2.0 * FULL_INTENSITY => intensity,
        intensity => within(column.name, intensity, 0.0..=FULL_INTENSITY)?,
    };
    Ok((intensity / FULL_INTENSITY) as f32)
}
