/* All that differs between libFuzzer and AFL++. Neither judges a run or times one: riffle does. */
#include "check/fuzz/engines.h"

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* No report is read, so none needs its stacks. */
static const char ASAN[] = "ASAN_OPTIONS=detect_leaks=0:abort_on_error=1:symbolize=0:"
                           "malloc_context_size=0:quarantine_size_mb=8",
                  UBSAN[] = "UBSAN_OPTIONS=abort_on_error=1:symbolize=0",
                  DICTIONARY_FLAG[] = "-dict=" DICTIONARY,
                  MUTATOR_VARIABLE[] = "AFL_CUSTOM_MUTATOR_LIBRARY=" MUTATOR;

/* The user's own would override ASan's, or make afl-fuzz refuse to start. */
#define SANITIZER_OPTIONS                                                                          \
    ASAN, UBSAN, "LSAN_OPTIONS=symbolize=0", "MSAN_OPTIONS=exit_code=86:symbolize=0"

static void add_libfuzzer(struct words *words, uint32_t seed)
{
    /* A shorter input that reaches nothing new would only swell the corpus. */
    ADD_WORDS(words, SANITIZER_OPTIONS, FUZZ_TARGET, "-use_value_profile=1", "-len_control=0",
              "-reduce_inputs=0", "-reload=0", "-timeout=0", "-close_fd_mask=2", "-verbosity=0",
              "-print_funcs=0", "-detect_leaks=0", DICTIONARY_FLAG, SEEDS_FOLDER);
    rf_add_word(words, "-max_len=%d", LONGEST_ENGINE_INPUT);
    rf_add_word(words, "-seed=%u", seed ? seed : 1); /* 0 would ask for a random one */
}

static void add_afl(struct words *words, uint32_t seed)
{
    ADD_WORDS(words, SANITIZER_OPTIONS, "AFL_NO_UI=1", "AFL_SKIP_CPUFREQ=1", "AFL_NO_AFFINITY=1",
              "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1", "AFL_FAST_CAL=1", "AFL_DISABLE_TRIM=1",
              "AFL_AUTORESUME=1", MUTATOR_VARIABLE, "AFL_QUIET=1", "afl-fuzz", "-i", SEEDS_FOLDER,
              "-o", "afl", "-x", DICTIONARY, "-p", "explore", "-c", "0", "-t", "1000000", "-G");
    rf_add_word(words, "%d", LONGEST_ENGINE_INPUT);
    rf_add_word(words, "-s%u", seed);
    ADD_WORDS(words, "--", FUZZ_TARGET);
}

/* One build both counts edges and logs comparisons. */
#define AFL_BUILD "AFL_QUIET=1", "AFL_DONT_OPTIMIZE=1", "AFL_LLVM_CMPLOG=1"

const struct engine RF_ENGINES[] = {
    {
        .name = "libfuzzer",
        .compiler = {"clang", "clang"},
        .fuzzer = {"libFuzzer", "libclang-rt-dev"},
        .compile = LIST("clang", "-fsanitize=fuzzer-no-link"),
        .link = LIST("clang++"),
        .driver_flag = "-DFOR_LIBFUZZER",
        .finds = SEEDS_FOLDER,
        .add_command = add_libfuzzer,
    },
    {
        .name = "afl",
        .compiler = {"afl-clang-fast", "afl++"},
        .fuzzer = {"afl-fuzz", "afl++"},
        .compile = LIST(AFL_BUILD, "afl-clang-fast"),
        .link = LIST(AFL_BUILD, "afl-clang-fast++"),
        .driver_flag = "-DFOR_AFL",
        .finds = "afl/default/queue",
        .add_command = add_afl,
    },
};
