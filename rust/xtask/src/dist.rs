//! Makes an archive of libraries, headers, a CMake package and a pkg-config file.

#[derive(clap::Args)]
pub(crate) struct Options {}

pub(crate) fn run(_: &xshell::Shell, _: &Options) -> anyhow::Result<()> {
    anyhow::bail!("this task is not written yet")
}
