//! Compiles and runs the Unreal plugin against a stand-in for the engine.
//!
//! It works on a packaged copy of the plugin, and plays Unreal's tools in their order: the build
//! tool (`modules`), the header tool (`header`, `rules`, `generate`) and the compiler (`clang`).

#[cfg(test)]
mod blueprint_names;
mod build;
mod clang;
mod generate;
mod header;
mod modules;
mod rules;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::library::Build;
use crate::unreal_package::{self, Platform};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Plays only the runs whose names contain this.
    filter: Option<String>,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "this check runs on Linux");
    let work = shell.current_dir().join("target/unreal-check");
    let plugin = work.join("Mingle");
    shell.remove_path(&work)?;
    unreal_package::assemble(shell, &plugin)?;
    // With a test, it has the features that `cargo test --workspace` has already built.
    let cargo = cmd!(shell, "cargo build --locked --workspace --test clients");
    let archive = Build::run(cargo)?.archive()?;
    unreal_package::install(shell, Platform::Linux, &archive, &plugin)?;

    println!("Evaluating the descriptor and the Build.cs files");
    let modules = modules::evaluate(shell, &plugin, &work)?;

    println!("Checking the rules of reflection");
    let engine = shell.current_dir().join("tests/unreal/engine");
    let problems = rules::check_files(&plugin, &engine)?;
    ensure!(problems.is_empty(), "Unreal would refuse the plugin:\n{}", problems.join("\n"));

    println!("Compiling each file alone, and all joined for Linux and for Win64");
    let runs = build::build(shell, &modules, &engine, &work)?;

    println!("Playing");
    let filter = &options.filter;
    cmd!(shell, "{runs} {filter...}").quiet().run()?;
    Ok(())
}
