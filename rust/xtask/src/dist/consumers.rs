//! Builds and runs programs in each way that a user can get Mingle. Linux only.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::files::copy_tree;

pub(super) fn check(shell: &Shell, archive: &Path) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "--check needs Linux");
    let outside = shell.create_temp_dir()?;
    let outside = outside.path();
    let prefix = shell.create_dir(outside.join("mingle"))?;
    cmd!(shell, "tar -xzf {archive} -C {prefix} --strip-components=1").quiet().run()?;
    let notices = shell.read_file(prefix.join(crate::notices::FILE))?;
    let has_notices = ["glam-", "rstar-", "LibriSpeech", "Permission is hereby granted"]
        .map(|it| notices.contains(it));
    ensure!(has_notices == [true; 4], "the archive lacks the licences of its crates");
    let project = outside.join("consumer");
    copy_tree(shell, Path::new("tests/packages/consumer"), &project)?;
    shell.copy_file("examples/c/join.c", &project)?;

    let found = [format!("-DCMAKE_PREFIX_PATH={}", prefix.display())];
    run_consumers(shell, &cmake(shell, &project, outside.join("found"), &found)?)?;
    println!("ok: find_package");
    pkg_config(shell, &prefix, &project)?;
    println!("ok: pkg-config");
    beside_another_rust_library(shell, &prefix, outside)?;
    println!("ok: beside another Rust library");

    let root = shell.current_dir();
    let reuse = [format!("-DMINGLE_CARGO_TARGET_DIR={}", root.join("target").display())];
    let host = cmake(shell, Path::new("examples/cpp"), outside.join("example"), &reuse)?;
    expect_output(shell, &host.join("host"), "Dara joins")?;
    println!("ok: the C++ example, by add_subdirectory");

    // The clone builds from nothing, and its speed is not what is checked.
    let _unoptimised = shell.push_env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
    let _unlinked = shell.push_env("CARGO_PROFILE_RELEASE_LTO", "off");
    let commit = cmd!(shell, "git rev-parse HEAD").quiet().read()?;
    let fetched = [
        format!("-DMINGLE_GIT_URL=file://{}", root.display()),
        format!("-DMINGLE_GIT_TAG={commit}"),
    ];
    run_consumers(shell, &cmake(shell, &project, outside.join("fetched"), &fetched)?)?;
    println!("ok: FetchContent");
    Ok(())
}

fn cmake(shell: &Shell, project: &Path, build: PathBuf, options: &[String]) -> Result<PathBuf> {
    let configure = cmd!(shell, "cmake -Werror=dev -S {project} -B {build} {options...}");
    configure.quiet().ignore_stdout().run()?;
    cmd!(shell, "cmake --build {build}")
        .env("CARGO_TERM_QUIET", "true")
        .quiet()
        .ignore_stdout()
        .run()?;
    Ok(build)
}

fn expect_output(shell: &Shell, program: &Path, wanted: &str) -> Result<()> {
    // Cargo sets this for the tasks that it runs, and it could lead to another copy of Mingle.
    let printed = cmd!(shell, "{program}").env_remove("LD_LIBRARY_PATH").read()?;
    ensure!(printed.contains(wanted), "{} did not print {wanted:?}:\n{printed}", program.display());
    Ok(())
}

fn run_consumers(shell: &Shell, folder: &Path) -> Result<()> {
    let run = |name| expect_output(shell, &folder.join(name), "The guest joined");
    ["with_static", "with_shared"].into_iter().try_for_each(run)
}

fn pkg_config(shell: &Shell, prefix: &Path, project: &Path) -> Result<()> {
    let lib = prefix.join("lib");
    let _search = shell.push_env("PKG_CONFIG_PATH", lib.join("pkgconfig"));
    let _inside = shell.push_dir(project);
    let flags = cmd!(shell, "pkg-config --cflags --libs mingle").read()?;
    let flags = flags.split_whitespace();
    cmd!(shell, "cc join.c {flags...} -Wl,-rpath,{lib} -o with_shared").quiet().run()?;
    let flags = cmd!(shell, "pkg-config --static --cflags --libs mingle").read()?;
    let flags = flags.replace("-lmingle_ffi", "-l:libmingle_ffi.a");
    let flags = flags.split_whitespace();
    cmd!(shell, "cc join.c {flags...} -o with_static").quiet().run()?;
    run_consumers(shell, project)
}

fn beside_another_rust_library(shell: &Shell, prefix: &Path, outside: &Path) -> Result<()> {
    let mingle = prefix.join("lib/libmingle_ffi.a");
    let globals = |flags: &[&str], library: &Path| {
        cmd!(shell, "nm --extern-only --defined-only --format=just-symbols {flags...} {library}")
            .read()
    };
    let exported = globals(&["--dynamic"], &prefix.join("lib/libmingle_ffi.so"))?;
    let archived = globals(&[], &mingle)?;
    ensure!(archived == exported, "the archive has other symbols than the header's:\n{archived}");

    // Link-time optimisation gives it a runtime of its own, as another compiler's would have.
    let (source, neighbour) =
        (Path::new("tests/packages/neighbour"), outside.join("libneighbour.a"));
    let options = ["--edition=2024", "--crate-type=staticlib", "-O", "-Clto"];
    cmd!(shell, "rustc {options...} {source}/neighbour.rs -o {neighbour}").quiet().run()?;
    let host = outside.join("host");
    for libraries in [[&mingle, &neighbour], [&neighbour, &mingle]] {
        let link =
            cmd!(shell, "cc -I{prefix}/include {source}/host.c {libraries...} -pthread -lm -ldl");
        link.arg("-o").arg(&host).quiet().run()?;
        expect_output(shell, &host, "both survived")?;
    }
    Ok(())
}
