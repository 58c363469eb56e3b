//! Compiles C and C++ programs against the libraries that cargo has just built, and runs them.
//! `MINGLE_CLIENT_FLAGS` adds to the compiler's flags, as for sanitizers.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A path from the top of the repository.
pub(crate) fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// A path for files that a test makes.
pub(crate) fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{}-{name}", env!("CARGO_CRATE_NAME")))
}

/// A file that cargo left beside this test.
pub(crate) fn beside_test(name: &str) -> PathBuf {
    env::current_exe().unwrap().with_file_name(name)
}

/// A crate's static library. Where cargo adds a hash to the name, the newest has today's source.
pub(crate) fn static_library(name: &str) -> PathBuf {
    let (prefix, suffix) = if cfg!(target_env = "msvc") { ("", ".lib") } else { ("lib", ".a") };
    let is_wanted = |file: &str| {
        file.starts_with(&format!("{prefix}{name}"))
            && file.ends_with(suffix)
            && !file.contains(".dll")
    };
    let files = beside_test(".").read_dir().unwrap().map(Result::unwrap);
    let wanted = files.filter(|file| is_wanted(&file.file_name().to_string_lossy()));
    wanted.max_by_key(|file| file.metadata().unwrap().modified().unwrap()).expect(name).path()
}

/// A strict compiler for the source's language: C99, or C++17 without exceptions or RTTI.
pub(crate) fn compiler(headers: &Path, source: &Path) -> Command {
    let is_cpp = source.extension().is_some_and(|extension| extension == "cpp");
    let tool = cc::Build::new()
        .cpp(is_cpp)
        .target(env!("MINGLE_TARGET"))
        .host(env!("MINGLE_TARGET"))
        .opt_level(0)
        .debug(false)
        .cargo_metadata(false)
        .include(headers)
        .get_compiler();
    let mut command = tool.to_command();
    let strict = "-Wall -Wextra -Wshadow -Wundef -Wconversion -pedantic -Werror";
    let flags = match (tool.is_like_msvc(), is_cpp) {
        (true, true) => "/std:c++17 /GR-".to_owned(),
        (true, false) => "/std:c11".to_owned(),
        (false, true) => format!("-std=c++17 -fno-exceptions -fno-rtti {strict}"),
        (false, false) => format!("-std=c99 {strict}"),
    };
    command.args(flags.split(' ')).arg(source).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}

/// Builds a source file, with these further arguments, into a program.
pub(crate) fn build(source: &Path, arguments: &[&OsStr]) -> PathBuf {
    let name = source.file_name().unwrap().to_string_lossy().replace('.', "-");
    link(compiler(&in_repository("include"), source), &name, arguments)
}

/// Runs a compiler, with these further arguments, to make the program `name`.
pub(crate) fn link(mut compiler: Command, name: &str, arguments: &[&OsStr]) -> PathBuf {
    let program = scratch(&format!("{name}{}", env::consts::EXE_SUFFIX));
    let system: &[&str] = match env::consts::OS {
        _ if cfg!(target_env = "msvc") => {
            &["ntdll.lib", "userenv.lib", "ws2_32.lib", "dbghelp.lib"]
        }
        "windows" => &["-lntdll", "-luserenv", "-lws2_32", "-ldbghelp"],
        _ => &["-pthread", "-lm", "-ldl"],
    };
    compiler.args(env::var("MINGLE_CLIENT_FLAGS").unwrap_or_default().split_whitespace());
    output(compiler.args(arguments).args(system).arg("-o").arg(&program));
    program
}

/// Builds a source file of the repository against the C ABI's static library.
pub(crate) fn client(source: &str) -> Command {
    Command::new(build(&in_repository(source), &[static_library("mingle_ffi").as_ref()]))
}

/// Runs a command that must succeed, and returns what it printed.
pub(crate) fn output(command: &mut Command) -> String {
    let done = command.output().unwrap_or_else(|cause| panic!("cannot run {command:?}: {cause}"));
    let [out, errors] = [&done.stdout, &done.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(done.status.success(), "{command:?} ended with {}\n{out}\n{errors}", done.status);
    out.into_owned()
}

/// Asserts that each of `wanted` is in `printed`, after the one before.
pub(crate) fn assert_in_order(printed: &str, wanted: &[&str]) {
    wanted.iter().fold(printed, |rest, text| {
        rest.split_once(text)
            .unwrap_or_else(|| panic!("{text:?} is not in its place:\n{printed}"))
            .1
    });
}
