#!/usr/bin/env bash
# Each way of getting the library: the archive, CMake from source, and the crates.
source .ci/tools.sh
need_packages build-essential cmake pkg-config

cargo xtask dist --check

# In a folder of its own, where it neither replaces the tests' libraries nor finds an older build.
rm -rf target/crates
CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0 cargo package --quiet --locked --target-dir target/crates \
  --package mingle --package mingle-ffi --package mingle-cxx
