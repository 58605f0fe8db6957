# Runs the tests on each system. On a tag such as v2.0.0, it then makes a release with the wheel and the Windows program.
name: Test and release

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

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      image: debian:12 # .ci/run installs Debian's packages; Ubuntu's browsers are snaps
      options: --init --shm-size 1g
    env:
      LANG: C.UTF-8
    steps:
      - name: Install Python and git
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ca-certificates git python3 python3-venv
          git config --system --add safe.directory '*'
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # .ci/try-install clones this checkout
          persist-credentials: false
      - run: bash .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - run: python -m pip install -q -e '.[test]'
      - name: Run the tests
        # With CI set, a test that lacks its browser fails. Here it is to be skipped, and listed as such.
        run: CI=false python -m pytest -q -n auto

  program:
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python .ci/build_exe.py --test
      - uses: actions/upload-artifact@v4
        with:
          name: program
          path: dist/pog-referee.exe
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, other-systems, program]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build the wheel, whose version must be the tag's
        run: |
          python -m pip wheel -q --no-deps -w dist .
          ls "dist/pog_referee-${GITHUB_REF_NAME#v}-py3-none-any.whl"
      - uses: actions/download-artifact@v4
        with:
          name: program
          path: dist
      - name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes "CHANGELOG.md says what is new."
