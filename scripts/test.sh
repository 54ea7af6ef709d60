#!/usr/bin/env bash
# Installs what the tests need, then runs every linter and every test.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PWD/target/tools/bin:$PATH"

scripts/install-tools.sh tests lint
scripts/lint.sh
cargo test --locked --no-fail-fast
cargo test --locked --test toolchains
scripts/check-package.sh
