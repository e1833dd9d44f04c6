name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  CARGO_INCREMENTAL: 0

jobs:
  ci:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile default --no-self-update
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cargo/registry
            target
          key: cargo-${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
          restore-keys: cargo-${{ runner.os }}-
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        name: Tests
        run: cargo test --workspace --no-fail-fast
      - if: runner.os != 'Linux' && !cancelled()
        name: Journeys
        run: cargo test --workspace --test advent -- --ignored journey
