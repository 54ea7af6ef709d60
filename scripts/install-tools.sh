#!/usr/bin/env bash
# Installs whatever the tests, the linters and the benchmark need and this Debian machine lacks.
# What is not system-wide goes under target/tools, with its commands in target/tools/bin.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=$PWD/target/tools
mkdir -p "$tools/bin"
PATH=$tools/bin:$PATH

has() { type -P "$1" >/dev/null; }

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

packages=()
has gcc || packages+=(gcc libc6-dev)
has g++ || packages+=(g++)
has javac || packages+=(default-jdk-headless)
has pypy3 || packages+=(pypy3)
has node || packages+=(nodejs)
has npm || packages+=(npm)
has go || packages+=(golang-go)
has "${CHROMIUM:-chromium}" || packages+=(chromium)
has shellcheck || packages+=(shellcheck)
has time || packages+=(time)
python3 -c 'import ensurepip' 2>/dev/null || packages+=(python3 python3-venv)
if ((${#packages[@]})); then
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -o DPkg::Lock::Timeout=600 install -qq --no-install-recommends "${packages[@]}"
fi

from_conda_forge() {
    local prefix=$1 package=$2
    if ! has micromamba; then
        echo "micromamba is missing, and is needed to install $package." >&2
        exit 1
    fi
    rm -rf "$prefix"
    micromamba create --yes --quiet --no-deps --prefix "$prefix" --channel conda-forge "$package"
}

# Debian's Kotlin is 1.3, older than any judge's.
if ! has kotlinc; then
    from_conda_forge "$tools/kotlin" kotlin
    ln -sf ../kotlin/libexec/kotlin/bin/kotlinc "$tools/bin/kotlinc"
fi

# The standard library for Windows, which must be of the compiler's own version.
rust=$(rustc --version | cut -d ' ' -f 2)
if [[ ! -d $tools/windows-$rust/lib/rustlib ]]; then
    CONDA_OVERRIDE_WIN=10 from_conda_forge "$tools/windows-$rust" "rust-std-x86_64-pc-windows-msvc=$rust"
fi
ln -sfn "windows-$rust" "$tools/windows"

from_pypi() {
    local package=$1 version=$2 program=$3
    local home=$tools/$package
    # A virtual environment breaks when it is moved, so the stamp holds its place too.
    local stamp="$version $home"
    if [[ ! -x $home/bin/python || $(cat "$home/installed" 2>/dev/null) != "$stamp" ]]; then
        python3 -m venv --clear "$home"
        "$home/bin/pip" install --quiet --disable-pip-version-check "$package==$version"
        echo "$stamp" >"$home/installed"
    fi
    ln -sf "../$package/bin/$program" "$tools/bin/$program"
}

from_pypi problemtools 1.20260907 verifyproblem
from_pypi bapctools 2026.10.0 bt

cd tests/browser
if ! cmp --silent package-lock.json node_modules/.installed-lock.json; then
    npm ci --ignore-scripts --no-audit --no-fund
    cp package-lock.json node_modules/.installed-lock.json
fi
