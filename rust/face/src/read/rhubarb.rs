//! Rhubarb Lip Sync's TSV and JSON: mouth cues, each of which holds one shape for a time.
//!
//! Cues have no weights, so each is cross-faded into the next. A fade takes at most half of a cue
//! from each end, and so even the shortest reaches its full shape.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::table::{self, Column, Row, Table};
use crate::error::{Error, ErrorKind, Result, quoted, within};
use crate::keys::Keys;
use crate::limits;
use crate::shapes::{Shapes, VISEMES, viseme};

/// The length of a cross-fade, in seconds.
const FADE: f64 = 0.06;
const REST: usize = viseme("sil");
const LETTERS: [(&str, usize); 9] = [
    ("A", viseme("PP")),
    ("B", viseme("ih")),
    ("C", viseme("E")),
    ("D", viseme("aa")),
    ("E", viseme("oh")),
    ("F", viseme("ou")),
    ("G", viseme("FF")),
    ("H", viseme("nn")),
    ("X", REST),
];
const START: Column = Column { name: "the time", index: 0 };

fn viseme_of(letter: &str) -> Result<usize> {
    let found = LETTERS.iter().find(|(it, _)| it.eq_ignore_ascii_case(letter));
    found.map(|&(_, viseme)| viseme).ok_or_else(|| {
        Error::invalid(format!("the mouth shape must be A to H or X, but is {}", quoted(letter)))
    })
}

/// Each cue's start and viseme. The last only marks the end.
#[derive(Default)]
struct Cues(Vec<(f64, usize)>);

impl Cues {
    fn push(&mut self, start: f64, viseme: usize) -> Result<()> {
        within(START.name, start, 0.0..=limits::DURATION)?;
        match self.0.last() {
            Some(&(last, _)) if start < last => {
                return Err(Error::invalid(format!("time goes back from {last} s to {start} s")));
            }
            // A cue of no length is replaced.
            Some(&(last, _)) if start == last => drop(self.0.pop()),
            None if start > 0.0 => self.0.push((0.0, REST)),
            _ => {}
        }
        if self.0.len() >= limits::KEYFRAMES / 2 {
            let limit = limits::KEYFRAMES / 2;
            return Err(Error::too_large(format!("the file has more than {limit} cues")));
        }
        self.0.push((start, viseme));
        Ok(())
    }

    fn blend(self) -> Result<Keys> {
        let mut keys = Keys::new(Shapes::Visemes);
        let mut add = |time: f64, viseme: usize| {
            let weights: [f32; VISEMES] = std::array::from_fn(|it| f32::from(it == viseme));
            // The two fades of a short cue meet, and rounding must not cross them.
            keys.push(time.max(keys.last_time().unwrap_or(0.0)), &weights)
        };
        for (&(start, viseme), &(end, _)) in self.0.iter().zip(self.0.iter().skip(1)) {
            let margin = FADE.min(end - start) / 2.0;
            add(if start == 0.0 { start } else { start + margin }, viseme)?;
            add(end - margin, viseme)?;
        }
        self.0.last().map_or(Ok(()), |&(end, viseme)| add(end, viseme))?;
        Ok(keys)
    }
}

/// Whether a row is meant as a cue, valid or not. A damaged first cue must not pass for a title.
pub(super) fn is_cue(row: &Row) -> bool {
    let is_letter = matches!(row.text(1).as_bytes(), [it] if it.is_ascii_alphabetic());
    row.width() == 2 && (is_letter || row.number(START).is_ok())
}

pub(super) fn read_tsv(mut table: Table<'_>) -> Result<Keys> {
    let mut cues = Cues::default();
    let mut take = |row: &Row| cues.push(row.number(START)?, viseme_of(row.text(1))?);
    take(&table.first).map_err(|error| table.blame(error))?;
    table.for_each_row(take)?;
    cues.blend()
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    mouth_cues: Option<Vec<Cue>>,
}

/// Its values are checked as they are parsed, so that an error has a line.
#[derive(Deserialize)]
#[serde(expecting = "a cue with start, end and value")]
struct Cue {
    #[serde(deserialize_with = "seconds")]
    start: f64,
    #[serde(deserialize_with = "seconds")]
    end: f64,
    #[serde(rename = "value", deserialize_with = "letter")]
    viseme: usize,
}

fn seconds<'a, D: Deserializer<'a>>(json: D) -> std::result::Result<f64, D::Error> {
    // Blender's add-on saves the times as strings.
    let time = match Value::deserialize(json)? {
        Value::String(text) => table::number(START.name, text.trim()),
        other => table::number(START.name, &other.to_string()),
    };
    time.and_then(|it| within(START.name, it, 0.0..=limits::DURATION)).map_err(D::Error::custom)
}

fn letter<'a, D: Deserializer<'a>>(json: D) -> std::result::Result<usize, D::Error> {
    viseme_of(String::deserialize(json)?.trim()).map_err(D::Error::custom)
}

pub(super) fn read_json(text: &str) -> Result<Keys> {
    let file: File = serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        Error::invalid(&cause[..cause.floor_char_boundary(200)]).at_line(error.line())
    })?;
    let written = file.mouth_cues.ok_or_else(|| {
        Error::new(ErrorKind::Unsupported, "this JSON is not Rhubarb's: it has no mouthCues")
            .at_line(1)
    })?;
    let (mut cues, mut last_end) = (Cues::default(), 0.0);
    for (number, Cue { start, end, viseme }) in (1..).zip(written) {
        // An editor that adds up times in floating point leaves overlaps of this size.
        if start < last_end - 1e-3 || end < start {
            let cause = format!("cue {number} is out of order: it runs from {start} s to {end} s");
            return Err(Error::invalid(cause));
        }
        // The mouth rests in any gap before the next cue.
        let start = if start < last_end + 1e-3 { last_end } else { start };
        last_end = end.max(start);
        cues.push(start, viseme)?;
        cues.push(last_end, REST)?;
    }
    cues.blend()
}
