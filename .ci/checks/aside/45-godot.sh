#!/usr/bin/env bash
# The Godot example: its scripts' format and lints, and a headless run.
source .ci/tools.sh
need_packages build-essential godot3-server python3-venv

tools=target/gdtoolkit
if [[ ! -x $tools/bin/gdlint ]]; then
  /usr/bin/python3 -m venv $tools
  $tools/bin/pip install --quiet gdtoolkit==3.6.0
fi
$tools/bin/gdformat --check examples/godot
$tools/bin/gdlint examples/godot

cargo xtask godot-check
