//! The `face` subcommand: from a sound or a face file to curves.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use mingle_face::{Clip, ReadOptions, Shapes, limits};

use crate::failure::{Failure, Outcome};
use crate::outputs::{Output, check_distinct, is_stdout};
use crate::terminal::{Voice, count, harmless};
use crate::{input, sound};

#[derive(Args)]
#[command(allow_negative_numbers = true, after_help = "An output named - goes to standard output.")]
pub(crate) struct Face {
    /// Speech as WAV, Ogg Vorbis or FLAC, or a Live Link Face, OpenFace, Rhubarb or Mingle file
    #[arg(value_name = "INPUT")]
    input: PathBuf,
    /// Where to write the curves
    #[arg(long, value_name = "FILE.csv")]
    out: PathBuf,
    /// The shapes to write [default: those of the input]
    #[arg(long, value_name = "SET", ignore_case = true)]
    shapes: Option<ShapeSet>,
    /// The rows to write for each second
    #[arg(long, value_name = "HERTZ", default_value_t = 100.0, value_parser = frame_rate)]
    rate: f64,
    /// The frame rate of OpenFace's video, or of a timecode that does not count to 60
    #[arg(long, value_name = "HERTZ", value_parser = frame_rate)]
    frame_rate: Option<f64>,
    /// The face to read from an OpenFace file that has several
    #[arg(long, value_name = "ID")]
    face_id: Option<u32>,
}

#[derive(Clone, Copy, ValueEnum)]
enum ShapeSet {
    Visemes,
    Arkit,
    Vrm,
    MouthOpen,
}

impl From<ShapeSet> for Shapes {
    fn from(set: ShapeSet) -> Self {
        match set {
            ShapeSet::Visemes => Self::Visemes,
            ShapeSet::Arkit => Self::Arkit,
            ShapeSet::Vrm => Self::Vrm,
            ShapeSet::MouthOpen => Self::MouthOpen,
        }
    }
}

fn frame_rate(text: &str) -> Result<f64, String> {
    let (low, high) = limits::FRAME_RATE.into_inner();
    let rate = text.parse().ok().filter(|rate| limits::FRAME_RATE.contains(rate));
    rate.ok_or_else(|| format!("it must be a number from {low} to {high}"))
}

impl Face {
    fn clip_of(&self, bytes: Vec<u8>) -> anyhow::Result<Clip> {
        if sound::is_sound(&bytes) {
            let sound = sound::decode(bytes)?;
            return Ok(Clip::from_audio(&sound.samples, sound.sample_rate, 1)?);
        }
        let mut options = ReadOptions::default();
        (options.frame_rate, options.face_id) = (self.frame_rate, self.face_id);
        Ok(Clip::parse(&bytes, &options)?)
    }
}

pub(crate) fn run(options: &Face) -> Outcome {
    check_distinct(&[("the input", Some(&options.input)), ("--out", Some(&options.out))])?;
    let clip =
        options.clip_of(input::read(&options.input, limits::FILE_BYTES)?).map_err(|cause| {
            Failure::refused(harmless(format_args!("{}: {cause:#}", options.input.display())))
        })?;
    let shapes = options.shapes.map_or(clip.shapes(), Shapes::from);
    let mut output = Output::open(&options.out)?;
    clip.write_csv(&mut output, shapes, options.rate)?;
    Output::finish_all([output])?;
    if !is_stdout(&options.out) {
        let (curves, seconds) = (count(shapes.names().len(), "curve"), clip.duration());
        Voice::Stdout
            .say(format!("Wrote {curves} of {seconds:.2} s to {}", options.out.display()))?;
    }
    Ok(())
}
