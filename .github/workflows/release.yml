# A tag such as v0.2.0 builds everything that a user downloads, and drafts a release of it.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  programs:
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: cargo xtask dist
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --manifest-path python/Cargo.toml --out dist
          manylinux: auto
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/

  studio:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: .ci/with-target wasm32-unknown-unknown cargo xtask page
      - run: pipx run maturin sdist --manifest-path python/Cargo.toml --out dist
      - uses: actions/upload-artifact@v6
        with:
          name: studio
          path: dist/

  draft:
    if: github.ref_type == 'tag'
    needs: [programs, studio]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
