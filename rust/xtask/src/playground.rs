//! Builds the web playground and serves it on localhost.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::files::{copy_tree, target_folder};
use crate::toolchain::Toolchain;

const TARGET: &str = "wasm32-unknown-unknown";
const WEB: &str = "examples/web";
/// The code that reads a scene is most of the module, and runs only when a scene starts.
const SMALLER: [&str; 3] = [
    r#"profile.release.package.mingle-scene.opt-level="s""#,
    r#"profile.release.package.mingle-level.opt-level="s""#,
    "profile.release.package.mingle-web.strip=true",
];
/// What the page imports from npm's packages, with their licences.
const PACKAGE_FILES: [&str; 9] = [
    "three/LICENSE",
    "three/build/three.core.js",
    "three/build/three.module.js",
    "three/examples/jsm/libs/meshopt_decoder.module.js",
    "three/examples/jsm/loaders/GLTFLoader.js",
    "three/examples/jsm/utils/BufferGeometryUtils.js",
    "three/examples/jsm/utils/SkeletonUtils.js",
    "@pixiv/three-vrm/LICENSE",
    "@pixiv/three-vrm/lib/three-vrm.module.min.js",
];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The port on localhost.
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// Only builds the folder, which any static web server can serve.
    #[arg(long, conflicts_with = "port")]
    build_only: bool,
    /// Remakes docs/playground.gif and docs/panorama.png in Chromium, and serves nothing.
    #[arg(long, conflicts_with_all = ["port", "build_only"])]
    pictures: bool,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let site = build_site(shell)?;
    if options.pictures {
        let mingle = build_command(shell)?;
        cmd!(shell, "node {WEB}/tools/pictures.js {site} {mingle} docs").run()?;
    } else if options.build_only {
        println!("The playground is in {}", site.display());
    } else {
        let port = options.port.to_string();
        cmd!(shell, "node {WEB}/tools/serve.js {site} {port}").quiet().run()?;
    }
    Ok(())
}

/// Gathers the page, three.js, the viewer, the scenes and the core in one folder, and returns it.
pub(crate) fn build_site(shell: &Shell) -> Result<PathBuf> {
    install_packages(shell)?;
    let smaller = SMALLER.into_iter().flat_map(|setting| ["--config", setting]);
    let cargo = Toolchain::for_target(shell, TARGET)?.cargo(shell, "build");
    cargo.args(["--locked", "--release", "--package", "mingle-web"]).args(smaller).run()?;

    let target = target_folder(shell)?;
    let (site, web) = (target.join("playground"), Path::new(WEB));
    shell.remove_path(&site)?;
    copy_tree(shell, &web.join("src"), &site.join("src"))?;
    copy_tree(shell, Path::new("rust/view/web"), &site.join("viewer"))?;
    copy_tree(shell, Path::new("examples/scenes"), &site.join("scenes"))?;
    for file in PACKAGE_FILES {
        let copy = site.join("packages").join(file);
        shell.create_dir(copy.parent().unwrap_or(&site))?;
        shell.copy_file(web.join("node_modules").join(file), copy)?;
    }
    shell.copy_file(web.join("index.html"), &site)?;
    shell.copy_file(web.join("playground.css"), &site)?;
    shell.copy_file("rust/cli/demo.ron", site.join("scenes"))?;
    shell
        .copy_file(target.join(TARGET).join("release/mingle_web.wasm"), site.join("mingle.wasm"))?;
    Ok(site)
}

/// Builds the `mingle` command, and returns where it is.
pub(crate) fn build_command(shell: &Shell) -> Result<PathBuf> {
    // Its tests bring it along, with the features that `cargo test --workspace` has already built.
    cmd!(shell, "cargo build --locked --workspace --test scenes").run()?;
    Ok(target_folder(shell)?.join(format!("debug/mingle{}", std::env::consts::EXE_SUFFIX)))
}

/// Runs `npm ci`, unless it has been run for this lock file.
fn install_packages(shell: &Shell) -> Result<()> {
    const INSTALLED: &str = "node_modules/installed-lock.json";
    let _in_web = shell.push_dir(WEB);
    let wanted = shell.read_file("package-lock.json")?;
    if shell.read_file(INSTALLED).ok().as_ref() != Some(&wanted) {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        cmd!(shell, "{npm} ci --no-audit --no-fund")
            .run()
            .context("the playground needs Node.js 20 and npm")?;
        shell.write_file(INSTALLED, wanted)?;
    }
    Ok(())
}
