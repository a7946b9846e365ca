# shellcheck shell=bash
# What the two lists of checks share.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

step() {
    printf '\n== %s (at %d s)\n' "$*" "$SECONDS"
    "$@"
}

# Runs in the time that the steps leave idle, and keeps its output for the end.
beside() {
    mkdir -p build
    nice "$@" &>"build/beside-${#others[@]}.log" &
    others+=($!)
}

wait_for_others() {
    local i status=0
    for i in "${!others[@]}"; do
        wait "${others[i]}" || status=1
        cat "build/beside-$i.log"
    done
    others=()
    return $status
}

# Each starts from the committed corpus: AFL++ would take minutes to calibrate a grown one.
fuzz_every_target() {
    local engine
    for engine in libfuzzer afl; do
        rm -rf "build/fuzz-$engine/corpus"
        RIFFLE_FUZZ_DIR=build/fuzz-$engine step ./dev fuzz --engine "$engine" "$@"
    done
}

finish() {
    step wait_for_others
    printf '\nAll passed in %d s.\n' "$SECONDS"
}

others=()
trap wait_for_others EXIT
