//! Runs the Godot example headless.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::files::copy_tree;
use crate::library::Build;

/// A package that exists only so that cargo fetches the crate which carries Godot's headers.
const HEADERS_MANIFEST: &str = r#"
package = { name = "godot-headers", edition = "2024" }
lib = { path = "none.rs" }
dependencies = { gdnative-sys = "=0.11.3" }
workspace = {}
"#;

/// Each list is in the order in which the example must print it.
const STORIES: [&[&str]; 4] = [
    &["Chen joined", "Gazing", "InGroup", "Dara joined", "Dara left", "Leaving", "Idle", "the end"],
    &["preload greeting.ogg", "line_started 0", "line_finished 2", "dialogue_finished"],
    &["Dara left", "Dara arrived"],
    &["Eli stuck blocked"],
];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The Godot 3 program to run.
    #[arg(long, default_value = "godot3-server")]
    godot: PathBuf,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let godot = &options.godot;
    ensure!(cfg!(target_os = "linux"), "the example is built for Linux only");
    let version = cmd!(shell, "{godot} --version").ignore_status().read();
    println!("Godot {}", version.context("install Debian's godot3-server, or pass --godot")?);

    let project = shell.current_dir().join("target/godot");
    copy_tree(shell, Path::new("examples/godot"), &project)?;
    build_binding(shell, &project)?;

    // A script that fails never quits.
    let play = cmd!(shell, "timeout 120 {godot} --path {project} --fixed-fps 60");
    // Godot logs errors in the C locale, and keeps its own files under the home folder.
    let play = play.env("LANG", "en_GB.UTF-8").env("HOME", shell.create_dir("target/godot-home")?);
    let done = play.ignore_status().output()?;
    let log = String::from_utf8_lossy(&[done.stdout, done.stderr].concat()).into_owned();
    println!("{log}");
    ensure!(done.status.success(), "Godot ended with {}", done.status);
    judge(&log)?;
    println!("ok: the example played as it should; its project is in {}", project.display());
    Ok(())
}

fn build_binding(shell: &Shell, project: &Path) -> Result<()> {
    let headers = godot_headers(shell)?;
    let archive = Build::release(shell)?.archive()?;
    let flags = "-std=c++17 -O1 -fno-exceptions -fno-rtti -Wall -Wextra -Werror -shared -fPIC \
                 -Wl,--exclude-libs,ALL -Wl,--no-undefined -Iinclude";
    let flags = flags.split_whitespace();
    cmd!(shell, "c++ {flags...} -isystem {headers} {project}/binding.cpp {archive}")
        .args(["-pthread", "-ldl", "-o"])
        .arg(project.join("libmingle_godot.so"))
        .quiet()
        .run()?;
    Ok(())
}

fn godot_headers(shell: &Shell) -> Result<PathBuf> {
    let manifest = "target/godot-headers/Cargo.toml";
    shell.write_file(manifest, HEADERS_MANIFEST)?;
    let metadata =
        cmd!(shell, "cargo metadata --quiet --format-version=1 --manifest-path {manifest}");
    let metadata: Value = serde_json::from_str(&metadata.read()?)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let carrier = packages.find(|package| package["name"] == "gdnative-sys");
    let manifest = carrier.and_then(|package| package["manifest_path"].as_str());
    Ok(Path::new(manifest.context("cargo did not fetch gdnative-sys")?)
        .with_file_name("godot_headers"))
}

fn judge(log: &str) -> Result<()> {
    for unwanted in ["ERROR", "Eli arrived"] {
        ensure!(!log.contains(unwanted), "the log has {unwanted:?}");
    }
    ensure!(log.matches(" stuck ").count() == 1, "only Eli should be stuck, and only once");
    for story in STORIES {
        story.iter().try_fold(log, |rest, step| {
            let found = rest.split_once(step).map(|(_, after)| after);
            found.with_context(|| format!("{step:?} is missing from {story:?}, or out of order"))
        })?;
    }

    let ring: Vec<_> =
        log.lines().filter_map(|line| line.strip_prefix("ring: ")?.split_once(' ')).collect();
    ensure!(ring.len() == 3, "the ring has {} members", ring.len());
    for (gap, turn) in ring {
        // Each of two neighbours may be 5 cm off its slot.
        ensure!((gap.parse::<f64>()? - 1.4).abs() < 0.1, "neighbours are {gap} m apart, not 1.4");
        ensure!(turn.parse::<f64>()? < 10.0, "a member faces {turn}° off the centre");
    }
    Ok(())
}
