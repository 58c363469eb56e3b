//! Finds the libraries that cargo has built of mingle-ffi, and readies them for shipping.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Cmd, Shell, cmd};

/// Runs a cargo build, and returns the libraries of mingle-ffi that C programs link.
pub(crate) fn libraries_from(cargo: Cmd<'_>) -> Result<Vec<PathBuf>> {
    let messages = cargo.arg("--message-format=json-render-diagnostics").read()?;
    let libraries: Vec<_> = (messages.lines().filter_map(|line| line.parse::<Value>().ok()))
        .filter(|message| message["target"]["name"] == "mingle_ffi")
        .flat_map(|message| message["filenames"].as_array().cloned().unwrap_or_default())
        .filter_map(|file| file.as_str().filter(|file| !file.ends_with(".rlib")).map(PathBuf::from))
        .collect();
    ensure!(!libraries.is_empty(), "cargo did not say what it built");
    Ok(libraries)
}

/// Runs a cargo build, and returns the static library that it made.
pub(crate) fn archive_from(cargo: Cmd<'_>) -> Result<PathBuf> {
    let is_archive =
        |file: &PathBuf| file.ends_with("libmingle_ffi.a") || file.ends_with("mingle_ffi.lib");
    libraries_from(cargo)?.into_iter().find(is_archive).context("cargo made no static library")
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
