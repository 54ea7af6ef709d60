#!/usr/bin/env bash
# Usage: cross.sh TARGET COMMAND...
# Runs a command in which cargo can build for TARGET, once install-tools.sh has provided for it.
set -euo pipefail
tools=$(cd "$(dirname "$0")/.." && pwd)/target/tools
target=$1
shift

if [[ ! -d $(rustc --print target-libdir --target "$target") ]]; then
    # Rustup could not add the target, so its standard library is built from source.
    PATH=$tools/rust-$(rustc --version | cut -d ' ' -f 2)/bin:$PATH
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
fi
exec "$@"
