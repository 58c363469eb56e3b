//! Builds rust/digest and the static library for each target.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::toolchain::Toolchain;

/// The systems for which nothing here can link or run, and what the library is called on each.
pub(super) const STATIC_LIBRARIES: [(&str, &str); 3] = [
    ("x86_64-pc-windows-msvc", "mingle_ffi.lib"),
    ("aarch64-linux-android", "libmingle_ffi.a"),
    ("aarch64-apple-darwin", "libmingle_ffi.a"),
];

const DIGEST: &str = "mingle-digest";
/// The core is optimised a little, since it is far too slow under an emulator otherwise.
const RUNNER: [&str; 4] =
    ["--package", DIGEST, "--config", "profile.release.package.mingle.opt-level=1"];
const AARCH64_LINKER: &str = "aarch64-linux-gnu-gcc";
/// Where Debian keeps the C library of aarch64.
const AARCH64_ROOT: &str = "/usr/aarch64-linux-gnu";

/// A program and its arguments.
pub(super) type Command = Vec<OsString>;

/// Built as the tests are, so that it shares their optimised core.
pub(super) fn native(shell: &Shell) -> Result<Command> {
    let target_dir = shell.current_dir().join("target");
    cmd!(
        shell,
        "cargo build --quiet --locked --workspace --bin {DIGEST} --target-dir {target_dir}"
    )
    .run()?;
    Ok(vec![target_dir.join("debug").join(DIGEST).into()])
}

pub(super) fn aarch64(shell: &Shell) -> Result<Command> {
    for tool in ["qemu-aarch64", AARCH64_LINKER] {
        cmd!(shell, "{tool} --version").read().context(
            "install Debian's qemu-user, gcc-aarch64-linux-gnu and libc6-dev-arm64-cross",
        )?;
    }
    let flags = format!("-C linker={AARCH64_LINKER}");
    let folder = build(shell, "aarch64-unknown-linux-gnu", &RUNNER, &flags)?;
    Ok(vec!["qemu-aarch64".into(), "-L".into(), AARCH64_ROOT.into(), folder.join(DIGEST).into()])
}

pub(super) fn wasm(shell: &Shell, has_simd: bool) -> Result<Command> {
    let flags = if has_simd { "-C target-feature=+simd128" } else { "" };
    let folder = build(shell, "wasm32-unknown-unknown", &RUNNER, flags)?;
    // The other build would overwrite it.
    let module = folder.join(if has_simd { "simd128.wasm" } else { "scalar.wasm" });
    shell.copy_file(folder.join(DIGEST).with_extension("wasm"), &module)?;
    Ok(vec!["node".into(), "rust/digest/run.mjs".into(), module.into()])
}

pub(super) fn static_library(shell: &Shell, target: &str, file: &str) -> Result<()> {
    let what = ["--package", "mingle-ffi", "--lib", "--crate-type", "staticlib"];
    let archive = shell.read_binary_file(build(shell, target, &what, "")?.join(file))?;
    let symbol = b"mingle_create_world\0";
    ensure!(
        archive.windows(symbol.len()).any(|it| it == symbol),
        "{target}'s {file} lacks the C ABI"
    );
    Ok(())
}

/// Builds without optimising, which is quickest, and gives the folder of the result.
fn build(shell: &Shell, target: &str, what: &[&str], flags: &str) -> Result<PathBuf> {
    let target_dir = shell.current_dir().join("target/targets-check");
    Toolchain::for_target(shell, target)?
        .cargo(shell, "rustc")
        .args(["--quiet", "--locked", "--release", "--target-dir"])
        .arg(&target_dir)
        .args(what)
        .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
        .env("CARGO_PROFILE_RELEASE_LTO", "off")
        .env("RUSTFLAGS", flags)
        .run()?;
    Ok(target_dir.join(target).join("release"))
}
