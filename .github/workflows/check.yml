name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # .ci/run installs the system packages that the tests need, and so wants Debian and root.
    container: node:${{ matrix.node }}-bookworm
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v4
      # The install test clones the checkout, which belongs to another user than the container's.
      - run: git config --global --add safe.directory "*"
      - run: .ci/run
