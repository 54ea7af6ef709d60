#!/usr/bin/env bash
# Installs yut from `cargo package`'s output and from git, and runs every command outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A debug build has the same files embedded, and shares its dependencies with the tests.
install=(cargo install --quiet --locked --debug --target-dir "$root/target")

cargo package --quiet --locked --no-verify --allow-dirty --target-dir "$scratch"
tar -xzf "$scratch"/package/*.crate -C "$scratch"
"${install[@]}" --root "$scratch/from-package" --path "$scratch"/dice-yut-*
rm -r "$scratch"/dice-yut-*
git clone --quiet "$root" "$scratch/clone"
"${install[@]}" --root "$scratch/from-git" --git "file://$scratch/clone"

for installed in "$scratch"/from-*; do
    cd "$installed"
    yut=$installed/bin/yut
    [[ $(echo 1 2 3 4 1 2 3 4 1 2 | "$yut") == 190 ]]
    "$yut" game >game.toml
    for lang in en ko; do
        run() { "$yut" --lang "$lang" --game game.toml "$@" >>output.txt; }
        run solve 1234123412
        run sweep
        run explain 1234123412 --svg "$lang.svg" --html "$lang.html"
        run mistakes
        run suite
        run diagnose - <<<"1234123412 190"
        run check --quick --html "$lang-report.html" -- "$yut"
        run export --format kattis "$lang.zip"
        run completions bash
    done
    echo "every command works when installed ${installed##*/}"
done
