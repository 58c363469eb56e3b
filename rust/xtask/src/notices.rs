//! The licences of Mingle and of the crates inside it, which whoever ships it must pass on.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::Shell;

pub(crate) const FILE: &str = "THIRD-PARTY-NOTICES.txt";

const OPENING: &str = "Mingle's library is built from Rust's standard library (MIT OR Apache-2.0) and \
    from the crates below.\nSome of them only serve the build. Where a crate has several licences, \
    its own terms say which apply.\n";

/// Puts Mingle's licences into `package`, and the notices of the crates in these folders. A shared
/// text is given once.
pub(crate) fn write(shell: &Shell, crates: &BTreeSet<PathBuf>, package: &Path) -> Result<()> {
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        shell.copy_file(licence, package)?;
    }
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let is_notice = |file: &PathBuf| {
        let name = name_of(file).to_uppercase();
        let stems = ["LICEN", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE"];
        file.is_file() && stems.iter().any(|stem| name.starts_with(stem))
    };
    let mut holders = BTreeMap::<String, Vec<String>>::new();
    // Of Mingle's own crates, only this one has a notice: the credit for its model's training data.
    holders.insert(shell.read_file("rust/face/NOTICE")?, vec!["mingle-face".into()]);
    for folder in crates {
        let mut files = shell.read_dir(folder)?;
        files.retain(is_notice);
        let mut texts =
            files.iter().map(|file| shell.read_file(file)).collect::<Result<Vec<_>, _>>()?;
        if texts.is_empty() {
            // It ships no text, so its manifest's word is all that there is.
            let manifest = shell.read_file(folder.join("Cargo.toml"))?;
            texts.extend(
                manifest.lines().find(|line| line.starts_with("license =")).map(Into::into),
            );
        }
        ensure!(!texts.is_empty(), "{} states no licence", name_of(folder));
        texts.into_iter().for_each(|text| holders.entry(text).or_default().push(name_of(folder)));
    }
    let mut sections: Vec<_> = (holders.iter())
        .map(|(text, names)| format!("\n==== {}\n\n{}\n", names.join(", "), text.trim_end()))
        .collect();
    sections.sort();
    Ok(shell.write_file(package.join(FILE), OPENING.to_owned() + &sections.concat())?)
}
