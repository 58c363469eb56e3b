//! Makes an archive of libraries, headers, a CMake package and a pkg-config file.

mod consumers;

use std::env::consts::{ARCH, OS};
use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::files::copy_tree;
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

fn install(shell: &Shell, prefix: &Path) -> Result<()> {
    let lib = shell.create_dir(prefix.join("lib"))?;
    let build = Build::release(shell)?;
    notices::write(shell, &build.crates, prefix)?;
    for library in build.libraries {
        shell.copy_file(library, &lib)?;
    }
    if OS == "linux" {
        hide_private_symbols(shell, &lib.join("libmingle_ffi.a"))?;
    }
    copy_tree(shell, Path::new("include"), &prefix.join("include"))?;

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
