#!/usr/bin/env bash
# Installs whichever toolchains the tests of `yut check` need and this machine lacks.
# Run from the repository's root, then put target/tools/bin on PATH.
set -euo pipefail

tools=$PWD/target/tools
PATH=$tools/bin:$PATH

has() { command -v "$1" >/dev/null; }

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

packages=()
has gcc || packages+=(gcc libc6-dev)
has g++ || packages+=(g++)
has javac || packages+=(default-jdk-headless)
has python3 || packages+=(python3)
has pypy3 || packages+=(pypy3)
has node || packages+=(nodejs)
has go || packages+=(golang-go)

if ((${#packages[@]})); then
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -o DPkg::Lock::Timeout=600 install -qq --no-install-recommends "${packages[@]}"
fi

# Debian's Kotlin is 1.3, older than any judge's. --no-deps keeps to the JDK above.
if ! has kotlinc; then
    if ! has micromamba; then
        echo "kotlinc is missing: install it, or micromamba so that this script can." >&2
        exit 1
    fi
    rm -rf "$tools/kotlin"
    micromamba create --yes --quiet --no-deps --prefix "$tools/kotlin" --channel conda-forge kotlin
    mkdir -p "$tools/bin"
    ln -sf ../kotlin/libexec/kotlin/bin/kotlinc "$tools/bin/kotlinc"
fi
