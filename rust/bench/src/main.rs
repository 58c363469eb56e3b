//! `cargo xtask bench`: measures Mingle against other crowd libraries, and against its own targets.

mod clock;
mod comparisons;
mod crowds;
mod figures;
mod grid;
mod heap;
mod report;
mod scenes;
mod trial;

use clap::builder::RangedU64ValueParser;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, ValueEnum};

use crate::clock::Clock;
use crate::comparisons::Comparison;
use crate::figures::Figures;
use crate::scenes::TOWN_AGENTS;
use crate::trial::{BLOCK_TICKS, Trial};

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
    /// How to time one thread.
    #[arg(long, default_value = "cpu")]
    clock: Clock,
    /// Runs only the first row of each table, and looks for overlap once a block: for a profiler.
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

    println!("{}", report::LEGEND);
    let mut findings = Vec::new();
    for &comparison in &options.comparisons {
        let sizes =
            if options.agents.is_empty() { comparison.usual_sizes() } else { &options.agents };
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
            let figures = compare(comparison, agents, blocks, clock, options.alone);
            report::print_figures(&figures);
            findings.extend(comparison.findings(&figures));
        }
    }
    if !findings.is_empty() {
        println!("\n### Requirements\n");
        report::print_findings(&findings);
    }
}

/// Contenders take turns, so that a change in the machine's mood falls on all alike.
fn compare(
    comparison: Comparison,
    agents: usize,
    blocks: usize,
    clock: Clock,
    alone: bool,
) -> Vec<Figures> {
    let mut contenders = comparison.contenders(agents);
    if alone {
        contenders.truncate(1);
    }
    let mut trials: Vec<_> = contenders.into_iter().map(Trial::new).collect();
    for _ in 0..blocks {
        trials.iter_mut().for_each(|trial| trial.run_block(clock, !alone));
    }
    trials.iter().map(Trial::figures).collect()
}
