#!/usr/bin/env bash
# Installs what the tests need, then runs every linter and every test.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PWD/target/tools/bin:$PATH"

for installer in scripts/tools/*.sh; do
    bash "$installer"
done

cargo fmt --check
cargo clippy --locked --all-targets -- -D warnings
cargo clippy --locked --no-default-features -- -D warnings
cargo test --locked
