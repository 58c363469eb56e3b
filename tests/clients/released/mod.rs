//! The frozen headers and clients of each release, against today's headers and library.

mod declarations;
mod layout;

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::toolchain::{compiler, in_repository, link, output, static_library};

/// The entries of a folder, which must have some.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!entries.is_empty(), "{folder:?} is empty");
    entries
}

/// The folder of each release, which holds its `include` and its `clients`.
fn releases() -> Vec<PathBuf> {
    entries(&in_repository("tests/compatibility/releases"))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap().to_string_lossy().replace('.', "-")
}

/// Runs a release's clients as binaries of their day, and recompiles them with today's headers.
fn check_clients(language: &str) {
    let library = static_library("mingle_ffi");
    for release in releases() {
        for source in entries(&release.join("clients").join(language)) {
            let name = format!("{}-{}", name_of(&release), name_of(&source));
            let old = compiler(&release.join("include"), &source);
            output(&mut Command::new(link(old, &name, &[library.as_ref()])));
            // Structs may gain fields, which an older initialiser list cannot have named.
            let gnu = ["-fsyntax-only", "-Wno-missing-field-initializers"];
            let flags: &[&str] = if cfg!(target_env = "msvc") { &["/Zs"] } else { &gnu };
            output(compiler(&in_repository("include"), &source).args(flags));
        }
    }
}

#[test]
fn released_c_clients_run_and_still_compile() {
    check_clients("c");
}

#[test]
fn released_cpp_clients_run_and_still_compile() {
    check_clients("cpp");
}
