//! Builds the library and leaves a folder to copy into a project's Plugins.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::files::{copy, copy_tree};
use crate::library::{Build, hide_private_symbols};
use crate::toolchain::Toolchain;
use crate::{notices, universal};

/// Where a packaged plugin keeps the header and the archives.
const LIBRARY_MODULE: &str = "Source/ThirdParty/MingleLibrary";

/// The file beside each archive that lists the system libraries to link with it.
pub(crate) const SYSTEM_LIBRARIES: &str = "system-libraries.txt";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A platform to build for besides this machine's. May be repeated.
    #[arg(long = "platform", value_name = "PLATFORM")]
    platforms: Vec<Platform>,
    /// Builds for every platform, and makes a zip that needs no Rust to install.
    #[arg(long)]
    zip: bool,
}

/// A platform, under Unreal's name for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub(crate) enum Platform {
    Win64,
    Linux,
    Mac,
    Android,
}

impl Platform {
    fn of_this_machine() -> Option<Self> {
        match (std::env::consts::OS, std::env::consts::ARCH) {
            ("windows", _) => Some(Self::Win64),
            ("linux", "x86_64") => Some(Self::Linux),
            ("macos", _) => Some(Self::Mac),
            _ => None,
        }
    }

    fn targets(self) -> &'static [&'static str] {
        match self {
            Self::Win64 => &["x86_64-pc-windows-msvc"],
            Self::Linux => &["x86_64-unknown-linux-gnu"],
            Self::Mac => &["aarch64-apple-darwin", "x86_64-apple-darwin"],
            Self::Android => &["aarch64-linux-android"],
        }
    }

    /// Where the module's rules look for this platform's archive.
    pub(crate) fn archive_in(self, plugin: &Path) -> PathBuf {
        let name = if self == Self::Win64 { "mingle_ffi.lib" } else { "libmingle_ffi.a" };
        plugin.join(LIBRARY_MODULE).join("lib").join(format!("{self:?}")).join(name)
    }
}

/// The libraries among a linker's options, by the names that Unreal's rules take. The C runtime is
/// left out, because the engine chooses and links its own.
pub(crate) fn system_libraries(options: &[String]) -> Vec<&str> {
    let names = options.iter().filter_map(|option| {
        let is_windows_library = option.ends_with(".lib") && !option.starts_with('/');
        option.strip_prefix("-l").or(is_windows_library.then_some(option))
    });
    let mut seen = BTreeSet::from(["c", "System", "msvcrt.lib"]);
    names.filter(|name| seen.insert(name)).collect()
}

/// Puts a platform's archive into a plugin, with the list of the system libraries that it needs.
pub(crate) fn install(
    shell: &Shell,
    platform: Platform,
    archive: &Path,
    plugin: &Path,
) -> Result<()> {
    let installed = platform.archive_in(plugin);
    copy(shell, archive, &installed)?;
    let options =
        Toolchain::for_target(shell, platform.targets()[0])?.native_static_libraries(shell)?;
    let lines: Vec<_> = system_libraries(&options).iter().map(|name| format!("{name}\n")).collect();
    Ok(shell.write_file(installed.with_file_name(SYSTEM_LIBRARIES), lines.concat())?)
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let mut platforms = options.platforms.clone();
    platforms.extend(Platform::of_this_machine());
    if options.zip {
        platforms.extend(Platform::value_variants());
    }
    platforms.sort();
    platforms.dedup();
    ensure!(!platforms.is_empty(), "Unreal does not run on this machine: name a --platform");

    // A missing tool is named before the builds, which take minutes.
    if options.zip {
        cmd!(shell, "zip -v").read().context("--zip needs the zip command")?;
    }

    // Everything is built first, so that a failure leaves the last package whole.
    let folder = shell.current_dir().join("target/unreal");
    let (mut archives, mut crates) = (Vec::new(), BTreeSet::new());
    for platform in platforms {
        archives.push((platform, build(shell, platform, &folder, &mut crates)?));
    }
    let plugin = folder.join("Mingle");
    assemble(shell, &plugin)?;
    notices::write(shell, &crates, &plugin)?;
    for (platform, archive) in archives {
        install(shell, platform, &archive, &plugin)?;
        if platform == Platform::Linux && Platform::of_this_machine() == Some(platform) {
            hide_private_symbols(shell, &platform.archive_in(&plugin))?;
        }
    }
    println!("Copy this folder into your project's Plugins:\n{}", plugin.display());
    if options.zip {
        let zip = folder.join(format!("Mingle-{}-Unreal.zip", env!("CARGO_PKG_VERSION")));
        shell.remove_path(&zip)?;
        let _in_folder = shell.push_dir(&folder);
        cmd!(shell, "zip --quiet --recurse-paths -9 {zip} Mingle").quiet().run()?;
        println!("or unpack this there:\n{}", zip.display());
    }
    Ok(())
}

/// An archive needs no linker, so any machine can build it for any platform. `crates`
/// gains those that went into it.
fn build(
    shell: &Shell,
    platform: Platform,
    folder: &Path,
    crates: &mut BTreeSet<PathBuf>,
) -> Result<PathBuf> {
    let mut archives = Vec::new();
    for target in platform.targets() {
        let cargo = Toolchain::for_target(shell, target)?.cargo(shell, "rustc");
        let library = ["--package", "mingle-ffi", "--lib", "--crate-type", "staticlib"];
        let built = Build::run(cargo.args(["--locked", "--release"]).args(library))?;
        archives.push(built.archive()?);
        crates.extend(built.crates);
    }
    if let [only] = &archives[..] {
        return Ok(only.clone());
    }
    let mut slices = Vec::new();
    for (&target, archive) in platform.targets().iter().zip(&archives) {
        slices.push((target, shell.read_binary_file(archive)?));
    }
    let joined = folder.join("universal.a");
    shell.write_file(&joined, universal::join(&slices)?)?;
    Ok(joined)
}

/// Makes `plugin` afresh, with everything but the archives and the licences.
pub(crate) fn assemble(shell: &Shell, plugin: &Path) -> Result<()> {
    shell.remove_path(plugin)?;
    copy_tree(shell, "unreal_plugin".as_ref(), plugin)?;
    let header = plugin.join(LIBRARY_MODULE).join("include/mingle.h");
    copy(shell, "include/mingle.h".as_ref(), &header)?;
    for page in shell.read_dir("docs")? {
        let name = page.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with("unreal") {
            let as_packaged = |text: &str| text.replace("unreal.md", "README.md");
            let text = as_packaged(&shell.read_file(&page)?);
            shell.write_file(plugin.join(as_packaged(&name)), text)?;
        }
    }
    Ok(())
}

#[test]
fn system_libraries_leave_out_repeats_options_and_the_c_runtime() {
    let names = |options: &str| {
        let options: Vec<_> = options.split(' ').map(String::from).collect();
        system_libraries(&options).join(" ")
    };
    assert_eq!(
        names("kernel32.lib ntdll.lib kernel32.lib /defaultlib:msvcrt"),
        "kernel32.lib ntdll.lib"
    );
    assert_eq!(names("-lgcc_s -lm -lc -lSystem"), "gcc_s m");
}
