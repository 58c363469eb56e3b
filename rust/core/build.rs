//! Works out the build fingerprint, which marks the exact part of a snapshot.
//!
//! The exact part is a raw dump, so it means the same only to the same code. The fingerprint is a
//! hash of the source files and of nothing else. It is therefore equal on every target and machine,
//! in a packaged crate, and in a checkout with either kind of line ending.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use walkdir::WalkDir;
use xxhash_rust::xxh64::Xxh64;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src");
    let mut hasher = Xxh64::new(0);
    for entry in WalkDir::new("src").sort_by_file_name() {
        let path = entry?.into_path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // Editors and archivers leave hidden files beside the sources.
        if name.ends_with(".rs") && !name.starts_with('.') {
            let path_text = path.to_string_lossy().replace('\\', "/");
            let source = fs::read_to_string(&path)?.replace("\r\n", "\n");
            hasher.update(format!("{path_text}\0{source}\0").as_bytes());
        }
    }
    let output = Path::new(&env::var_os("OUT_DIR").ok_or("no OUT_DIR")?).join("fingerprint.rs");
    Ok(fs::write(output, format!("{:#x}", hasher.digest()))?)
}
