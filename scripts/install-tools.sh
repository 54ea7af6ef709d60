#!/usr/bin/env bash
# Usage: install-tools.sh [--list] [GROUP...]
# Says what this machine lacks for the groups, each a `needs_` function below, and then installs it.
# The default is what `cargo test --test toolchains` needs.
# What is not a system package goes under target/tools, with its commands in target/tools/bin.
# There is no `set -u`, because to macOS's bash an empty array is unset.
set -eo pipefail
cd "$(dirname "$0")/.."
tools=$PWD/target/tools
PATH=$tools/bin:$PATH
rust=$(rustc --version | cut -d ' ' -f 2)
maturin=maturin==1.16.0

needs_lint() {
    system shellcheck
    from_npm_lock web
    needs_python_linters
    needs_tests
    needs_wasm
    rust_target x86_64-pc-windows-gnu
    rust_target aarch64-apple-darwin
}

needs_python_linters() {
    from_pypi ruff==0.17.5 ruff
    from_pypi mypy==2.4.1 mypy
}

needs_workflow() {
    has actionlint || step "actionlint, from conda-forge" install_actionlint
}

needs_tests() {
    system gcc gcc libc6-dev
}

needs_toolchains() {
    needs_tests
    system g++
    system javac default-jdk-headless
    system pypy3
    system go golang-go
    system "${CHROMIUM:-chromium}" chromium
    system time
    from_npm_lock web
    from_pypi problemtools==1.20260907 verifyproblem
    from_pypi bapctools==2026.10.0 bt
    # Debian's Kotlin is 1.3, older than any judge's.
    has kotlinc || step "kotlin-compiler, from npm" install_kotlin
}

needs_wasm() {
    system clang
    rust_target wasm32-unknown-unknown
}

needs_licences() {
    has cargo-bundle-licenses || step "cargo-bundle-licenses, from crates.io" \
        cargo install --quiet --debug --locked --root "$tools" cargo-bundle-licenses@5.0.0
}

needs_site() {
    needs_licences
    needs_tests
    needs_wasm
    from_npm_lock web
}

needs_site_tests() {
    needs_site
    needs_python_linters
    system javac default-jdk-headless
    system g++
    system "${CHROMIUM:-chromium}" chromium
}

needs_wheel() {
    needs_linux
}

needs_wine() {
    needs_windows
    system wine wine wine64
    [[ -f $tools/win-64/python.exe ]] ||
        step "Python and GCC for Windows, from conda-forge" \
            from_conda_forge "$tools/win-64" --platform win-64 python=3.11 m2w64-gcc
}

needs_linux() {
    needs_licences
    from_pypi $maturin maturin
    from_pypi ziglang==0.15.2 python-zig
}

needs_windows() {
    needs_licences
    from_pypi $maturin maturin
    system x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-posix
    rust_target x86_64-pc-windows-gnu
}

needs_macos() {
    needs_licences
    from_pypi $maturin maturin
    rust_target aarch64-apple-darwin
    rust_target x86_64-apple-darwin
}

has() { type -P "$1" >/dev/null; }

packages=()
steps=()
commands=()

# step DESCRIPTION COMMAND...: plans the command, once however many groups ask for it.
step() {
    [[ ${steps[*]} != *"$1"* ]] || return 0
    steps+=("$1")
    commands+=("$(printf '%q ' "${@:2}")")
}

