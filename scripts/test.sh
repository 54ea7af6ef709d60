#!/usr/bin/env bash
# Usage: test.sh [STAGE...]
# Runs what plain `cargo test` does not: all the stages below, unless some are named.
# It first says what it will install for them, and installs that.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PWD/target/tools/bin:$PATH"

packages=target/quick-packages

run_stage() {
    case $1 in
    install) scripts/install-tools.sh "${stages[@]/%site/site_tests}" ;;
    lint) scripts/lint.sh ;;
    toolchains) cargo test --locked --test toolchains ;;
    site) scripts/test-site.sh ;;
    wheel) build_quickly linux && scripts/check-package.sh "$packages"/*linux*.whl ;;
    workflow) actionlint .github/workflows/*.yml ;;
    wine) build_quickly windows && scripts/test-wine.sh "$packages"/*win*.whl ;;
    *) echo "There is no stage named $1." >&2 && false ;;
    esac
}

# Full optimisation would take minutes more. The workflow runs the same checks on the real packages.
build_quickly() {
    rm -rf "$packages"
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
        DIST=$packages scripts/build-packages.sh "$1"
}

stages=("$@")
left_out=""
if (($# == 0)); then
    stages=(lint toolchains site wheel)
    # Their tools come only from conda-forge. CI must have them; elsewhere the rest is worth running.
    for stage in workflow wine; do
        if type -P micromamba >/dev/null || [[ ${CI-} || -z $(scripts/install-tools.sh --list $stage 2>&1) ]]; then
            stages+=("$stage")
        else
            left_out+="NOT RUN: $stage, whose tools need micromamba"$'\n'
        fi
    done
fi
printf 'Stages: %s\n%s' "${stages[*]}" "$left_out"

summary=""
status=0
for stage in install "${stages[@]}"; do
    echo "==== $stage"
    start=$SECONDS result=ok
    run_stage "$stage" || result=FAILED status=1
    summary+=$(printf '%-12s %-7s %5d s' "$stage" $result $((SECONDS - start)))$'\n'
    [[ $stage/$result != install/FAILED ]] || break
done
printf '\n%s%-20s %5d s\n%s' "$summary" total $SECONDS "$left_out"
((status == 0))
