#!/usr/bin/env bash
# The fuzz targets are formatted, and still compile. Their seeded versions run with the tests.
source .ci/tools.sh
need_rust_linters

cargo fmt --manifest-path tests/fuzz/Cargo.toml --check
# Without its feature, libFuzzer itself is not compiled.
cargo clippy --locked --manifest-path tests/fuzz/Cargo.toml --target-dir target --no-default-features -- -D warnings
