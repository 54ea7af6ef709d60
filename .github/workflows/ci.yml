# Tests every change on three systems. A tag such as v0.2.0 also publishes the packages and the site.
# Started by hand, it publishes the site alone.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  linux:
    runs-on: ubuntu-latest
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$PWD"
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  packages:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-latest, system: linux }
          - { runner: ubuntu-latest, system: windows }
          - { runner: macos-latest, system: macos }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/build-packages.sh ${{ matrix.system }}
      - if: matrix.system != 'windows'
        run: scripts/check-package.sh dist/*.whl
      - uses: actions/upload-artifact@v6
        with:
          name: packages-${{ matrix.system }}
          path: dist/*yut-*

  windows:
    needs: packages
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: packages-windows
          path: dist
      - run: python -m pip install --no-index dist/*.whl
      - run: python -X utf8 tests/windows/test_windows.py --verbose

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --no-fail-fast

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: packages-*
          merge-multiple: true
          path: dist
      - name: Check that the tag names the packages' version
        run: test -f "dist/dice_yut-${GITHUB_REF_NAME#v}.tar.gz"
      - name: Publish on GitHub
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum -- *yut-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
      - run: mkdir pypi && cp dist/dice_yut-* pypi
      - uses: pypa/gh-action-pypi-publish@release/v1
        with:
          packages-dir: pypi

  site:
    if: github.event_name == 'workflow_dispatch' || github.ref_type == 'tag'
    needs: linux
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    permissions:
      contents: read
      pages: write
      id-token: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/build-site.sh site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
