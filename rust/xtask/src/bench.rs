//! Builds and runs rust/bench, which is a workspace of its own.

use std::ffi::OsString;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub(crate) struct Options {
    /// Passed on to the benchmark, whose --help lists them.
    #[arg(allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

pub(crate) fn run(shell: &Shell, Options { arguments }: &Options) -> Result<()> {
    let package = ["--release", "--manifest-path", "rust/bench/Cargo.toml"];
    cmd!(shell, "cargo build {package...}")
        .run()
        .context("the benchmark needs a C++ compiler and Debian's librecast-dev")?;
    Ok(cmd!(shell, "cargo run --quiet {package...} -- {arguments...}").quiet().run()?)
}
