#!/usr/bin/env bash
# Runs every formatter check, linter and type checker but the site's, with what install-tools.sh installs.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PWD/target/tools/bin:$PWD/web/node_modules/.bin:$PATH"

cargo fmt --all --check
shellcheck .ci/run scripts/*.sh
ruff format --check crates python tests/windows
ruff check crates python tests/windows
mypy python crates/source/src/instrument/drivers/driver.py
mypy --platform win32 python tests/windows
eslint --config web/eslint.config.js --max-warnings 0 crates web/tests/*.js
tsc --allowJs --checkJs --strict --noEmit --target es2022 crates/report/src/draw/web/*.js

cargo clippy --locked --all-targets -- -D warnings
cargo clippy --locked --package dice-yut --no-default-features -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --lib

# Nothing is linked, so `true` can stand in for the other systems' C compilers and for Apple's SDK.
for target in x86_64-pc-windows-gnu aarch64-apple-darwin; do
    TARGET_CC=true TARGET_AR=true SDKROOT=/ \
        scripts/cross.sh $target cargo clippy --locked --target $target -- -D warnings
done
