#!/usr/bin/env bash
# Usage: cargo-wasm.sh SUBCOMMAND [ARGUMENT...]
# Runs cargo for wasm32 in the current folder, after installing what that needs.
set -euo pipefail
scripts=$(cd "$(dirname "$0")" && pwd)
target=wasm32-unknown-unknown
"$scripts/install-tools.sh" wasm

# The target has no C library. tree-sitter brings its own, but the grammars predate that: most do not
# look for its headers, the one for C++ wants two names that they lack, and the one for C compiles three
# files that now hold only an #error.
language=$(cargo metadata --locked --format-version 1 --manifest-path "$scripts/../Cargo.toml" |
    grep -o '"manifest_path":"[^"]*/tree-sitter-language[^"]*"' | cut -d '"' -f 4)
headers=$(dirname "$language")/wasm/include
empty=$scripts/../target/empty-libc
mkdir -p "$empty"
touch -a "$empty"/{stdio,stdlib,string}.c
paths=target.$target.tree-sitter-language

export CC_SHELL_ESCAPED_FLAGS=1
export CFLAGS_wasm32_unknown_unknown="-isystem '$headers' -include stddef.h -Dstatic_assert=_Static_assert"
exec "$scripts/cross.sh" $target cargo "$1" --target $target \
    --config "$paths.wasm-headers='$headers'" --config "$paths.wasm-src='$empty'" "${@:2}"
