//! Builds the library and leaves a folder to copy into a project's Plugins.

#[derive(clap::Args)]
pub(crate) struct Options {}

pub(crate) fn run(_: &xshell::Shell, _: &Options) -> anyhow::Result<()> {
    anyhow::bail!("this task is not written yet")
}
