#!/usr/bin/env bash
# The lip-sync model's training scripts: format, lints and types. Nothing is trained.
source .ci/tools.sh
need_packages python3-venv

tools=$PWD/target/python-lint
if [[ ! -x $tools/bin/mypy ]]; then
  /usr/bin/python3 -m venv "$tools"
  "$tools/bin/pip" install --quiet --no-compile mypy==2.5.0 numpy==2.4.6 ruff==0.17.8
fi
cd rust/face/training
"$tools/bin/ruff" format --no-cache --check
"$tools/bin/ruff" check --no-cache
"$tools/bin/mypy" --cache-dir "$tools/cache" .
