#!/usr/bin/env bash
# The README's test command.
source .ci/tools.sh
need_packages build-essential cmake

cargo test --workspace
