//! Builds the stand-in, the plugin's modules and the runs.
//!
//! As in the editor, each module is a shared library that exports only what has its API macro, and
//! sees only the headers of the modules that its rules name.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use super::clang::{Job, run_all};
use super::generate;
use super::header::Header;
use super::modules::Module;
use crate::files::files_under;

/// The editor of the newest engine that the plugin supports, which is the build that runs.
const EDITOR: [&str; 4] = [
    "WITH_EDITOR=1",
    "WITH_DEV_AUTOMATION_TESTS=1",
    "UE_BUILD_SHIPPING=0",
    "STAND_IN_MINOR_VERSION=6",
];
/// A packaged game on the oldest.
const SHIPPING: [&str; 4] = [
    "WITH_EDITOR=0",
    "WITH_DEV_AUTOMATION_TESTS=0",
    "UE_BUILD_SHIPPING=1",
    "STAND_IN_MINOR_VERSION=3",
];

/// The editor of the oldest on Windows. Its C++ library is the one for Linux, over MinGW's C headers.
const WIN64: &str = "--target=x86_64-w64-mingw32 -fms-extensions -fno-sanitize=address \
    -Wno-unused-command-line-argument -nostdinc++ -isystem /usr/lib/llvm-16/include/c++/v1 \
    -D_LIBCPP_HAS_THREAD_API_WIN32 -DWITH_EDITOR=1 -DWITH_DEV_AUTOMATION_TESTS=1 \
    -DUE_BUILD_SHIPPING=0 -DSTAND_IN_MINOR_VERSION=3";

struct Build<'a> {
    shell: &'a Shell,
    modules: &'a [Module],
    engine: &'a Path,
    work: &'a Path,
    /// What each compilation of the plugin starts from.
    base: Job,
}

/// Returns the program that plays the runs.
pub(super) fn build(
    shell: &Shell,
    modules: &[Module],
    engine: &Path,
    work: &Path,
) -> Result<PathBuf> {
    let exports = modules.iter().map(|it| format!("{}_API=DLLEXPORT", it.name.to_uppercase()));
    let base = Job::default().with_each("-D", exports).with(["-DWITH_RECAST=1"]);
    let outside = precompile(&base, "default", engine, work)?;
    let base = precompile(&base, "hidden", engine, work)?;
    let build = Build { shell, modules, engine, work, base };

    let mut folders = shell.read_dir(engine)?;
    folders.retain(|folder| folder.is_dir());
    let outside = outside.with_each("-D", EDITOR).with_each("-I", folders);
    let sources = || modules.iter().filter(|module| module.kind.is_some());
    let faces = sources().flat_map(|module| build.public_folders(module));
    let runs = build.join("Runs", &files_of(&engine.with_file_name("runs"), "cpp")?)?;
    let stand_in = build.join("Engine", &files_of(&engine.join("Private"), "cpp")?)?;
    let mut jobs =
        vec![compile(&outside.with_each("-I", faces), &runs), compile(&outside, &stand_in)];

    let mut links = vec![
        link(&stand_in)
            .with(["-shared", "-lRecast", "-lDetour"])
            .with_each("-o", [build.library("Engine")]),
    ];
    for module in sources() {
        let (compilations, its_link) = build.plan(module)?;
        jobs.extend(compilations);
        links.push(its_link);
    }
    let program = work.join("runs");
    let libraries =
        sources().map(|module| build.library(&module.name)).chain([build.library("Engine")]);
    links
        .push(link(&runs).with(["-Wl,--no-as-needed"]).with(libraries).with_each("-o", [&program]));

    run_all(&jobs)?;
    let sanitisers = cmd!(shell, "clang++-16 -print-runtime-dir").read()?;
    links.iter().try_for_each(|link| link.with([format!("-Wl,-rpath,{sanitisers}")]).run())?;
    Ok(program)
}

