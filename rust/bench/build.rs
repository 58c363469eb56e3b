//! Compiles the bridge to DetourCrowd, and links Debian's `librecast-dev`.

fn main() {
    const BRIDGE: &str = "src/crowds/detour.cpp";
    println!("cargo::rerun-if-changed={BRIDGE}");
    cc::Build::new()
        .cpp(true)
        .std("c++17")
        .warnings_into_errors(true)
        .file(BRIDGE)
        .compile("bridge");
    println!("cargo::rustc-link-lib=DetourCrowd");
    println!("cargo::rustc-link-lib=Detour");
}
