#!/usr/bin/env bash
# Usage: test-site.sh [--bench]
# Builds the site, lints it, and tests it in Chromium against the command.
# With --bench, it only times the page.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH=$PWD/web/node_modules/.bin:$PWD/target/tools/bin:$PATH

scripts/install-tools.sh site_tests
rm -rf web/target/site
scripts/build-site.sh web/target/site

if [[ ${1-} == --bench ]]; then exec tsx web/tests/bench.ts; fi

# This makes target/debug/yut from what the other tests have already compiled.
cargo test --locked --test toolchains --no-run
cd web
cargo clippy --locked --package bind -- -D warnings
../scripts/cargo-wasm.sh clippy --locked --package judge -- -D warnings
prettier --log-level warn --check '**/*.ts' ./*.js
tsc
(cd .. && eslint --config web/eslint.config.js --max-warnings 0 web/{src,build,tests} web/*.ts)
ruff check --no-cache --quiet src
ruff format --no-cache --quiet --check src
mypy --strict --cache-dir target/mypy src/workers/harness.py
# One browser at a time, since a program's time is read off the clock.
tsx --test --test-concurrency 1 --test-reporter spec tests/*.test.ts
