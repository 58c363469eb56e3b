//! Plays scenes on other processors and systems and compares their hashes, and builds for other systems.

mod builds;
mod plays;
mod windows;

use std::env::consts::ARCH;
use std::panic::resume_unwind;
use std::thread;

use anyhow::{Result, ensure};
use xshell::Shell;

use builds::Builder;
use plays::{Math, Runner, Scene};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Plays the example scenes to their ends too.
    #[arg(long)]
    whole: bool,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let scenes = plays::scenes(shell, options.whole)?;
    let builder = Builder::install(shell)?;
    let ((native, wasm, windows), (aarch64, simd128)) = side_by_side(
        shell,
        |shell| Ok((builder.native(shell)?, builder.wasm(shell)?, builder.windows(shell)?)),
        |shell| Ok((builder.aarch64(shell)?, builder.wasm_with_simd(shell)?)),
    )?;

    let runner = |name: &str, command, math| Runner { name: name.into(), command, math };
    let reference = runner(&format!("{ARCH}, {}", widest_vectors()), native.clone(), Math::Vector);
    let others = [
        runner(&format!("{ARCH}, portable"), native, Math::Portable),
        runner("wasm32 in Node", wasm, Math::Vector),
        runner(&format!("{} under Wine", windows::TARGET), windows, Math::Vector),
        runner("aarch64 under qemu", aarch64, Math::Vector),
        runner("wasm32 with simd128 in Node", simd128, Math::Vector),
    ];
    side_by_side(
        shell,
        |shell| compare(shell, &scenes, &reference, &others),
        |shell| builder.static_libraries(shell),
    )?;
    builder.windows_library(shell)?;
    builder.check_level_crate(shell)
}

fn compare(shell: &Shell, scenes: &[Scene], reference: &Runner, others: &[Runner]) -> Result<()> {
    let expected = reference.play(shell, scenes, None)?;
    let hashes: usize = expected.iter().map(|outcome| outcome.hashes.len()).sum();
    println!("{}: {hashes} hashes of {} unbroken scenes", reference.name, scenes.len());

    // The snapshots go round, so that each target both reads another's and is read by another.
    let (mut saver, mut saved) = (reference, expected.clone());
    for runner in others.iter().chain([reference]) {
        saved = runner.play(shell, scenes, Some(&saved))?;
        let differences = plays::differences(scenes, &expected, &saved);
        ensure!(differences.is_empty(), "{} differs:\n{}", runner.name, differences.join("\n"));
        println!("{}: the same, restoring snapshots from {}", runner.name, saver.name);
        saver = runner;
    }
    Ok(())
}

/// Does two things at once. Playing, linking and the end of a build each use only one core.
fn side_by_side<First, Second: Send>(
    shell: &Shell,
    first: impl FnOnce(&Shell) -> Result<First>,
    second: impl FnOnce(&Shell) -> Result<Second> + Send,
) -> Result<(First, Second)> {
    let other_shell = shell.clone();
    thread::scope(|scope| {
        let other = scope.spawn(move || second(&other_shell));
        Ok((first(shell)?, other.join().unwrap_or_else(|panic| resume_unwind(panic))?))
    })
}

/// Without AVX2, both native runs take the same path, and the report should show that.
fn widest_vectors() -> &'static str {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        return "AVX2";
    }
    "without AVX2"
}
