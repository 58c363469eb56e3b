//! Plays scenes on other processors and compares their hashes, and builds for other systems.

mod builds;
mod plays;

use std::env::consts::ARCH;

use anyhow::{Result, ensure};
use xshell::Shell;

use plays::{Math, Runner};

/// Agents times seconds, at which a scene is cut short. An emulator is slow.
const BUDGET: u64 = 1_000;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Plays every scene to its end.
    #[arg(long)]
    whole: bool,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let native = builds::native(shell)?;
    let runner = |name: &str, command, math| Runner { name: name.into(), command, math };
    let reference = runner(&format!("{ARCH}, {}", widest_vectors()), native.clone(), Math::Vector);
    let others = [
        runner(&format!("{ARCH}, portable"), native, Math::Portable),
        runner("aarch64 under qemu", builds::aarch64(shell)?, Math::Vector),
        runner("wasm32 in Node", builds::wasm(shell, false)?, Math::Vector),
        runner("wasm32 with simd128 in Node", builds::wasm(shell, true)?, Math::Vector),
    ];

    let scenes = plays::scenes(shell)?;
    let budget = if options.whole { u64::MAX } else { BUDGET };
    let expected = reference.play(shell, &scenes, budget, None)?;
    let hashes: usize = expected.iter().map(|outcome| outcome.hashes.len()).sum();
    println!("{}: {hashes} hashes of {} unbroken scenes", reference.name, scenes.len());

    // The snapshots go round, so that each target both reads another's and is read by another.
    let (mut saver, mut saved) = (&reference, expected.clone());
    for runner in others.iter().chain([&reference]) {
        saved = runner.play(shell, &scenes, budget, Some(&saved))?;
        let differences = plays::differences(&scenes, &expected, &saved);
        ensure!(differences.is_empty(), "{} differs:\n{}", runner.name, differences.join("\n"));
        println!("{}: the same, restoring snapshots from {}", runner.name, saver.name);
        saver = runner;
    }

    for (target, file) in builds::STATIC_LIBRARIES {
        builds::static_library(shell, target, file)?;
        println!("{target}: {file} was built, and not run");
    }
    Ok(())
}

/// Without AVX2, both native runs take much the same path, and the report should show that.
fn widest_vectors() -> &'static str {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        return "AVX2 or wider";
    }
    "without AVX2"
}
