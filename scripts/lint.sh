#!/usr/bin/env bash
# Runs every formatter check, linter and type checker, with what install-tools.sh installs.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PWD/tests/browser/node_modules/.bin:$PATH"

cargo fmt --check
cargo clippy --locked --all-targets -- -D warnings
cargo clippy --locked --all-targets --no-default-features -- -D warnings
CARGO_ENCODED_RUSTFLAGS=--sysroot=$PWD/target/tools/windows \
    cargo clippy --locked --target x86_64-pc-windows-msvc -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --lib

eslint --config tests/browser/eslint.config.js --max-warnings 0 src tests
tsc --allowJs --checkJs --strict --noEmit --target es2022 src/draw/web/*.js
shellcheck .ci/run scripts/*.sh
