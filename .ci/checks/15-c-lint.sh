#!/usr/bin/env bash
# The generated header is current, and the hand-written C and C++ are formatted. The tests compile
# all of it with warnings as errors.
source .ci/tools.sh
need_packages clang-format-14

cargo xtask header --check
git ls-files -z -- {examples/{c,cpp,cxx,godot},tests/{clients,packages}}/'*'.{c,h,cpp,hpp} 'include/*.hpp' |
  xargs -0 clang-format-14 --dry-run --Werror
