//! The `mingle` command.

#![forbid(unsafe_code)]

mod bake;
mod commands;
mod face;
mod failure;
#[cfg(test)]
mod flags;
mod input;
mod outputs;
mod performance;
mod sound;
mod terminal;
mod trace;

use std::process::ExitCode;

use clap::Parser;

/// Plays scenes of social virtual humans: conversation groups, gaze, dialogue and crowds.
#[derive(Parser)]
#[command(name = "mingle", version, after_help = "New here? Try `mingle demo`.")]
enum Command {
    /// Plays a scene, and writes what happened
    Run(commands::Run),
    /// Checks scenes without playing them
    Check(commands::Check),
    /// Plays a built-in scene, tells what happened, and writes a replay
    Demo(commands::Demo),
    /// Bakes a navigation mesh from the geometry of a level
    Bake(bake::Bake),
    /// Makes face curves from speech, or converts those of another tool
    Face(face::Face),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Run(options) => commands::run(&options),
        Command::Check(options) => commands::check(&options),
        Command::Demo(options) => commands::demo(&options),
        Command::Bake(options) => bake::run(&options),
        Command::Face(options) => face::run(&options),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
