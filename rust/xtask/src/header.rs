//! Regenerates include/mingle.h and the names of its enumerations, or checks that they are current.

use anyhow::{Result, anyhow, ensure};
use regex_lite::Regex;
use xshell::Shell;

const HEADER: &str = "include/mingle.h";
const NAMES: &str = "include/mingle/names.hpp";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Writes nothing, and fails if a committed header is out of date.
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let header = generate(shell)?;
    for (path, text) in [(NAMES, names_in(&header)?), (HEADER, header)] {
        if options.check {
            let is_current = shell.read_file(path)?.lines().eq(text.lines());
            ensure!(is_current, "{path} is out of date: run `cargo xtask header`");
            println!("{path} is current");
        } else {
            shell.write_file(path, text)?;
            println!("wrote {path}");
        }
    }
    Ok(())
}

fn generate(shell: &Shell) -> Result<String> {
    let ffi = shell.current_dir().join("rust/ffi");
    let config = cbindgen::Config::from_file(ffi.join("header/cbindgen.toml"));
    let mut declarations = Vec::new();
    cbindgen::Builder::new()
        .with_config(config.map_err(|cause| anyhow!(cause))?)
        .with_src(ffi.join("src/lib.rs"))
        .generate()?
        .write(&mut declarations);

    let opening = shell.read_file(ffi.join("header/opening.h"))?;
    let closing = shell.read_file(ffi.join("header/closing.h"))?;
    Ok(format!("{opening}\n{}\n\n{closing}", String::from_utf8(declarations)?.trim()))
}

/// The C++ header that spells the values of each enumeration of the C header.
fn names_in(header: &str) -> Result<String> {
    let enumeration = Regex::new(r"typedef uint32_t Mingle(\w+);\n((?:///.*\n|#define .*\n)+)")?;
    let (constant, word) = (Regex::new(r"#define (\w+)")?, Regex::new("[A-Z]")?);
    let mut text = String::from(
        "// The names of the enumerations' values, for logs. One that this header lacks is \"Unknown\".\n\
         // Made by `cargo xtask header` from mingle.h. Do not edit. Include mingle.hpp.\n\
         #pragma once\n\n#include \"../mingle.h\"\n\n// clang-format off\nnamespace mingle {\n",
    );
    for found in enumeration.captures_iter(header) {
        let name = &found[1];
        text += &format!("\nconstexpr const char* {name}Name(Mingle{name} value) {{\n");
        text += "    switch (value) {\n";
        for value in constant.captures_iter(&found[2]) {
            let own_words = value[1].split('_').skip(1 + word.find_iter(name).count());
            let spelt: String =
                own_words.map(|word| word[..1].to_owned() + &word[1..].to_lowercase()).collect();
            text += &format!("    case {}: return \"{spelt}\";\n", &value[1]);
        }
        text += "    default: return \"Unknown\";\n    }\n}\n";
    }
    Ok(text + "\n} // namespace mingle\n")
}
