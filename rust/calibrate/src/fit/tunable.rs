//! Measures other constants without compiling again.
//!
//! In an ordinary build the constants are folded into the kernels. A core that is built with
//! `--cfg mingle_tunable` reads overrides from `MINGLE_TUNING` once in each process, so this
//! program builds such a copy of itself, and runs it once for each candidate.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};

use super::tuning_file::{Constant, overrides};
use crate::report::Row;

const PACKAGE: &str = env!("CARGO_PKG_NAME");

/// This program, built with a tunable core.
#[derive(Debug)]
pub struct Tunable {
    program: PathBuf,
}

impl Tunable {
    /// Builds it in `target/tunable`, where its flag does not invalidate other builds.
    ///
    /// # Errors
    /// The build fails.
    pub fn build(repository: &Path) -> Result<Self> {
        let target = repository.join("target/tunable");
        let mut flags = env::var_os("RUSTFLAGS").unwrap_or_default();
        flags.push(" --cfg mingle_tunable");
        let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(["build", "--release", "--package", PACKAGE, "--target-dir"])
            .arg(&target)
            .env("RUSTFLAGS", flags)
            .current_dir(repository)
            .status()
            .context("cannot run cargo")?;
        ensure!(status.success(), "the tunable build failed");
        Ok(Self { program: target.join(format!("release/{PACKAGE}{EXE_SUFFIX}")) })
    }

    /// Measures with these constants on one thread. The arguments say what is measured.
    ///
    /// # Errors
    /// The process gives no measures.
    pub fn measure(&self, constants: &[Constant], arguments: &[OsString]) -> Result<Vec<Row>> {
        let output = Command::new(&self.program)
            .args(["--json", "--threads=1"])
            .args(arguments)
            .env("MINGLE_TUNING", overrides(constants))
            .output()
            .with_context(|| format!("cannot run {}", self.program.display()))?;
        serde_json::from_slice(&output.stdout).map_err(|_| {
            let cause = String::from_utf8_lossy(&output.stderr);
            anyhow!("measuring ended with {}: {}", output.status, cause.trim())
        })
    }
}
