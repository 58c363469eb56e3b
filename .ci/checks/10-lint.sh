#!/usr/bin/env bash
# Formatting and lints of the Rust workspace and of these scripts.
source .ci/tools.sh
need_packages shellcheck
need_rust_linters

shellcheck --external-sources .ci/run .ci/tools.sh .ci/checks/{,aside/}*.sh
cargo fmt --all --check
cargo clippy --locked --workspace --all-targets -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --package mingle --package mingle-face --package mingle-level
