# On a tag such as v1.2.3, builds an archive and a wheel for each system and drafts a release of them.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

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
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: target/${{ matrix.target }}/release/advent${{ matrix.suffix }}
      # Then the program runs on a Windows that lacks Visual C++'s runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --no-self-update
      # On Linux this builds in a container with glibc 2.17, so old distributions can run the program.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: 2014
          args: --release --out target/archives
      - name: The program answers, and has the tag's version
        run: |
          "$PROGRAM" -y 2016 -d 19 -i inputs/samples/2016/day19.txt | grep 1834903
          "$PROGRAM" --version | grep --line-regexp --fixed-strings "advent ${GITHUB_REF_NAME#v}"
      - run: bash .ci/archive "$TARGET" "$PROGRAM"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: target/archives
          if-no-files-found: error

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          sha256sum advent* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "$GITHUB_REF_NAME" advent* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
