#!/usr/bin/env bash
# Runs every formatter check, linter and type checker but the site's, with what install-tools.sh installs.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PWD/target/tools/bin:$PWD/tests/browser/node_modules/.bin:$PATH"

cargo fmt --check
shellcheck .ci/run scripts/*.sh
ruff format --check python tests/windows
ruff check python tests/windows
mypy python
mypy --platform win32 python tests/windows
eslint --config tests/browser/eslint.config.js --max-warnings 0 src tests
tsc --allowJs --checkJs --strict --noEmit --target es2022 crates/report/src/draw/web/*.js

cargo clippy --locked --all-targets -- -D warnings
cargo clippy --locked --all-targets --no-default-features -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --lib
scripts/cargo-wasm.sh clippy --locked --no-default-features --features judge -- -D warnings

# Nothing is linked, so `true` can stand in for the other systems' C compilers and for Apple's SDK.
for target in x86_64-pc-windows-gnu aarch64-apple-darwin; do
    TARGET_CC=true TARGET_AR=true SDKROOT=/ \
        scripts/cross.sh $target cargo clippy --locked --target $target -- -D warnings
done
