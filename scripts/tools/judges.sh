#!/usr/bin/env bash
# Installs the tools that check what `yut export` writes: problemtools and BAPCtools.
# Run from the repository's root, then put target/tools/bin on PATH.
set -euo pipefail

tools=$PWD/target/tools

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

packages=()
command -v gcc >/dev/null || packages+=(gcc libc6-dev)
command -v g++ >/dev/null || packages+=(g++)
python3 -c 'import ensurepip' 2>/dev/null || packages+=(python3-venv)

if ((${#packages[@]})); then
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -o DPkg::Lock::Timeout=600 install -qq --no-install-recommends "${packages[@]}"
fi

install_tool() {
    local package=$1 version=$2 program=$3
    local home=$tools/$package
    # A virtual environment breaks when it is moved, so the stamp holds its place too.
    local stamp="$version $home"
    if [[ ! -x $home/bin/python || $(cat "$home/installed" 2>/dev/null) != "$stamp" ]]; then
        python3 -m venv --clear "$home"
        "$home/bin/pip" install --quiet --disable-pip-version-check "$package==$version"
        echo "$stamp" >"$home/installed"
    fi
    mkdir -p "$tools/bin"
    ln -sf "../$package/bin/$program" "$tools/bin/$program"
}

install_tool problemtools 1.20260907 verifyproblem
install_tool bapctools 2026.10.0 bt
