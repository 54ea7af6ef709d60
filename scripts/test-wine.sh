#!/usr/bin/env bash
# Usage: test-wine.sh WHEEL [-k PATTERN]...
# Installs the Windows wheel in a new wine prefix, beside Python and GCC for Windows, and runs tests/windows.
set -euo pipefail
wheel=$(realpath "$1")
cd "$(dirname "$0")/.."
scripts/install-tools.sh wine
tools=$(realpath target/tools/win-64)

WINEPREFIX=$(mktemp -d)
trap 'wineserver --kill; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
export WINEPATH="Z:$tools;Z:$tools/Library/bin;Z:$tools/Library/mingw-w64/bin"
wineserver --persistent
wine wineboot --init 2>/dev/null
x86_64-w64-mingw32-gcc -shared tests/windows/bcryptprimitives.c \
    -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"

# Under wine, Python starts only if its standard streams are pipes.
python() { : | wine python -X utf8 "$@" 2>&1 | cat; }

# With --user the scripts folder is not on the PATH, as for many who install Python on Windows.
PYTHONPATH=Z:$tools/lib/python3.11/site-packages \
    python -m pip install --quiet --user --no-index --no-warn-script-location "Z:$wheel"
python -B tests/windows/test_windows.py --verbose Windows "${@:2}"
