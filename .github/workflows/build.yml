name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.11"
      # This system is too new to build the archive that is handed out.
      - run: sudo env "PATH=$PATH" CI=true NOT_FOR_RELEASE=1 bash .ci/run

  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build bundles its builder's Python, which starts on no older system. A container
          # stays available after GitHub retires the runner of the same version.
          - runner: ubuntu-24.04
            container: ubuntu:22.04
          - runner: windows-2025
          - runner: macos-15
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 25
    steps:
      - if: matrix.container
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends binutils ca-certificates libexpat1 libsqlite3-0
        env:
          DEBIAN_FRONTEND: noninteractive
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.11.9" # the last 3.11 with installers for Windows and macOS
      - run: python -m pip install --constraint packaging/constraints.txt -e ".[build]"
      - run: python -m PyInstaller --noconfirm build.spec
      - run: python packaging/archive.py
      - run: python packaging/check.py
      - uses: actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0
        with:
          name: BlackjackTrainer-${{ runner.os }}
          path: dist/BlackjackTrainer-*
          if-no-files-found: error
          compression-level: 0

  # Compiles the kernels for a graphics card, which the runner does not have.
  cuda:
    runs-on: ubuntu-24.04
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.14" # the newest that numba-cuda has wheels for
      - run: python -m pip install -e ".[cuda]"
      - run: python benchmarks/cuda_compile.py
