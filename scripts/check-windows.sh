#!/usr/bin/env bash
# Type-checks and lints the Windows build from another system. Run from the repository's root.
# Windows's standard library comes from conda-forge, at the compiler's own version.
set -euo pipefail

target=x86_64-pc-windows-msvc
version=$(rustc --version | cut -d ' ' -f 2)
sysroot=$PWD/target/tools/rust-std-$target-$version

if [[ ! -d $sysroot/lib/rustlib/$target ]]; then
    rm -rf "$sysroot"
    CONDA_OVERRIDE_WIN=10 micromamba create --yes --quiet --no-deps --prefix "$sysroot" \
        --channel conda-forge "rust-std-$target=$version"
fi

CARGO_ENCODED_RUSTFLAGS=--sysroot=$sysroot cargo clippy --locked --target "$target" -- -D warnings
