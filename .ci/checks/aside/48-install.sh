#!/usr/bin/env bash
# Installs the later checks' packages while the tests compile, so that no core waits for a download.
source .ci/tools.sh

read -r -d '' -a packages < <(sed -n 's/^need_packages //p' .ci/checks/*.sh) || true
need_packages "${packages[@]}"
