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
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --lib
scripts/check-windows.sh
scripts/lint-web.sh
shellcheck --external-sources .ci/run scripts/*.sh scripts/tools/*.sh

cargo test --locked --no-fail-fast
scripts/check-package.sh
