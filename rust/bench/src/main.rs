//! `cargo xtask bench`: measures Mingle against other crowd libraries, and against its own targets.

mod clock;
mod comparisons;
mod crowds;
mod detour;
mod extremes;
mod figures;
mod grid;
mod growth;
mod heap;
mod lip_sync;
mod loading;
mod meshes;
mod report;
mod routes;
mod scenes;
mod station;
mod trial;

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, ValueEnum};

use crate::clock::Clock;
use crate::comparisons::Comparison;
use crate::figures::{Figures, Finding};
use crate::meshes::site::Site;
use crate::scenes::TOWN_AGENTS;
use crate::trial::{BLOCK_TICKS, Contender, Trial};

fn up_to_a_million() -> RangedU64ValueParser<usize> {
    (1..=1_000_000).into()
}

/// Measures Mingle against other crowd libraries, and against its own targets.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Options {
    /// What to compare; by default, everything.
    comparisons: Vec<Comparison>,
    /// The sizes of crowd, in place of each comparison's own.
    #[arg(long, value_delimiter = ',', value_parser = up_to_a_million())]
    agents: Vec<usize>,
    /// How many ticks to time; by default from 100 for large crowds to 600 for small ones.
    #[arg(long, value_parser = up_to_a_million())]
    ticks: Option<usize>,
    /// The navigation mesh for `routes` and `mesh`, as OBJ or glTF with Y up; by default, generated.
    #[arg(long, value_name = "FILE")]
    mesh: Option<PathBuf>,
    /// How far the mesh's edges already lie from the scenery, in metres.
    #[arg(long, default_value_t = 0.3)]
    inset: f32,
    /// How to time one thread.
    #[arg(long, default_value = "cpu")]
    clock: Clock,
    /// Ticks only the first crowd of each table, and looks for overlap once a block: for a profiler.
    #[arg(long)]
    alone: bool,
}

fn main() {
    let mut options = Options::parse();
    if options.comparisons.is_empty() {
        options.comparisons = Comparison::value_variants().to_vec();
    }
    if options.comparisons.contains(&Comparison::Town)
        && options.agents.iter().any(|&it| it > TOWN_AGENTS)
    {
        let message = format!("the town has room for {TOWN_AGENTS} agents");
        Options::command().error(ErrorKind::ValueValidation, message).exit();
    }
    let site = Site::new(options.mesh.as_deref(), options.inset)
        .unwrap_or_else(|error| Options::command().error(ErrorKind::ValueValidation, error).exit());

    println!("{}", report::LEGEND);
    let mut findings = Vec::new();
    for &comparison in &options.comparisons {
        let announced = |compare: &dyn Fn(Clock) -> Vec<Finding>| {
            println!("\n### {}: by {}\n", comparison.title(), options.clock.name());
            compare(options.clock)
        };
        findings.extend(match comparison {
            Comparison::Station => announced(&station::compare),
            Comparison::Routes => announced(&|clock| routes::compare(&site, clock)),
            Comparison::Loading => announced(&loading::compare),
            Comparison::Growth => announced(&growth::compare),
            Comparison::Extremes => announced(&extremes::compare),
            Comparison::LipSync => announced(&lip_sync::compare),
            _ => compare_ticks(comparison, &site, &options),
        });
    }
    if !findings.is_empty() {
        println!("\n### Requirements\n");
        report::print_findings(&findings);
    }
}

/// Prints a table for each size of crowd.
fn compare_ticks(comparison: Comparison, site: &Site, options: &Options) -> Vec<Finding> {
    let mut findings = Vec::new();
    let sizes = if options.agents.is_empty() { comparison.usual_sizes() } else { &options.agents };
    for &agents in sizes {
        let clock = if comparison == Comparison::Threads { Clock::Wall } else { options.clock };
        let ticks = options.ticks.unwrap_or((3_000_000 / agents).clamp(100, 600));
        let blocks = ticks.div_ceil(BLOCK_TICKS);
        println!(
            "\n### {}: {} ticks, by {}\n",
            comparison.title(),
            blocks * BLOCK_TICKS,
            clock.name()
        );
        let figures = take_turns(comparison.contenders(agents, site), blocks, clock, options.alone);
        report::print_figures(&figures);
        findings.extend(comparison.findings(&figures));
    }
    findings
}

/// Contenders take turns, so that a change in the machine's mood falls on all alike.
fn take_turns(
    mut contenders: Vec<Contender>,
    blocks: usize,
    clock: Clock,
    alone: bool,
) -> Vec<Figures> {
    if alone {
        contenders.truncate(1);
    }
    let mut trials: Vec<_> = contenders.into_iter().map(Trial::new).collect();
    for _ in 0..blocks {
        trials.iter_mut().for_each(|trial| trial.run_block(clock, !alone));
    }
    trials.iter().map(Trial::figures).collect()
}
