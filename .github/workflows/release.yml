# Builds every binary and runs it on its own platform. A tag then publishes; a manual run stops at the tarball.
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
  linux:
    runs-on: ubuntu-24.04
    # The arm64 load test takes Node from Debian's archive.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          generate-run-shell: false
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: apt-get update && apt-get install --yes --no-install-recommends qemu-user uthash-dev
      - run: npm ci --ignore-scripts
      - run: npm run prebuilds
      - uses: actions/upload-artifact@v4
        with:
          name: prebuilds-linux
          path: prebuilds

  alpine:
    needs: linux
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: prebuilds-linux
          path: prebuilds
      - run: docker run --rm --volume "$PWD:/package" --workdir /package node:20-alpine sh -c 'npm ci --omit=dev --ignore-scripts && node test/install/main-job.js'

  desktop:
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel, windows-2022]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - if: runner.os == 'macOS'
        run: brew install uthash
      - if: runner.os == 'Windows'
        run: |
          vcpkg install uthash:x64-windows
          echo "UTHASH_INCLUDE=$VCPKG_INSTALLATION_ROOT/installed/x64-windows/include" >> "$GITHUB_ENV"
      # Its prepare script builds the binary and copies it to prebuilds.
      - run: npm ci
      - run: rm -r build && node test/install/main-job.js
      - uses: actions/upload-artifact@v4
        with:
          name: prebuilds-${{ matrix.runner }}
          path: prebuilds

  publish:
    needs: [alpine, desktop]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/download-artifact@v4
        with:
          pattern: prebuilds-*
          merge-multiple: true
          path: prebuilds
      - run: npm pack
      - uses: actions/upload-artifact@v4
        with:
          name: tarball
          path: '*.tgz'
      - if: github.ref_type == 'tag'
        run: |
          test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
          npm config set "$(npm config get registry | sed 's/^https://'):_authToken" "$NPM_TOKEN"
          npm publish ./*.tgz
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
