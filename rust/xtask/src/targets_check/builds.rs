//! Builds rust/digest and the static library for each target.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::windows::{self, Windows};
use crate::files::target_folder;
use crate::toolchain::Toolchain;

const AARCH64: &str = "aarch64-unknown-linux-gnu";
const WASM: &str = "wasm32-unknown-unknown";
/// The systems for which nothing here can link or run.
const BUILT_ONLY: [&str; 2] = ["aarch64-linux-android", "aarch64-apple-darwin"];

const STATIC_LIBRARY: [&str; 5] = ["--package", "mingle-ffi", "--lib", "--crate-type", "staticlib"];

/// The C program that is run against the Windows library.
const WINDOWS_CLIENT: &str = "tests/clients/c/groups.c";

const DIGEST: &str = "mingle-digest";
/// The core is optimised a little, since it is far too slow under an emulator otherwise.
const RUNNER: [&str; 6] = [
    "--package",
    DIGEST,
    "--config",
    "profile.release.package.mingle.opt-level=1",
    "--config",
    "profile.release.package.xxhash-rust.opt-level=1",
];
/// Without these, unoptimised code for ARM takes three times as long to compile.
const QUICKEST: &str = "-C llvm-args=-global-isel=0 -C no-prepopulate-passes";
const AARCH64_LINKER: &str = "aarch64-linux-gnu-gcc";
/// Where Debian keeps the C library of aarch64.
const AARCH64_ROOT: &str = "/usr/aarch64-linux-gnu";

/// A program and its arguments.
pub(super) type Command = Vec<OsString>;

pub(super) struct Builder {
    toolchains: BTreeMap<&'static str, Toolchain>,
    windows: Windows,
    /// Cargo's usual folder.
    folder: PathBuf,
}

impl Builder {
    /// Finds every tool, and installs missing Rust targets one by one, before any build starts.
    pub(super) fn install(shell: &Shell) -> Result<Self> {
        for tool in ["qemu-aarch64", AARCH64_LINKER, "node"] {
            cmd!(shell, "{tool} --version").read().context(
                "install Node, and Debian's qemu-user, gcc-aarch64-linux-gnu and libc6-dev-arm64-cross",
            )?;
        }
        let targets = [AARCH64, WASM, windows::TARGET].into_iter().chain(BUILT_ONLY);
        let install = |target| Ok((target, Toolchain::for_target(shell, target)?));
        let toolchains: BTreeMap<_, _> = targets.map(install).collect::<Result<_>>()?;
        let folder = target_folder(shell)?;
        let windows = Windows::prepare(
            shell,
            &toolchains[windows::TARGET],
            &folder.join("targets-check/wine"),
        )?;
        Ok(Self { toolchains, windows, folder })
    }

    /// Built as the tests are, so that it shares their optimised core.
    pub(super) fn native(&self, shell: &Shell) -> Result<Command> {
        cmd!(shell, "cargo build --quiet --locked --workspace --bin {DIGEST} --test scenes")
            .quiet()
            .run()?;
        Ok(vec![self.folder.join("debug").join(DIGEST).into()])
    }

    /// Built for release as the playground is, so that it shares that core. Optimising it all
    /// again while linking would take as long as a build of its own.
    pub(super) fn wasm(&self, shell: &Shell) -> Result<Command> {
        let cargo = self.toolchains[WASM].cargo(shell, "rustc");
        let what = ["--quiet", "--locked", "--release", "--package", DIGEST];
        cargo.args(what).args(["--", "-C", "opt-level=0"]).quiet().run()?;
        Ok(in_node(self.folder.join(WASM).join("release")))
    }

    pub(super) fn wasm_with_simd(&self, shell: &Shell) -> Result<Command> {
        Ok(in_node(self.build(shell, WASM, &RUNNER, "-C target-feature=+simd128")?))
    }

    pub(super) fn aarch64(&self, shell: &Shell) -> Result<Command> {
        // The runner catches no panic, and there is less to compile without unwinding.
        let flags = format!("-C linker={AARCH64_LINKER} -C panic=abort");
        let program = self.build(shell, AARCH64, &RUNNER, &flags)?.join(DIGEST);
        Ok(vec!["qemu-aarch64".into(), "-L".into(), AARCH64_ROOT.into(), program.into()])
    }

    pub(super) fn windows(&self, shell: &Shell) -> Result<Command> {
        let runtime = format!("-Clink-arg={}", self.windows.runtime_argument());
        let what = [&RUNNER[..], &["--", &runtime]].concat();
        let flags = format!("-C linker={} -C panic=abort", windows::LINKER);
        let folder = self.build(shell, windows::TARGET, &what, &flags)?;
        Ok(self.windows.in_wine(folder.join(DIGEST).with_extension("exe")))
    }

    pub(super) fn windows_library(&self, shell: &Shell) -> Result<()> {
        let archive =
            self.build(shell, windows::TARGET, &STATIC_LIBRARY, QUICKEST)?.join("mingle_ffi.lib");
        self.windows.run_client(shell, WINDOWS_CLIENT, &archive)?;
        println!("{}: {WINDOWS_CLIENT} passed against mingle_ffi.lib under Wine", windows::TARGET);
        Ok(())
    }

    pub(super) fn static_libraries(&self, shell: &Shell) -> Result<()> {
        let (file, symbol) = ("libmingle_ffi.a", b"mingle_create_world\0");
        for target in BUILT_ONLY {
            let archive = shell.read_binary_file(
                self.build(shell, target, &STATIC_LIBRARY, QUICKEST)?.join(file),
            )?;
            ensure!(
                archive.windows(symbol.len()).any(|it| it == symbol),
                "{target}'s {file} lacks the C ABI"
            );
            println!("{target}: {file} was built, and not run");
        }
        Ok(())
    }

    /// The level crate is no part of the runner, and must still compile for a browser.
    pub(super) fn check_level_crate(&self, shell: &Shell) -> Result<()> {
        let cargo = self.toolchains[WASM].cargo(shell, "check");
        cargo.args(["--quiet", "--locked", "--package", "mingle-level"]).quiet().run()?;
        println!("{WASM}: mingle-level compiles, and was not run");
        Ok(())
    }

    /// Builds without optimising, which is quickest, and gives the folder of the result.
    fn build(&self, shell: &Shell, target: &str, what: &[&str], flags: &str) -> Result<PathBuf> {
        let folder = self.folder.join("targets-check");
        self.toolchains[target]
            .cargo(shell, "rustc")
            .args(["--quiet", "--locked", "--release", "--target-dir"])
            .arg(&folder)
            .args(what)
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
            .env("CARGO_PROFILE_RELEASE_LTO", "off")
            .env("RUSTFLAGS", flags)
            .quiet()
            .run()?;
        Ok(folder.join(target).join("release"))
    }
}

fn in_node(folder: PathBuf) -> Command {
    let module = folder.join(DIGEST).with_extension("wasm");
    vec!["node".into(), "rust/digest/run.mjs".into(), module.into()]
}
