//! Finds a Rust toolchain that has the standard library of a given target.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

/// The newest Rust for which conda-forge has the standard library of every target that is checked.
const CONDA_RUST: &str = "1.93.1";

/// A toolchain that can build for one target.
pub(crate) struct Toolchain {
    target: String,
    /// The folder of its programs, unless they are those on the `PATH`.
    programs: Option<PathBuf>,
}

impl Toolchain {
    /// The toolchain in use, if it has the target or rustup can add it. Otherwise conda-forge's,
    /// which micromamba installs once, in the user's cache folder.
    pub(crate) fn for_target(shell: &Shell, target: &str) -> Result<Self> {
        let usual = Self { target: target.into(), programs: None };
        if usual.has_target(shell) {
            return Ok(usual);
        }
        let prefix = cache_folder()?.join(format!("rust-{CONDA_RUST}"));
        let conda = Self { target: target.into(), programs: Some(prefix.join("bin")) };
        if conda.has_target(shell) {
            return Ok(conda);
        }
        let added = cmd!(shell, "rustup target add {target}").ignore_stderr().run();
        if added.is_ok() && usual.has_target(shell) {
            return Ok(usual);
        }

        let verb = if prefix.join("conda-meta").is_dir() { "install" } else { "create" };
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{target}={CONDA_RUST}")];
        cmd!(shell, "micromamba {verb} --yes --quiet --prefix {prefix} --channel conda-forge {packages...}")
            .run()
            .with_context(|| {
                format!("no standard library for {target}: make `rustup target add {target}` work, or install micromamba")
            })?;
        ensure!(
            conda.has_target(shell),
            "{} has no standard library for {target}",
            prefix.display()
        );
        Ok(conda)
    }

    /// `cargo SUBCOMMAND --target TARGET`, to which more arguments can be added.
    pub(crate) fn cargo<'a>(&self, shell: &'a Shell, subcommand: &str) -> Cmd<'a> {
        let (cargo, target) = (self.program("cargo"), &self.target);
        cmd!(shell, "{cargo} {subcommand} --target {target}").env("RUSTC", self.program("rustc"))
    }

    /// The system libraries that a static library of this toolchain needs, as a linker's options.
    /// They change between versions of Rust, so the compiler is asked.
    pub(crate) fn native_static_libraries(&self, shell: &Shell) -> Result<Vec<String>> {
        let (rustc, target, folder) =
            (self.program("rustc"), &self.target, shell.create_temp_dir()?);
        let archive = folder.path().join("empty.a");
        let asking = ["--crate-type", "staticlib", "--print", "native-static-libs"];
        let notes = cmd!(shell, "{rustc} - --target {target} {asking...} -o {archive}")
            .stdin("")
            .read_stderr()?;
        let list = notes.lines().find_map(|line| line.split_once("native-static-libs:"));
        let (_, list) = list.with_context(|| format!("rustc names no libraries for {target}"))?;
        Ok(list.split_whitespace().map(Into::into).collect())
    }

    fn program(&self, name: &str) -> PathBuf {
        self.programs.as_deref().unwrap_or(Path::new("")).join(name)
    }

    fn has_target(&self, shell: &Shell) -> bool {
        let (rustc, target) = (self.program("rustc"), &self.target);
        let folder =
            cmd!(shell, "{rustc} --print target-libdir --target {target}").ignore_stderr().read();
        folder.is_ok_and(|folder| Path::new(&folder).is_dir())
    }
}

/// Outside the checkout, so that `cargo clean` and fresh clones do not cost a download.
fn cache_folder() -> Result<PathBuf> {
    let home = || env::home_dir().map(|home| home.join(".cache"));
    let cache = env::var_os("XDG_CACHE_HOME").filter(|it| !it.is_empty()).map(PathBuf::from);
    Ok(cache
        .or_else(home)
        .context("there is no home folder to keep a toolchain in")?
        .join("mingle"))
}
