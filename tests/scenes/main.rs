//! Scene files and the `mingle` command, as their users meet them.

mod bake;
mod command;
mod crowds;
mod directing;
mod editing;
mod examples;
mod expression;
mod face;
mod ground_files;
mod interruptions;
mod levels;
mod output_names;
mod outputs;
mod places;
mod playing;
mod refusals;
mod support;
mod version_1;
#[path = "../support/voice.rs"]
mod voice;
