//! Makes an archive of libraries, headers, a CMake package and a pkg-config file.

mod consumers;

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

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

/// Builds mingle-ffi for release, and returns the libraries that C programs link.
pub(crate) fn build_libraries(shell: &Shell) -> Result<Vec<PathBuf>> {
    let format = "--message-format=json-render-diagnostics";
    let log = cmd!(shell, "cargo build --locked --release --package mingle-ffi {format}").read()?;
    let mut messages = log.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let built = messages.find(|message| {
        message["target"]["name"] == "mingle_ffi" && message["filenames"].is_array()
    });
    let built = built.context("cargo did not say what it built")?;
    let files = built["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str);
    Ok(files.filter(|file| !file.ends_with(".rlib")).map(PathBuf::from).collect())
}

fn install(shell: &Shell, prefix: &Path) -> Result<()> {
    let lib = shell.create_dir(prefix.join("lib"))?;
    for library in build_libraries(shell)? {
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

/// Links a Linux archive into one object in which only `mingle_*` is global. Rust's runtime symbols
/// would otherwise clash with those of another Rust library in the same program.
fn hide_private_symbols(shell: &Shell, archive: &Path) -> Result<()> {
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
