#!/usr/bin/env bash
# Usage: build-site.sh DIR [--game FILE] [--serve]
# Writes the whole site to DIR, after installing what that needs. With --game, that game is the site's own.
# With --serve, it then serves DIR to this machine alone.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

usage() {
    sed -n '2s/^# //p' "$0" >&2
    exit 2
}

absolute() { if [[ $1 == /* ]]; then echo "$1"; else echo "$PWD/$1"; fi; }

site='' game='' serve=false
while (($#)); do
    case $1 in
    --game) (($# > 1)) || usage && game=$(absolute "$2") && shift ;;
    --serve) serve=true ;;
    -*) usage ;;
    *) [[ -z $site ]] || usage && site=$(absolute "$1") ;;
    esac
    shift
done
[[ -n $site ]] || usage
if [[ -n $game && ! -f $game ]]; then
    echo "$game: no such file" >&2
    exit 2
fi
if [[ -e $site/index.html && ! -d $site/packs ]]; then
    echo "$site holds another site. Name a new folder." >&2
    exit 2
fi

"$root/scripts/install-tools.sh" site
cd "$root/web"
export PATH=$PWD/node_modules/.bin:$root/target/tools/bin:$PATH
"$root/scripts/cargo-wasm.sh" build --locked --profile site --package judge
cargo run --locked --quiet --package bind -- ../target/wasm32-unknown-unknown/site/judge.wasm generated
tsx build/generate.ts "$game"
"$root/scripts/licences.sh" generated/crates.yaml
# Files of an earlier build stay, for the visitors who still have its page open.
vite build --logLevel warn --no-emptyOutDir --outDir "$site"
echo "The site is in $site"
if $serve; then exec vite preview --outDir "$site"; fi
