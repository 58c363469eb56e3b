#!/usr/bin/env bash
# The playground and the replay viewer: format, lints and types, then both in a real browser.
source .ci/tools.sh
need_packages chromium
command -v npm >/dev/null || need_packages nodejs npm
# The web check and the targets check share one build for WebAssembly.
export CARGO_PROFILE_RELEASE_LTO=off

cargo xtask playground-check
cd examples/web
npx --no-install biome ci --error-on-warnings . ../../rust/view/web ../../tests/web
npx --no-install tsc
