//! Plays scenes on other processors, and compares their hashes.

#[derive(clap::Args)]
pub(crate) struct Options {}

pub(crate) fn run(_: &xshell::Shell, _: &Options) -> anyhow::Result<()> {
    anyhow::bail!("this task is not written yet")
}
