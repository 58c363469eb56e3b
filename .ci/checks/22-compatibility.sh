#!/usr/bin/env bash
# The compatibility checks that need unstable features of the compiler. The rest run with the tests.
source .ci/tools.sh

# With --workspace, the dependencies have the features that the tests have already built.
cargo test --locked --workspace --test rust_api -- --ignored

# Clippy misses a forgotten variant of the core inside a macro or behind `Variant | _`, and the C
# layer has both. This lint does not. The folder is the one in which the test above ran rustdoc.
RUSTC_BOOTSTRAP=1 cargo rustc --quiet --locked --package mingle-ffi --lib --profile check --target-dir target/unstable \
  -- -Zcrate-attr='feature(non_exhaustive_omitted_patterns_lint)' -D non_exhaustive_omitted_patterns
