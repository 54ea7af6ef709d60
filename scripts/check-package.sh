#!/usr/bin/env bash
# Usage: check-package.sh WHEEL
# Installs a wheel for this system where there is no Rust, and runs every command outside the checkout.
set -euo pipefail
wheel=$(realpath "$1")
programs=$(cd "$(dirname "$0")/../tests/programs" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

python3 -m venv venv
clean() { env -i PATH="$scratch/venv/bin" HOME="$scratch" "$@"; }
clean pip install --quiet --no-index --disable-pip-version-check "$wheel"

# expect STATUS TEXT COMMAND...: the command ends with that status, and has printed that text.
expect() {
    local status=0 output
    output=$(clean "${@:3}" 2>&1) || status=$?
    if [[ $status != "$1" || $output != *"$2"* ]]; then
        printf '%s\nWanted status %s and "%s", but got %s and:\n%s\n' "${*:3}" "$1" "$2" $status "$output" >&2
        exit 1
    fi
}

expect 0 190 yut <<<"1 2 3 4 1 2 3 4 1 2"
expect 0 190 python -m dice_yut solve 1234123412
expect 2 error python -m dice_yut solve 6
cp "$programs/wrong/lost-turn.py" "내 코드.py"
expect 1 lost-turn yut check --quick "내 코드.py"

clean yut game >game.toml
for lang in en ko; do
    yut=(yut --lang "$lang" --game game.toml)
    expect 0 9,765,625 "${yut[@]}" sweep
    expect 0 190 "${yut[@]}" explain 1234123412 --svg "$lang.svg" --html "$lang.html"
    expect 0 lost-turn "${yut[@]}" mistakes
    expect 0 "1 2 3 4 1 2 3 4 1 2" "${yut[@]}" suite
    expect 0 "" "${yut[@]}" diagnose - <<<"1234123412 190"
    expect 0 "" "${yut[@]}" check --quick --html "$lang-report.html" -- yut
    expect 0 "" "${yut[@]}" export --format kattis "$lang.zip"
    expect 0 --lang "${yut[@]}" completions bash
done
echo "Every command works when installed from ${wheel##*/}"
