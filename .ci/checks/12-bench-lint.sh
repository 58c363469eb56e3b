#!/usr/bin/env bash
# Formatting and lints of the benchmark, which is a workspace of its own. Nothing is timed.
source .ci/tools.sh
need_packages build-essential clang-format-14 librecast-dev
need_rust_linters

clang-format-14 --dry-run --Werror rust/bench/src/crowds/detour.cpp
cargo fmt --manifest-path rust/bench/Cargo.toml --check
# The shared folder already holds most of the dependencies, checked.
cargo clippy --locked --manifest-path rust/bench/Cargo.toml --target-dir target -- -D warnings
