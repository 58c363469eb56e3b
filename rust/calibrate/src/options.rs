//! The command's arguments.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, Parser, ValueEnum, value_parser};
use mingle::PassingSide;
use mingle_calibrate::play::Conditions;

/// Measures Mingle's walking against real people. It exits with 1 if a measure is out of range.
#[derive(Parser)]
#[command(bin_name = "cargo xtask calibrate")]
pub(crate) struct Options {
    #[command(flatten)]
    pub subject: Subject,
    /// Writes the tracks and walls of every run to this folder, as CSV.
    #[arg(long, value_name = "FOLDER", conflicts_with = "fit")]
    pub trajectories: Option<PathBuf>,
    /// Prints JSON in place of the table.
    #[arg(long, conflicts_with = "fit")]
    pub json: bool,
    /// How many runs are played at once; the default is the number of cores.
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// Refits these tuning constants, or without names those that are marked `// fitted`.
    #[arg(long, value_name = "NAME,NAME", num_args = 0..=1, value_delimiter = ',')]
    pub fit: Option<Vec<String>>,
    /// The most candidates that a fit measures.
    #[arg(long, value_name = "N", default_value_t = 300, requires = "fit")]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub evaluations: u32,
    /// How far a fit's first candidates stray: 0.1 varies each constant by about 10%.
    #[arg(long, value_name = "SHARE", default_value_t = 0.1, requires = "fit")]
    #[arg(value_parser = number_in(0.01..=1.0))]
    pub spread: f64,
    /// Puts the fitted values in tuning.rs.
    #[arg(long, requires = "fit")]
    pub write: bool,
}

/// What is measured. A fit passes this on to each of its processes.
#[derive(Args, Debug, Clone, PartialEq)]
pub(crate) struct Subject {
    /// The scenes to measure; the default is all of them.
    pub scenes: Vec<String>,
    /// How many seeds each scene is played with.
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u64).range(1..=1000))]
    pub seeds: u64,
    /// The first of those seeds.
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u64).range(..1 << 62))]
    pub first_seed: u64,
    /// Plays the mirror image of each scene.
    #[arg(long)]
    mirrored: bool,
    /// The side to which agents keep; the default is right, or left with --mirrored.
    #[arg(long, value_name = "SIDE")]
    passing_side: Option<Side>,
    /// Measures the recordings in this folder, in place of the built-in scenes.
    #[arg(long, value_name = "FOLDER")]
    pub recordings: Option<PathBuf>,
    /// The mean speed, in m/s, at which the recorded people walk when they are alone.
    #[arg(long, value_name = "SPEED", default_value_t = 1.34, requires = "recordings")]
    #[arg(value_parser = number_in(0.7..=4.0))]
    pub free_speed: f64,
}

#[derive(ValueEnum, Debug, Clone, Copy, PartialEq)]
enum Side {
    Right,
    Left,
    Either,
}

impl Subject {
    pub(crate) fn conditions(&self) -> Conditions {
        let passing_side = match (self.passing_side, self.mirrored) {
            (Some(Side::Right), _) | (None, false) => PassingSide::Right,
            (Some(Side::Left), _) | (None, true) => PassingSide::Left,
            (Some(Side::Either), _) => PassingSide::Either,
        };
        Conditions { is_mirrored: self.mirrored, passing_side }
    }

    /// The same with the seeds that follow these.
    pub(crate) fn with_next_seeds(&self) -> Self {
        Self { first_seed: self.first_seed + self.seeds, ..self.clone() }
    }

    /// The arguments that parse to this.
    pub(crate) fn arguments(&self) -> Vec<OsString> {
        let Self { scenes, seeds, first_seed, mirrored, passing_side, recordings, free_speed } =
            self;
        let mut arguments: Vec<OsString> =
            vec![format!("--seeds={seeds}").into(), format!("--first-seed={first_seed}").into()];
        arguments.extend(mirrored.then(|| "--mirrored".into()));
        if let Some(side) = passing_side.and_then(|side| side.to_possible_value()) {
            arguments.push(format!("--passing-side={}", side.get_name()).into());
        }
        if let Some(folder) = recordings {
            arguments.extend([
                format!("--free-speed={free_speed}").into(),
                "--recordings".into(),
                folder.into(),
            ]);
        }
        arguments.push("--".into());
        arguments.extend(scenes.iter().map(OsString::from));
        arguments
    }
}

fn number_in(range: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number
            .ok_or_else(|| format!("it must be a number from {} to {}", range.start(), range.end()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fit_passes_on_all_that_decides_what_is_measured() {
        let line = "calibrate hall yard --seeds 5 --first-seed 2 --mirrored --passing-side either \
                    --recordings mine --free-speed 1.1";
        let subject = Options::parse_from(line.split(' ')).subject;
        let passed_on = ["calibrate".into()].into_iter().chain(subject.arguments());
        assert_eq!(Options::parse_from(passed_on).subject, subject);
    }
}
