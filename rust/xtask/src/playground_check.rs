//! Drives the playground and the replay viewer in headless Chromium.

#[derive(clap::Args)]
pub(crate) struct Options {}

pub(crate) fn run(_: &xshell::Shell, _: &Options) -> anyhow::Result<()> {
    anyhow::bail!("this task is not written yet")
}
