name: Fuzzing campaign
on:
  schedule:
    - cron: "17 2 * * 0"
  workflow_dispatch:
permissions:
  contents: read
jobs:
  campaign:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 300
    strategy:
      fail-fast: false
      matrix:
        # The targets share the minutes, and the rest of the limit is for cutting finds down.
        job:
          - --engine libfuzzer --minutes 270
          - --engine afl --minutes 270
          - --faults
          - --mutants 200
    env:
      RIFFLE_FUZZ_DIR: build/campaign
    steps:
      - run: apt-get update && apt-get install --yes ca-certificates git
      - uses: actions/checkout@v4
      - run: ./dev fuzz ${{ matrix.job }}
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: finds-${{ strategy.job-index }}
          path: build/campaign/finds
