//! Links code for Rust's MSVC target without Microsoft's tools, and runs it under Wine.
//!
//! `lld-link` is the linker, and MinGW gives the start-up code and the import libraries. Only the
//! system libraries that the Unreal plugin would name are on offer, so one that is missing from
//! that list fails the link.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::builds::Command;
use crate::toolchain::Toolchain;
use crate::unreal_package::system_libraries;

pub(super) const TARGET: &str = "x86_64-pc-windows-msvc";
pub(super) const LINKER: &str = "lld-link-16";

/// Where Debian keeps MinGW's libraries.
const MINGW: &str = "/usr/x86_64-w64-mingw32/lib";

/// What Rust takes from Microsoft's C runtime and MinGW's lacks, by the DLL that has it.
const IMPORTS: [(&str, &str); 2] = [("vcruntime140", "__CxxFrameHandler3"), ("ntdll", "__chkstk")];

/// Symbols that the two toolchains name differently. The last two are referred to and never read.
const ALIASES: [&str; 4] = [
    "___chkstk_ms=__chkstk",
    "__image_base__=__ImageBase",
    "_fltused=__ImageBase",
    "??_7type_info@@6B@=__ImageBase",
];

/// Rust seeds its hash maps from a DLL that Debian's Wine 8 lacks. This one forwards the call to
/// the older function that does the same.
const RANDOM_NUMBERS: &str = "EXPORTS\nProcessPrng=advapi32.SystemFunction036\n";

pub(super) struct Windows {
    folder: PathBuf,
    system_libraries: Vec<String>,
}

impl Windows {
    /// Fills `folder` with what the linker needs.
    pub(super) fn prepare(shell: &Shell, toolchain: &Toolchain, folder: &Path) -> Result<Self> {
        cmd!(shell, "wine --version").ignore_stderr().read().context(
            "install Debian's wine, wine64, clang-16, lld-16, llvm-16 and mingw-w64-x86-64-dev",
        )?;
        shell.remove_path(folder.join("lib"))?;
        let libraries = shell.create_dir(folder.join("lib"))?;
        let options = toolchain.native_static_libraries(shell)?;
        let system_libraries: Vec<_> =
            system_libraries(&options).into_iter().map(String::from).collect();
        for name in &system_libraries {
            let of_mingw = Path::new(MINGW).join(format!("lib{name}")).with_extension("a");
            shell.copy_file(of_mingw, libraries.join(name))?;
        }

        let mut arguments = vec![
            "/lldmingw /debug:none /nodefaultlib:msvcrt /subsystem:console".to_owned(),
            // The usual 1 MB, which must be enough for the unoptimised library.
            "/stack:1048576".to_owned(),
            format!("\"/libpath:{}\"", libraries.display()),
        ];
        let runtime = ["crt2.o", "libmingw32.a", "libmingwex.a", "libmsvcrt.a"];
        arguments.extend(runtime.map(|file| format!("{MINGW}/{file}")));
        arguments.extend(ALIASES.map(|alias| format!("/alternatename:{alias}")));
        for (dll, symbol) in IMPORTS {
            let name = format!("{dll}-imports.lib");
            let (exports, library) = (libraries.join("exports.def"), libraries.join(&name));
            shell.write_file(&exports, format!("LIBRARY {dll}.dll\nEXPORTS\n{symbol}\n"))?;
            cmd!(shell, "llvm-dlltool-16 -m i386:x86-64 -d {exports} -l {library}")
                .quiet()
                .run()?;
            arguments.push(name);
        }
        let (exports, dll) =
            (libraries.join("exports.def"), libraries.join("bcryptprimitives.dll"));
        shell.write_file(&exports, RANDOM_NUMBERS)?;
        // Without any input, the linker would write only an import library.
        cmd!(
            shell,
            "{LINKER} /dll /noentry /machine:x64 /def:{exports} {MINGW}/libadvapi32.a /out:{dll}"
        )
        .quiet()
        .run()?;

        shell.write_file(folder.join("link.rsp"), arguments.join("\n"))?;
        Ok(Self { folder: folder.into(), system_libraries })
    }

    /// The linker's argument that brings in the C runtime.
    pub(super) fn runtime_argument(&self) -> String {
        format!("@{}", self.folder.join("link.rsp").display())
    }

    /// Wine gets a prefix of its own, and does not offer to download .NET or a browser.
    pub(super) fn in_wine(&self, program: PathBuf) -> Command {
        let prefix = format!("WINEPREFIX={}", self.folder.join("prefix").display());
        let dlls = format!("WINEPATH={}", self.folder.join("lib").display());
        let words =
            ["env", &prefix, &dlls, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml=", "wine"];
        words.into_iter().map(Into::into).chain([program.into()]).collect()
    }

    /// Links a C program that checks itself against the static library, and runs it.
    pub(super) fn run_client(&self, shell: &Shell, source: &str, archive: &Path) -> Result<()> {
        let (object, program) = (self.folder.join("client.o"), self.folder.join("client.exe"));
        cmd!(shell, "clang-16 --target=x86_64-w64-mingw32 -Iinclude -c {source} -o {object}")
            .quiet()
            .run()?;
        let (runtime, libraries) = (self.runtime_argument(), &self.system_libraries);
        cmd!(shell, "{LINKER} {object} {runtime} {archive} {libraries...} /out:{program}")
            .quiet()
            .run()?;
        let command = self.in_wine(program);
        shell
            .cmd(&command[0])
            .args(&command[1..])
            .quiet()
            .run()
            .with_context(|| format!("{source} failed under Wine"))
    }
}
