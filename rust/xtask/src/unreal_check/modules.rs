//! The plugin's modules, as its descriptor and its compiled Build.cs files describe them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::files::files_under;
use crate::unreal_package::{Platform, SYSTEM_LIBRARIES};

/// A module, and what its rules ask for on Linux.
pub(super) struct Module {
    pub name: String,
    pub folder: PathBuf,
    /// The descriptor's `Type`. An external module has none.
    pub kind: Option<String>,
    rules: String,
}

impl Module {
    /// The entries of one list: `public`, `private`, `define`, `include`, `library` or `system`.
    pub(super) fn list<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        self.rules.lines().filter_map(move |line| line.strip_prefix(key)?.strip_prefix(' '))
    }

    pub(super) fn dependencies(&self) -> impl Iterator<Item = &str> {
        self.list("public").chain(self.list("private"))
    }
}

/// Returns the modules in the descriptor's order, after the external ones.
pub(super) fn evaluate(shell: &Shell, plugin: &Path, work: &Path) -> Result<Vec<Module>> {
    let descriptor: serde_json::Value = shell.read_file(plugin.join("Mingle.uplugin"))?.parse()?;
    let version = env!("CARGO_PKG_VERSION");
    ensure!(descriptor["VersionName"] == version, "the descriptor's VersionName must be {version}");
    let listed = descriptor["Modules"].as_array().context("the descriptor lists no Modules")?;

    let mut rules = files_under(plugin)?;
    rules.retain(|file| file.to_string_lossy().ends_with(".Build.cs"));
    let tool = files_under(&shell.current_dir().join("tests/unreal/build_tool"))?;
    let sources = tool.iter().chain(&rules);
    let program = work.join("Evaluate.exe");
    cmd!(shell, "mcs -warnaserror -out:{program} {sources...}").quiet().run()?;

    let mut modules = Vec::new();
    for file in &rules {
        let folder = file.parent().context("a file has a folder")?.to_owned();
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let entry = listed.iter().find(|entry| entry["Name"] == name.as_str());
        let kind = entry.and_then(|entry| entry["Type"].as_str()).map(str::to_owned);
        let rules = cmd!(shell, "mono {program} {folder} Linux").read()?;
        let module = Module { name, folder, kind, rules };
        if module.kind.is_none() {
            check_other_platforms(shell, &program, &module, plugin)?;
        }
        modules.push(module);
    }
    check_archives_are_committed(shell, plugin)?;
    for entry in listed {
        let name = &entry["Name"];
        ensure!(modules.iter().any(|module| *name == *module.name), "{name} has no Build.cs");
    }
    modules.sort_by_key(|module| listed.iter().position(|entry| entry["Name"] == *module.name));
    Ok(modules)
}

/// Without its archive, a platform must name the command that builds it. With one where packaging
/// puts it, the platform must link that, and the system libraries that are listed beside it.
fn check_other_platforms(
    shell: &Shell,
    program: &Path,
    module: &Module,
    plugin: &Path,
) -> Result<()> {
    for platform in Platform::value_variants().iter().filter(|&&each| each != Platform::Linux) {
        let (folder, name) = (&module.folder, format!("{platform:?}"));
        let evaluation = cmd!(shell, "mono {program} {folder} {name}").ignore_status();
        let command = format!("`cargo xtask unreal-package --platform {}`", name.to_lowercase());
        ensure!(
            evaluation.read_stderr()?.contains(&command),
            "without an archive for {name}, {} must fail and name {command}",
            module.name
        );
        let archive = platform.archive_in(plugin);
        shell.write_file(&archive, "")?;
        shell.write_file(archive.with_file_name(SYSTEM_LIBRARIES), "listed\n")?;
        let rules = evaluation.read()?;
        for expected in [format!("library {}", archive.display()), "system listed".into()] {
            ensure!(
                rules.lines().any(|line| line == expected),
                "{} must link the {expected}",
                module.name
            );
        }
    }
    Ok(())
}

/// Git must keep every archive in a project that ignores static libraries, as most do.
fn check_archives_are_committed(shell: &Shell, plugin: &Path) -> Result<()> {
    let project = shell.create_temp_dir()?;
    let (repository, patterns) = (project.path(), project.path().join("patterns"));
    shell.write_file(&patterns, "*.lib\n*.a\n")?;
    cmd!(shell, "git init --quiet --bare {repository}").quiet().run()?;
    let listing = ["ls-files", "--others", "--ignored", "--exclude-per-directory=.gitignore"];
    let ignored = cmd!(
        shell,
        "git -C {plugin} --git-dir {repository} --work-tree . {listing...} -X {patterns}"
    )
    .read()?;
    ensure!(ignored.is_empty(), "a project's .gitignore would drop:\n{ignored}");
    Ok(())
}
