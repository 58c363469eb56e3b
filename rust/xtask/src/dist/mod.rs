//! Makes an archive of libraries, headers, a CMake package and a pkg-config file.

mod consumers;

use std::env::consts::{ARCH, OS};
use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::library::{Build, hide_private_symbols};
use crate::notices;

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Then builds programs against the archive, and against the last commit, as users would.
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let name = format!("mingle-{VERSION}-{ARCH}-{OS}");
    let folder = shell.create_dir("target/dist")?;
    let prefix = folder.join(&name);
    shell.remove_path(&prefix)?;
    install(shell, &prefix)?;

    let archive = folder.join(format!("{name}.tar.gz"));
    cmd!(shell, "tar -czf {archive} -C {folder} {name}").quiet().run()?;
    println!("wrote {}", archive.display());
    if options.check { consumers::check(shell, &archive) } else { Ok(()) }
}

/// Builds mingle-ffi for release.
pub(crate) fn build_libraries(shell: &Shell) -> Result<Build> {
    Build::run(cmd!(shell, "cargo build --locked --release --package mingle-ffi"))
}

fn install(shell: &Shell, prefix: &Path) -> Result<()> {
    let lib = shell.create_dir(prefix.join("lib"))?;
    let build = build_libraries(shell)?;
    notices::write(shell, &build.crates, prefix)?;
    for library in build.libraries {
        shell.copy_file(library, &lib)?;
    }
    if OS == "linux" {
        hide_private_symbols(shell, &lib.join("libmingle_ffi.a"))?;
    }
    copy_tree(shell, Path::new("include"), &prefix.join("include"))?;
    for file in shell.read_dir(".")? {
        if file.file_name().is_some_and(|name| name.to_string_lossy().starts_with("LICEN")) {
            shell.copy_file(file, prefix)?;
        }
    }

    let system_libraries = match OS {
        "windows" => "-lkernel32 -lntdll -luserenv -lws2_32 -ldbghelp",
        "macos" => "-lm",
        _ => "-lutil -lrt -lpthread -lm -ldl",
    };
    for template in shell.read_dir("rust/ffi/package")? {
        let name = template.file_name().unwrap_or_default().to_string_lossy();
        let folder = if name.contains(".cmake") { "cmake/Mingle" } else { "pkgconfig" };
        let text = shell.read_file(&template)?.replace("@VERSION@", VERSION);
        let text = text.replace("@SYSTEM_LIBRARIES@", system_libraries);
        shell.write_file(lib.join(folder).join(name.trim_end_matches(".in")), text)?;
    }
    Ok(())
}

pub(crate) fn copy_tree(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    shell.create_dir(to)?;
    for entry in shell.read_dir(from)? {
        let copy = to.join(entry.file_name().unwrap_or_default());
        if entry.is_dir() {
            copy_tree(shell, &entry, &copy)?;
        } else {
            shell.copy_file(entry, copy)?;
        }
    }
    Ok(())
}
