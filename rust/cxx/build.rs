//! Generates and compiles the C++ half of the bridge.

use std::path::Path;

fn main() {
    // `include` is a link, so that the package has the header. Git on Windows may not make links.
    let include = if Path::new("include").is_dir() { "include" } else { "../../include" };
    cxx_build::bridge("src/lib.rs").include(include).std("c++17").compile("mingle_bridge");
    println!("cargo::rerun-if-changed=src/lib.rs");
    println!("cargo::rerun-if-changed={include}/mingle.h");
    // The tests choose a C++ compiler by it.
    println!("cargo::rustc-env=MINGLE_TARGET={}", std::env::var("TARGET").unwrap_or_default());
}
