#!/usr/bin/env bash
# Usage: licences.sh FILE
# Writes the licence texts of all the crates that the command or the site is built from.
set -euo pipefail
file=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
cd "$(dirname "$0")/.."
PATH=$PWD/target/tools/bin:$PATH RUST_LOG=error cargo bundle-licenses --format yaml --prefer MIT --output "$file"
