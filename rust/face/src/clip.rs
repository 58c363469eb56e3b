//! A whole face animation.

use std::{fmt, io};

use crate::error::{Result, within};
use crate::keys::Keys;
use crate::read::ReadOptions;
use crate::shapes::{Shapes, Weights};
use crate::{audio, limits, read};

/// Blend shape curves over time, from 0 to [`Clip::duration`].
#[derive(Clone, PartialEq)]
pub struct Clip {
    keys: Keys,
}

impl Clip {
    /// Reads a Live Link Face CSV, an OpenFace CSV, a Rhubarb TSV or JSON, or Mingle's own CSV. The
    /// content decides which it is.
    ///
    /// # Errors
    /// The file is of another kind, damaged or too large, or needs an option to be understood.
    pub fn parse(bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        read::parse(bytes, options).map(|keys| Self { keys })
    }

    /// Finds the visemes of recorded speech. Channels are interleaved, and full scale is 1. The clip
    /// is as long as the sound, and ends with the mouth at rest.
    ///
    /// # Errors
    /// The format, a sample or the length is outside the [`limits`].
    pub fn from_audio(samples: &[f32], sample_rate: u32, channels: u32) -> Result<Self> {
        audio::analyse(samples, sample_rate, channels).map(|keys| Self { keys })
    }

    /// The set in which the curves are stored, and which [`Clip::sample`] gives.
    pub fn shapes(&self) -> Shapes {
        self.keys.shapes()
    }

    /// The time of the last keyframe.
    pub fn duration(&self) -> f64 {
        self.keys.last_time().unwrap_or(0.0)
    }

    /// The pose at any time, without allocating. The first and last poses hold beyond the ends.
    pub fn sample(&self, time: f64) -> Weights {
        self.keys.sample(time)
    }

    /// Writes Mingle's own CSV, with `rate` rows a second: `t`, then a column for each shape.
    ///
    /// # Errors
    /// The writer fails, or `rate` is outside [`limits::FRAME_RATE`].
    pub fn write_csv(&self, mut out: impl io::Write, shapes: Shapes, rate: f64) -> io::Result<()> {
        within("rate", rate, limits::FRAME_RATE)
            .map_err(|cause| io::Error::new(io::ErrorKind::InvalidInput, cause))?;
        writeln!(out, "t,{}", shapes.names().join(","))?;
        // The margin keeps a rounding error from adding a row.
        for row in 0..=(self.duration() * rate - 1e-6).ceil() as u32 {
            let time = f64::from(row) / rate;
            write!(out, "{time:.4}")?;
            self.sample(time).to(shapes).iter().try_for_each(|it| write!(out, ",{it:.4}"))?;
            writeln!(out)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Clip {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Clip")
            .field("shapes", &self.shapes())
            .field("duration", &self.duration())
            .finish_non_exhaustive()
    }
}
