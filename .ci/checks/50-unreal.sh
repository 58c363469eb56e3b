#!/usr/bin/env bash
# The Unreal plugin: its format, and then its build and runs against a stand-in for the engine.
source .ci/tools.sh
need_packages clang-16 clang-format-16 libc++-16-dev libc++abi-16-dev libclang-rt-16-dev mono-mcs librecast-dev
need_packages mingw-w64-x86-64-dev

git ls-files -z 'unreal_plugin/*.'{h,cpp,cs} 'tests/unreal/*.'{h,cpp,cs} |
  xargs -0 clang-format-16 --dry-run --Werror
cargo xtask unreal-check
