//! Regenerates include/mingle.h, or checks that it is current.

use anyhow::{Result, anyhow, ensure};
use xshell::Shell;

const HEADER: &str = "include/mingle.h";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Writes nothing, and fails if the committed header is out of date.
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let header = generate(shell)?;
    if options.check {
        let is_current = shell.read_file(HEADER)?.lines().eq(header.lines());
        ensure!(is_current, "{HEADER} is out of date: run `cargo xtask header`");
        println!("{HEADER} is current");
    } else {
        shell.write_file(HEADER, header)?;
        println!("wrote {HEADER}");
    }
    Ok(())
}

fn generate(shell: &Shell) -> Result<String> {
    let ffi = shell.current_dir().join("rust/ffi");
    let config = cbindgen::Config::from_file(ffi.join("header/cbindgen.toml"));
    let mut declarations = Vec::new();
    cbindgen::Builder::new()
        .with_config(config.map_err(|cause| anyhow!(cause))?)
        .with_src(ffi.join("src/lib.rs"))
        .generate()?
        .write(&mut declarations);

    let opening = shell.read_file(ffi.join("header/opening.h"))?;
    let closing = shell.read_file(ffi.join("header/closing.h"))?;
    Ok(format!("{opening}\n{}\n\n{closing}", String::from_utf8(declarations)?.trim()))
}
