name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24, 26]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: bash .ci/run

  # The README asks only for Node and npm. This image has no browser, PostgreSQL, Dovecot, age or rclone.
  without-programs:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container: node:24-bookworm
    strategy:
      fail-fast: false
      matrix:
        browser: [none, chromium]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The checkout belongs to another user than the container's, and git would refuse it.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - if: matrix.browser == 'chromium'
        run: apt-get update && apt-get install -y --no-install-recommends chromium-headless-shell
      - run: npm test