impl Build<'_> {
    /// A module's compilations, and then its link.
    fn plan(&self, module: &Module) -> Result<(Vec<Job>, Job)> {
        let public = self.base.with_each("-I", self.public_folders(module));
        let public = public.with_each("-I", self.folders_of(module.list("public"))?);
        let private = public.with_each("-I", [module.folder.join("Private")]);
        let private = private.with_each("-I", self.folders_of(module.list("private"))?);
        let switched_off =
            private.with_each("-D", module.list("define").map(|it| it.replace("=1", "=0")));
        let private = private.with_each("-D", module.list("define"));
        let controls = [self.engine.join("Controls")];
        let parse = |job: &Job, target, file: &Path| {
            job.with_each("-D", target).with(["-fsyntax-only"]).with([file])
        };

        let mut sources = files_of(&module.folder, "cpp")?;
        let mut jobs: Vec<_> =
            sources.iter().map(|source| parse(&private, EDITOR, source)).collect();
        // A file that a switch in the rules can turn off must compile that way too.
        for source in &sources {
            let text = self.shell.read_file(source)?;
            if module
                .list("define")
                .filter_map(|it| it.split('=').next())
                .any(|name| text.contains(name))
            {
                jobs.push(parse(&switched_off, EDITOR, source));
            }
        }
        for file in files_of(&module.folder, "h")? {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            let header = Header::parse(&stem, &self.shell.read_file(&file)?);
            let generated = self.work.join(&module.name).join(&*stem);
            let source = generated.with_extension("gen.cpp");
            if !header.types.is_empty() {
                self.shell.write_file(
                    generated.with_extension("generated.h"),
                    generate::header(&header),
                )?;
                self.shell.write_file(&source, generate::source(&header))?;
                jobs.push(parse(&public.with_each("-I", &controls), EDITOR, &source));
                sources.push(source);
            } else if !file.with_extension("cpp").exists() {
                // Any other header comes first in its own source file.
                jobs.push(parse(&private, EDITOR, &self.join(&stem, std::slice::from_ref(&file))?));
            }
        }

        let private = private.with_each("-I", &controls);
        let joined = self.join(&module.name, &sources)?;
        jobs.insert(0, compile(&private.with_each("-D", EDITOR), &joined));
        let windows = private.without("-include-pch").with(WIN64.split(' '));
        let windows = windows.with_each("-include", [self.engine.join("Win64.h")]);
        jobs.push(windows.with(["-fsyntax-only"]).with([&joined]));
        if module.kind.as_deref() == Some("Runtime") {
            jobs.push(parse(&private, SHIPPING, &joined));
        }

        let mut link = link(&joined).with(["-shared"]).with([self.library("Engine")]);
        for other in module.dependencies().filter_map(|name| self.module(name)) {
            link = link.with(other.kind.as_ref().map(|_| self.library(&other.name)));
            link = link.with(other.list("library")).with_each("-l", other.list("system"));
        }
        Ok((jobs, link.with_each("-o", [self.library(&module.name)])))
    }

    fn module(&self, name: &str) -> Option<&Module> {
        self.modules.iter().find(|module| module.name == name)
    }

    fn public_folders(&self, module: &Module) -> Vec<PathBuf> {
        let own = [module.folder.join("Public"), self.work.join(&module.name)];
        module.list("include").map(PathBuf::from).chain(own).collect()
    }

    /// The headers of these modules, of the plugin or of the engine.
    fn folders_of<'a>(&self, names: impl Iterator<Item = &'a str>) -> Result<Vec<PathBuf>> {
        let mut folders = Vec::new();
        for name in names {
            match self.module(name) {
                Some(module) => folders.extend(self.public_folders(module)),
                None if self.engine.join(name).is_dir() => folders.push(self.engine.join(name)),
                None => bail!("neither the plugin nor the stand-in has a module {name}"),
            }
        }
        Ok(folders)
    }

    /// Writes a source file that includes all of these.
    fn join(&self, name: &str, files: &[PathBuf]) -> Result<PathBuf> {
        let joined = self.work.join(name).with_extension("cpp");
        let lines: Vec<_> =
            files.iter().map(|file| format!("#include \"{}\"\n", file.display())).collect();
        self.shell.write_file(&joined, lines.concat())?;
        Ok(joined)
    }

    fn library(&self, name: &str) -> PathBuf {
        self.work.join(format!("lib{name}.so"))
    }
}

/// `base`, with this visibility of symbols and `CoreMinimal.h` precompiled for it.
/// That hides no missing include, because every header of the plugin includes it.
fn precompile(base: &Job, visibility: &str, engine: &Path, work: &Path) -> Result<Job> {
    let base = base.with([format!("-fvisibility={visibility}")]);
    let precompiled = work.join(visibility).with_extension("pch");
    let header = base.with(["-fpch-instantiate-templates", "-x", "c++-header"]);
    let header = header.with_each("-I", [engine.join("Core")]);
    header.with([engine.join("Precompiled.h")]).with_each("-o", [&precompiled]).run()?;
    Ok(base.with_each("-include-pch", [precompiled]))
}

fn link(source: &Path) -> Job {
    Job::default().with(["-shared-libsan", "-Wl,--no-undefined"]).with([source.with_extension("o")])
}

fn compile(job: &Job, source: &Path) -> Job {
    job.with_each("-c", [source]).with_each("-o", [source.with_extension("o")])
}

fn files_of(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut files = files_under(folder)?;
    files.retain(|file| file.extension().is_some_and(|each| each == extension));
    Ok(files)
}
