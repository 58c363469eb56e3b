//! The command line of `cargo xtask calibrate`.

use std::io::stdout;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, value_parser};
use mingle_calibrate::play::Conditions;
use mingle_calibrate::report::{self, Row};
use mingle_calibrate::scene::Trial;
use mingle_calibrate::scenes;

/// Measures Mingle's walking against real people. It exits with 1 if a measure is out of range.
#[derive(Parser)]
#[command(bin_name = "cargo xtask calibrate")]
struct Options {
    /// The scenes to measure; the default is all of them.
    scenes: Vec<String>,
    /// How many seeds each scene is played with.
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u64).range(1..=1000))]
    seeds: u64,
    /// The first of those seeds.
    #[arg(long, value_name = "N", default_value_t = 0)]
    first_seed: u32,
    /// Plays the mirror image of each scene.
    #[arg(long)]
    mirrored: bool,
    /// Writes the tracks and walls of every run to this folder, as CSV.
    #[arg(long, value_name = "FOLDER")]
    trajectories: Option<PathBuf>,
    /// Prints JSON in place of the table.
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(rows) if rows.iter().all(Row::holds) => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(options: &Options) -> Result<Vec<Row>> {
    let scenes = scenes::choose(scenes::all(), &options.scenes)?;
    let first_seed = u64::from(options.first_seed);
    let trial = Trial {
        seeds: first_seed..first_seed + options.seeds,
        conditions: Conditions { is_mirrored: options.mirrored },
        trajectories: options.trajectories.as_deref(),
    };
    let rows = trial.measure(&scenes)?;
    if options.json {
        serde_json::to_writer_pretty(stdout(), &rows)?;
    } else {
        report::write_table(&rows, stdout())?;
    }
    Ok(rows)
}
