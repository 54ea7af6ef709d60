#!/usr/bin/env bash
# Usage: build-packages.sh [linux] [windows] [macos]
# Writes to dist/, or to $DIST, a wheel and an archive for each system, and their checksums.
# With no argument, it builds all that this machine can: Linux and Windows on Linux, macOS on macOS.
set -euo pipefail
cd "$(dirname "$0")/.."
PATH=$PWD/target/tools/bin:$PATH
dist=${DIST:-dist}

if (($# == 0)); then
    if [[ $(uname) == Darwin ]]; then set -- macos; else set -- linux windows; fi
fi
scripts/install-tools.sh "$@"
version=$(cargo pkgid | sed 's/.*[#@]//')
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$dist"
scripts/licences.sh LICENSE-THIRD-PARTY

for system in "$@"; do
    work=$scratch/$system
    build=(maturin build --release --out "$work")
    case $system in
    linux)
        # Zig links against glibc 2.17. The wheel is built from the source package, which proves that whole.
        platform=linux-$(uname -m)
        PATH=$PWD/target/tools/ziglang/bin:$PATH CARGO_TARGET_DIR=$PWD/target \
            "${build[@]}" --sdist --zig --compatibility manylinux2014
        ;;
    windows)
        platform=windows-x86_64
        scripts/cross.sh x86_64-pc-windows-gnu "${build[@]}" --target x86_64-pc-windows-gnu
        ;;
    macos)
        platform=macos-universal
        "${build[@]}" --target universal2-apple-darwin
        ;;
    esac
    cp "$work"/dice_yut-* "$dist"

    # The archive holds the wheel's own program, so that testing one tests both.
    name=yut-$version-$platform
    python3 -m zipfile --extract "$work"/*.whl "$work/wheel"
    mkdir "$work/$name"
    install -m 755 "$work"/wheel/*.data/scripts/yut* "$work/$name"
    cp -R README*.md CHANGELOG.md LICENSE-* docs "$work/$name"
    if [[ $system == windows ]]; then
        python3 -m zipfile --create "$dist/$name.zip" "$work/$name"
    else
        tar -czf "$dist/$name.tar.gz" -C "$work" "$name"
    fi
done

cd "$dist"
shasum -a 256 -- *yut-* | tee SHA256SUMS
