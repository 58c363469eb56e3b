//! Finds the libraries that cargo has built of mingle-ffi, and readies them for shipping.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Cmd, Shell, cmd};

/// What a cargo build of mingle-ffi made, and from what.
pub(crate) struct Build {
    /// Those that C programs link.
    pub libraries: Vec<PathBuf>,
    /// The folder of each crate that is not Mingle's own.
    pub crates: BTreeSet<PathBuf>,
}

impl Build {
    /// Builds mingle-ffi for release, for this machine.
    pub(crate) fn release(shell: &Shell) -> Result<Self> {
        Self::run(cmd!(shell, "cargo build --locked --release --package mingle-ffi"))
    }

    pub(crate) fn run(cargo: Cmd<'_>) -> Result<Self> {
        let printed = cargo.arg("--message-format=json-render-diagnostics").read()?;
        let messages: Vec<Value> = printed.lines().filter_map(|line| line.parse().ok()).collect();
        let libraries: Vec<_> = (messages.iter())
            .filter(|message| message["target"]["name"] == "mingle_ffi")
            .flat_map(|message| message["filenames"].as_array().into_iter().flatten())
            .filter_map(|file| {
                file.as_str().filter(|file| !file.ends_with(".rlib")).map(PathBuf::from)
            })
            .collect();
        ensure!(!libraries.is_empty(), "cargo did not say what it built");
        let crates = (messages.iter())
            .filter(|message| {
                message["package_id"].as_str().is_some_and(|id| !id.starts_with("path+"))
            })
            .filter_map(|message| Path::new(message["manifest_path"].as_str()?).parent())
            .map(PathBuf::from);
        Ok(Self { libraries, crates: crates.collect() })
    }

    /// The static library.
    pub(crate) fn archive(&self) -> Result<PathBuf> {
        let is_archive =
            |file: &&PathBuf| file.ends_with("libmingle_ffi.a") || file.ends_with("mingle_ffi.lib");
        self.libraries.iter().find(is_archive).cloned().context("cargo made no static library")
    }
}

/// Links a Linux archive into one object in which only `mingle_*` is global. Rust's runtime symbols
/// would otherwise clash with those of another Rust library in the same program.
pub(crate) fn hide_private_symbols(shell: &Shell, archive: &Path) -> Result<()> {
    let symbols = cmd!(shell, "readelf --syms --wide {archive}").quiet().read()?;
    let names = symbols.lines().filter_map(|line| line.rsplit(' ').next());
    let is_public = |name: &&str| name.starts_with("mingle_") && !name.contains('.');
    let roots = names.filter(is_public).map(|name| format!("--undefined={name}"));

    let object = archive.with_file_name("mingle.o");
    // Section groups are resolved here, or the final link could swap ours for another library's.
    let linking = ["--relocatable", "--gc-sections", "--force-group-allocation", "--strip-debug"];
    cmd!(shell, "ld {linking...} {roots...} {archive} -o {object}").quiet().run()?;
    let bitcode = ["--remove-section=.llvmbc", "--remove-section=.llvmcmd"];
    cmd!(shell, "objcopy --wildcard --keep-global-symbol=mingle_* {bitcode...} {object}")
        .quiet()
        .run()?;
    shell.remove_path(archive)?;
    cmd!(shell, "ar rcsD {archive} {object}").quiet().run()?;
    Ok(shell.remove_path(object)?)
}
