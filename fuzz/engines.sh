# shellcheck shell=bash
# Drives libFuzzer and AFL++ in one way. Each ENGINE_fuzz takes a target, a corpus that it adds to,
# an empty folder for its log and its finds, and seconds. It stops at the first find.

source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"

# Freed memory is held back for less long than by default, which doubles the speed. A find that is run
# again by hand shows its whole stacks.
export ASAN_OPTIONS=quarantine_size_mb=4:malloc_context_size=2 UBSAN_OPTIONS=print_stacktrace=1

# Short inputs run faster, so they may grow only to 512 bytes, or a little past the longest seed.
longest_input() {
    find "$root/fuzz/corpus/$1" -type f -printf '%s\n' 2>/dev/null |
        awk '$1 > most { most = $1 } END { print (most > 512 ? most + 64 : 512) }'
}

all_targets() {
    basename -s .c "$root"/fuzz/targets/*.c
}

# What follows an engine's name in its preset's.
variant=''

# How long an input may take, given its limit in an optimised build that has a core to itself.
patience() {
    echo $((${#variant} ? 20 * $1 : $1))
}

program() {
    echo "$root/build/$1$variant/fuzz/$2"
}

need_to_fuzz() {
    need_to_build ccache clang lld libclang-rt-dev llvm "$@"
}

# With these, a scratch copy compiles only the sources that it has changed. The locale is part of
# ccache's key.
export LC_ALL=C CMAKE_C_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1 \
    CCACHE_DIR=${CCACHE_DIR:-$root/build/ccache}

source_root=$root
enter_scratch_copy() {
    root=$(mktemp -d)
    CCACHE_BASEDIR=$root
    trap 'rm -rf "$root"' EXIT
    tar -C "$source_root" --exclude=./build --exclude=./.git -c . | tar -C "$root" -x
    cd "$root" || exit
}

# The parsers, the kernels and the merger. The solvers read no input, and are held to published
# figures instead. Only tests run the generic lanes.
judged_sources() {
    find engine cli/arguments.c sim/settings/{numbers,value,vary,stored}.c sim/result/store/{read_json,merge}.c \
        sim/casino/indices/{index_columns,index_words,read_indices}.c sim/casino/bets/*ramp[s_.]* \
        sim/gongzhu/{protocol,read_records}.c sim/check/difference.c -name '*.[ch]' |
        grep -Ev 'solve|hands/(dealer|holdings|chart_costs)|efficiency|found_ramp|lanes/generic' | sort
}

# Replays each corpus, and leaves what it covers in TARGET.profraw there.
profiles=build/coverage/report
measure_coverage() {
    local target
    need_to_fuzz
    # Coverage names a source by its full path, so this build cannot be shared.
    CCACHE_DISABLE=1 build coverage
    rm -rf $profiles
    for target in $(all_targets); do
        LLVM_PROFILE_FILE=$profiles/$target.profraw \
            quietly "$(program coverage "$target")" "fuzz/corpus/$target"
    done
}

# Each takes the targets to build.
libfuzzer_build() {
    need_to_fuzz && build "libfuzzer$variant" --target "${@/#/fuzz_}"
}

afl_build() {
    need_to_fuzz afl++ && build "afl$variant" --target "${@/#/fuzz_}" || return
    ! logs_comparisons "${seconds:-}" || build cmplog --target "${@/#/fuzz_}"
}

# A run of a few seconds ends before it would gain from the build that shows AFL++ its comparisons.
logs_comparisons() {
    [[ -z $variant ]] && ((${1:-60} > 2))
}

libfuzzer_fuzz() {
    local dictionary=$root/fuzz/targets/$1.dict options=()
    [[ -f $dictionary ]] && options=(-dict="$dictionary")
    mkdir "$3/finds"
    # Its entropic schedule takes over a third of the time with targets as quick as these, and
    # naming each new function takes seconds. ASan keeps the limit on memory, because the thread
    # that libFuzzer starts for it is taken for a leak if a check comes while it starts.
    ASAN_OPTIONS=$ASAN_OPTIONS:hard_rss_limit_mb=2048 \
        "$(program libfuzzer "$1")" "${options[@]}" -entropic=0 -print_funcs=0 \
        -rss_limit_mb=0 -malloc_limit_mb=2048 \
        -max_total_time="$4" -max_len="$(longest_input "$1")" \
        -timeout="$(patience 10)" -report_slow_units=1000 \
        -print_final_stats=1 -artifact_prefix="$3/finds/" \
        "$2" &>"$3/log" || [[ -n $(ls "$3/finds") ]]
}

# Prints runs, runs a second and edges covered.
libfuzzer_figures() {
    awk '/ cov: / { for (i = 1; i < NF; i++) if ($i == "cov:") edges = $(i + 1) }
        /stat::number_of_executed_units/ { runs = $2 }
        /stat::average_exec_per_sec/ { rate = $2 }
        END { print runs + 0, rate + 0, edges + 0 }' "$1/log"
}

libfuzzer_minimise() {
    "$(program libfuzzer "$1")" -minimize_crash=1 -max_total_time=5 -exact_artifact_path="$3" "$2"
}

afl_env=(env AFL_NO_UI=1 AFL_SKIP_CPUFREQ=1 AFL_NO_AFFINITY=1 AFL_BENCH_UNTIL_CRASH=1 AFL_FAST_CAL=1
    AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1 AFL_CMPLOG_ONLY_NEW=1
    "ASAN_OPTIONS=$ASAN_OPTIONS:abort_on_error=1:symbolize=0:detect_leaks=0"
    UBSAN_OPTIONS=abort_on_error=1)

# Prints the inputs in a folder on which a target fails.
failing_inputs() {
    local input
    timeout 60 "$1" "$2"/* &>/dev/null && return
    for input in "$2"/*; do
        timeout 10 "$1" "$input" &>/dev/null || echo "$input"
    done 2>/dev/null
} 2>/dev/null

afl_fuzz() {
    local dictionary=$root/fuzz/targets/$1.dict options=() stats=$3/default/fuzzer_stats input
    [[ -f $dictionary ]] && options=(-x "$dictionary")
    ! logs_comparisons "$4" || options+=(-c "$(program cmplog "$1")")
    mkdir "$3/finds"
    # afl-fuzz would only skip a seed that fails. Replay is slow in a quick build, and the tests do it.
    [[ -n $variant ]] || failing_inputs "$(program afl "$1")" "$2" | xargs -r -d '\n' cp -t "$3/finds"
    [[ -z $(ls "$3/finds") ]] || return 0

    "${afl_env[@]}" afl-fuzz "${options[@]}" -i "$2" -o "$3" -V "$4" -G "$(longest_input "$1")" \
        -t "$(patience 2000)" -- "$(program afl "$1")" &>"$3/log" || return
    for input in "$3"/default/queue/id*; do
        [[ $input == *orig:* ]] || cp "$input" "$2/$(sha1sum <"$input" | cut -c1-40)"
    done
    # It exits with 0 after a crash too.
    if grep -Eq '^saved_(crashes|hangs) *: [1-9]' "$stats"; then
        find "$3"/default/{crashes,hangs} -name 'id*' -exec cp -t "$3/finds" {} +
    fi
}

afl_figures() {
    awk '$1 == "execs_done" { runs = $3 } $1 == "execs_per_sec" { rate = $3 }
        $1 == "edges_found" { edges = $3 }
        END { printf "%d %d %d\n", runs, rate, edges }' <(cat "$1/default/fuzzer_stats" 2>/dev/null)
}

afl_minimise() {
    "${afl_env[@]}" timeout 60 afl-tmin -i "$2" -o "$3" -- "$(program afl "$1")"
}
