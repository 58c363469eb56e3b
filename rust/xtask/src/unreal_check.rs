//! Compiles and runs the Unreal plugin against a stand-in for the engine.

#[derive(clap::Args)]
pub(crate) struct Options {}

pub(crate) fn run(_: &xshell::Shell, _: &Options) -> anyhow::Result<()> {
    anyhow::bail!("this task is not written yet")
}
