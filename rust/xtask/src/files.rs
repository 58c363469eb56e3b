//! Finding and copying files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// Where cargo builds.
pub(crate) fn target_folder(shell: &Shell) -> Result<PathBuf> {
    let metadata = cmd!(shell, "cargo metadata --no-deps --format-version 1").read()?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    Ok(metadata["target_directory"].as_str().context("cargo names no target folder")?.into())
}

/// Every file in a folder and those within it, sorted.
pub(crate) fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))? {
        match entry?.path() {
            inner if inner.is_dir() => files.extend(files_under(&inner)?),
            file => files.push(file),
        }
    }
    files.sort();
    Ok(files)
}

/// Copies a file, and makes the folders that it needs.
pub(crate) fn copy(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    shell.create_dir(to.parent().context("a file has a folder")?)?;
    Ok(shell.copy_file(from, to)?)
}

pub(crate) fn copy_tree(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    let from = shell.current_dir().join(from);
    for file in files_under(&from)? {
        copy(shell, &file, &to.join(file.strip_prefix(&from)?))?;
    }
    Ok(())
}
