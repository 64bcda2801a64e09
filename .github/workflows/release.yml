# Pushing a tag such as v1.1.0 publishes a release with the server. Don't publish it by hand first:
# an immutable release takes no more files.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # Built on Debian 12, so that they need no later C library than it has.
          - { name: linux-x86_64, runner: ubuntu-24.04, container: "rust:1-bookworm" }
          - { name: linux-aarch64, runner: ubuntu-24.04-arm, container: "rust:1-bookworm" }
          - { name: macos-arm64, runner: macos-latest }
          - { name: windows-x86_64, runner: windows-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      NAME: sticks-and-beans-server-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - if: ${{ !matrix.container }}
        run: rustup update stable --no-self-update
      - run: cargo xtask install --root target/out
      - run: |
          cp LICENSE-* dist/licences.txt deploy/sticks-and-beans.service target/out/bin/
          target/out/bin/sticks-and-beans-server --version
          (cd target/out/bin && tar -czf "../$NAME.tar.gz" -- *)
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ env.NAME }}
          path: target/out/*.tar.gz
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: |
          sha256sum -- *.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ./*.tar.gz SHA256SUMS --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
