//! Builds and runs rust/calibrate.

use std::ffi::OsString;
use std::process::Command;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub(crate) struct Options {
    /// Passed on to the program, whose --help lists them.
    #[arg(allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

pub(crate) fn run(shell: &Shell, Options { arguments }: &Options) -> Result<()> {
    let manifest = shell.current_dir().join("rust/calibrate/Cargo.toml");
    let run =
        cmd!(shell, "cargo run --quiet --release --manifest-path {manifest} -- {arguments...}");
    // Paths among the arguments are relative to the caller's folder.
    let status = Command::from(run).current_dir(".").status().context("cannot run cargo")?;
    // The program has said what went wrong, and its status tells a miss from an error.
    std::process::exit(status.code().unwrap_or(2))
}
