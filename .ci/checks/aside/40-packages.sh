#!/usr/bin/env bash
# Each way of getting the library: the archive, CMake from source, and the crates.
source .ci/tools.sh
need_packages build-essential cmake pkg-config

cargo xtask dist --check

# Cargo keeps what it has unpacked by this folder's path, so an old path would check old sources.
crates=$(mktemp -d)
trap 'rm -rf "$crates"' EXIT
cargo package --quiet --locked --allow-dirty --target-dir "$crates" \
  --package mingle --package mingle-face --package mingle-ffi --package mingle-cxx --package mingle-level
