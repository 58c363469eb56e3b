#!/usr/bin/env bash
# Each way of getting the library: the archive, CMake from source, and the crates.
source .ci/tools.sh
need_packages build-essential cmake pkg-config

cargo xtask dist --check
cargo package --quiet --locked --package mingle --package mingle-ffi --package mingle-cxx
