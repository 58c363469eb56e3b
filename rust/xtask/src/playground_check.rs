//! Drives the playground and the replay viewer in headless Chromium.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::files::target_folder;
use crate::playground::{build_command, build_site};

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let (site, mingle) = (build_site(shell)?, build_command(shell)?);
    let scratch = target_folder(shell)?.join("playground-check");
    shell.remove_path(&scratch)?;
    shell.create_dir(&scratch)?;
    let tests =
        ["playground", "editing", "assets", "replay"].map(|it| format!("tests/web/{it}.test.mjs"));
    cmd!(shell, "node --test --test-concurrency=1 {tests...}")
        .env("MINGLE_SITE", site)
        .env("MINGLE_COMMAND", mingle)
        .env("MINGLE_SCRATCH", &scratch)
        .run()?;
    println!("The screenshots are in {}", scratch.display());
    Ok(())
}
