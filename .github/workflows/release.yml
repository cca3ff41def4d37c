# Builds every binary on Linux, and runs each on its own platform. A tag then publishes; a manual run stops before that.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  pack:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          generate-run-shell: false
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: .ci/need clang libclang-rt-dev llvm uthash-dev
      - run: npm ci --ignore-scripts
      - run: npm run prebuilds
      # Provenance needs the package to name the repository that publishes it.
      - run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: npm pack
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: |
            prebuilds
            *.tgz

  platforms:
    needs: pack
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2022, windows-11-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: actions/download-artifact@v4
        with:
          name: package
      - run: npm ci --ignore-scripts
      - run: node scripts/run-tests.js test/platforms/suite/*.js

  alpine:
    needs: pack
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: package
      - run: >
          docker run --rm --volume "$PWD:/package" --workdir /package node:24-alpine
          sh -c 'npm ci --ignore-scripts && node scripts/run-tests.js test/platforms/suite/*.js'

  publish:
    if: github.ref_type == 'tag'
    needs: [platforms, alpine]
    runs-on: ubuntu-24.04
    # Trusted publishing: npm exchanges this job's identity for a short-lived token. No dependency is installed here.
    permissions:
      contents: read
      id-token: write
    steps:
      # Trusted publishing needs Node 22.14 and npm 11.5.1, which the latest Node 24 has.
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          check-latest: true
      - uses: actions/download-artifact@v4
        with:
          name: package
      # The tarball has that name only if the tag is the package's version.
      - run: npm publish "./vuec-native-${GITHUB_REF_NAME#v}.tgz"
