//! Names the shared library, so that programs do not remember the path at which they found it.

fn main() {
    let variable = |name| std::env::var(name).unwrap_or_default();
    if variable("CARGO_CFG_TARGET_VENDOR") == "apple" {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libmingle_ffi.dylib");
    } else if matches!(variable("CARGO_CFG_TARGET_OS").as_str(), "linux" | "android") {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libmingle_ffi.so");
    }
    // The tests choose a C compiler by it.
    println!("cargo::rustc-env=MINGLE_TARGET={}", variable("TARGET"));
    println!("cargo::rerun-if-changed=build.rs");
}