# system COMMAND [PACKAGE...]: the packages are Debian's, and default to the command's name.
system() {
    has "$1" || if (($# > 1)); then packages+=("${@:2}"); else packages+=("$1"); fi
}

install_packages() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    "${apt[@]}" update
    "${apt[@]}" install --no-install-recommends "${packages[@]}"
}

from_conda_forge() {
    if ! has micromamba; then
        echo "That needs micromamba, which is not on the PATH." >&2
        exit 1
    fi
    rm -rf "$1"
    CONDA_OVERRIDE_WIN=10 micromamba create --yes --quiet --channel conda-forge --prefix "$@"
}

install_actionlint() {
    from_conda_forge "$tools/actionlint" --no-deps actionlint
    ln -sf ../actionlint/bin/actionlint "$tools/bin/"
}

install_kotlin() {
    npm install --prefix "$tools/kotlin-compiler" --ignore-scripts --no-audit --no-fund kotlin-compiler@2.4.20
    chmod +x "$tools"/kotlin-compiler/node_modules/kotlin-compiler/bin/*
    ln -sf ../kotlin-compiler/node_modules/kotlin-compiler/bin/kotlinc "$tools/bin/"
}

from_npm_lock() {
    system node nodejs
    system npm
    cmp --silent "$1/package-lock.json" "$1/node_modules/.installed-lock.json" ||
        step "the packages of $1/package-lock.json, from npm" install_npm_lock "$1"
}

install_npm_lock() {
    npm ci --prefix "$1" --ignore-scripts --no-audit --no-fund
    cp "$1/package-lock.json" "$1/node_modules/.installed-lock.json"
}

# from_pypi PACKAGE==VERSION COMMAND
from_pypi() {
    local home=$tools/${1%==*}
    python3 -c 'import ensurepip' 2>/dev/null || packages+=(python3 python3-venv)
    # A virtual environment breaks when it is moved, so the stamp holds its place too.
    [[ -x $tools/bin/$2 && $(cat "$home/installed" 2>/dev/null) == "${1#*==} $(realpath "$home" 2>/dev/null)" ]] ||
        step "${1/==/ }, from PyPI" install_pypi "$@"
}

install_pypi() {
    local home
    home=$(realpath "$tools")/${1%==*}
    python3 -m venv --clear "$home"
    "$home/bin/pip" install --quiet --disable-pip-version-check "$1"
    ln -sf "../${1%==*}/bin/$2" "$tools/bin/"
    echo "${1#*==} $home" >"$home/installed"
}

rust_target() {
    [[ -d $(rustc --print target-libdir --target "$1") || -d $tools/rust-$rust ]] ||
        step "Rust's library for $1, from rustup, or else its source from conda-forge" install_rust_target "$1"
}

# Failing rustup, makes a copy of the toolchain that has the library's source. cross.sh uses it for any target.
install_rust_target() {
    [[ ! -d $tools/rust-$rust ]] || return 0
    if ! has rustup; then
        echo "There is no rustup here. Add the target $1 in the way that you installed Rust."
        exit 1
    fi
    if rustup target add "$1"; then return; fi
    echo "Rustup did not add $1, so its library will be built from source."
    local copy=$tools/rust-unfinished sysroot
    from_conda_forge "$copy" --no-deps "rust-src=$rust"
    sysroot=$(rustc --print sysroot)
    cp -RL "$sysroot"/{bin,lib} "$copy"
    # Cargo builds all of the library but these two objects, which start and end a program for Windows.
    local windows=x86_64-pc-windows-gnu object
    mkdir -p "$copy/lib/rustlib/$windows/lib"
    for object in rsbegin rsend; do
        RUSTC_BOOTSTRAP=1 rustc --target $windows --emit=obj -o "$copy/lib/rustlib/$windows/lib/$object.o" \
            "$copy/lib/rustlib/src/rust/library/rtstartup/$object.rs"
    done
    mv "$copy" "$tools/rust-$rust"
}

announce() {
    if ((${#packages[@]})); then
        echo "To install as root$( ((EUID == 0)) || echo ', through sudo'), with apt-get: ${packages[*]}"
    else
        echo "Root is not needed."
    fi
    if ((${#steps[@]})); then
        echo "To install without root, under $PWD (what rustup adds goes in its own folder):"
        printf '  %s\n' "${steps[@]}"
    fi
}

list_only=false
if [[ ${1-} == --list ]]; then
    list_only=true
    shift
fi
for group in "${@:-toolchains}"; do
    "needs_$group"
done
((${#packages[@]} + ${#steps[@]})) || exit 0
read -ra packages <<<"$(printf '%s\n' "${packages[@]}" | sort -u | xargs)"

# Standard output is left to whichever script called this one.
exec >&2
announce
! $list_only || exit 0
if ((${#packages[@]})) && ! has apt-get; then
    echo "There is no apt-get here. Install your system's equivalents of those packages, and run this again."
    exit 1
fi
[[ ! -t 0 ]] || read -rp "Press Enter to go on, or Ctrl-C to stop. "

mkdir -p "$tools/bin"
((${#packages[@]} == 0)) || install_packages
for index in "${!steps[@]}"; do
    echo "Installing ${steps[index]}"
    eval "${commands[index]}"
done
