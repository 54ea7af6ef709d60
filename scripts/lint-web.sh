#!/usr/bin/env bash
# Lints all JavaScript and checks the page's types, with what scripts/tools/browser.sh installs.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PWD/tests/browser/node_modules/.bin:$PATH"

eslint --config tests/browser/eslint.config.js --max-warnings 0 src tests
tsc --allowJs --checkJs --strict --noEmit --target es2022 src/render/web/*.js
