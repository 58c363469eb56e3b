#!/usr/bin/env bash
# The same bits on every target that can run here, and a static library for those that cannot.
source .ci/tools.sh
need_packages qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
need_packages wine wine64 clang-16 lld-16 llvm-16 mingw-w64-x86-64-dev
command -v npm >/dev/null || need_packages nodejs npm
# The web check and the targets check share one build for WebAssembly.
export CARGO_PROFILE_RELEASE_LTO=off

cargo xtask targets-check

# The runner's one script is held to the playground's rules.
cd examples/web
[[ -d node_modules ]] || npm ci --silent
npx --no-install biome ci --error-on-warnings ../../rust/digest/run.mjs
npx --no-install tsc --ignoreConfig --noEmit --allowJs --checkJs --strict --skipLibCheck \
  --target es2023 --module preserve --types node ../../rust/digest/run.mjs
