//! The program that `cargo xtask calibrate` runs.

mod options;

use std::fs;
use std::io::{Write, stderr, stdout};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use mingle_calibrate::fit::loss::loss;
use mingle_calibrate::fit::tunable::Tunable;
use mingle_calibrate::fit::{self, Effort, tuning_file};
use mingle_calibrate::report::{self, Row};
use mingle_calibrate::scene::{Scene, Trial};
use mingle_calibrate::{recordings, scenes};

use options::Options;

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
    rayon::ThreadPoolBuilder::new()
        .num_threads(options.threads.map_or(0, usize::from))
        .build_global()?;
    // A fit also reads the scenes first, so that bad input is refused before its long build.
    let subject = &options.subject;
    let known = match &subject.recordings {
        Some(folder) => recordings::scenes(folder, subject.free_speed)?,
        None => scenes::all(),
    };
    let scenes = scenes::choose(known, &subject.scenes)?;
    match &options.fit {
        Some(names) => refit(names, options),
        None => measure(&scenes, options),
    }
}

fn measure(scenes: &[Scene], options: &Options) -> Result<Vec<Row>> {
    let subject = &options.subject;
    let trial = Trial {
        seeds: subject.first_seed..subject.first_seed + subject.seeds,
        conditions: subject.conditions(),
        trajectories: options.trajectories.as_deref(),
    };
    let rows = trial.measure(scenes)?;
    if options.json {
        writeln!(stdout(), "{}", serde_json::to_string_pretty(&rows)?)?;
    } else {
        report::write_table(&rows, stdout())?;
    }
    Ok(rows)
}

fn refit(names: &[String], options: &Options) -> Result<Vec<Row>> {
    let (repository, subject) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), &options.subject);
    let path = repository.join(tuning_file::PATH);
    let read =
        || fs::read_to_string(&path).with_context(|| format!("cannot read {}", tuning_file::PATH));
    let start = tuning_file::choose(&read()?, names)?;
    let (program, arguments) = (Tunable::build(&repository)?, subject.arguments());
    let effort = Effort {
        evaluations: options.evaluations as usize,
        spread: options.spread,
        seed: subject.first_seed,
    };
    let best =
        fit::fit(&start, effort, |constants| program.measure(constants, &arguments), stderr())?;

    let mut out = stdout();
    report::write_table(&best.rows, &out)?;
    for (old, new) in start.iter().zip(&best.constants) {
        writeln!(out, "{}: {} (was {})", new.name, new.value, old.value)?;
    }
    if options.write {
        // The file is read again, so that edits made during a long fit are kept.
        fs::write(&path, tuning_file::rewrite(&read()?, &best.constants)?)
            .with_context(|| format!("cannot write {}", tuning_file::PATH))?;
        writeln!(out, "The values are now in {}.", tuning_file::PATH)?;
    }
    // The best of many candidates is partly lucky in its seeds, which other seeds show up.
    let unseen = subject.with_next_seeds().arguments();
    let check = |constants| program.measure(constants, &unseen).map(|rows| loss(&rows));
    let (before, after) = rayon::join(|| check(&start), || check(&best.constants));
    writeln!(
        out,
        "On seeds that the fit did not see, the loss goes from {:.3} to {:.3}.",
        before?, after?
    )?;
    Ok(best.rows)
}
