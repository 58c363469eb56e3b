//! `cargo xtask`: the project's chores.

mod bench;
mod calibrate;
mod dist;
mod files;
mod godot_check;
mod header;
mod library;
mod notices;
mod playground;
mod playground_check;
mod targets_check;
mod toolchain;
mod universal;
mod unreal_check;
mod unreal_package;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

/// Mingle's own chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Regenerates include/mingle.h, or checks that it is current.
    Header(header::Options),
    /// Makes an archive of libraries, headers, a CMake package and a pkg-config file.
    Dist(dist::Options),
    /// Builds the library and leaves a folder to copy into a project's Plugins.
    UnrealPackage(unreal_package::Options),
    /// Compiles and runs the Unreal plugin against a stand-in for the engine.
    UnrealCheck(unreal_check::Options),
    /// Plays scenes on other processors, and compares their hashes.
    TargetsCheck(targets_check::Options),
    /// Runs the Godot example headless.
    GodotCheck(godot_check::Options),
    /// Builds the web playground and serves it on localhost.
    Playground(playground::Options),
    /// Drives the playground and the replay viewer in headless Chromium.
    PlaygroundCheck,
    /// Measures Mingle against other crowd libraries.
    Bench(bench::Options),
    /// Measures walking against real people, and refits the tuning constants.
    Calibrate(calibrate::Options),
}

fn main() -> Result<()> {
    let task = Task::parse();
    let shell = Shell::new()?;
    shell.change_dir(root());
    match task {
        Task::Header(options) => header::run(&shell, &options),
        Task::Dist(options) => dist::run(&shell, &options),
        Task::UnrealPackage(options) => unreal_package::run(&shell, &options),
        Task::UnrealCheck(options) => unreal_check::run(&shell, &options),
        Task::TargetsCheck(options) => targets_check::run(&shell, &options),
        Task::GodotCheck(options) => godot_check::run(&shell, &options),
        Task::Playground(options) => playground::run(&shell, &options),
        Task::PlaygroundCheck => playground_check::run(&shell),
        Task::Bench(options) => bench::run(&shell, &options),
        Task::Calibrate(options) => calibrate::run(&shell, &options),
    }
}

/// The top of the repository.
fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .expect("xtask lies in rust/xtask")
        .into()
}
