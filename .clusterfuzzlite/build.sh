#!/usr/bin/env bash
# Builds every fuzz target into $OUT, from the project's root. CMake reads CC, CXX, CFLAGS and
# CXXFLAGS itself.
set -euo pipefail

build=$(mktemp -d)
trap 'rm -rf "$build"' EXIT
cmake -S . -B "$build" -DCMAKE_BUILD_TYPE=None -DRIFFLE_OPENMP=OFF \
    -DRIFFLE_FUZZ_ENGINE="$LIB_FUZZING_ENGINE" -DCMAKE_BUILD_RPATH="\$ORIGIN/lib"
cmake --build "$build" --target fuzzers --parallel "$(nproc)"

mkdir -p "$OUT/lib"
for source in fuzz/targets/*.c; do
    target=$(basename "$source" .c)
    cp "$build/fuzz/$target" "$OUT"
    # The image that runs the targets does not have these libraries.
    ldd "$build/fuzz/$target" | awk '/lib(jansson|csv|utf8proc)/ { print $3 }' |
        xargs -r cp -t "$OUT/lib"
    [[ ! -f fuzz/targets/$target.dict ]] || cp "fuzz/targets/$target.dict" "$OUT"
    seeds=$(realpath "$OUT")/${target}_seed_corpus.zip
    (cd "fuzz/corpus/$target" && cmake -E tar cf "$seeds" --format=zip ./*)
done
