/* All that differs between libFuzzer and AFL++. */
#pragma once

#include "check/fuzz/tools.h"

/* An engine runs in the scratch folder, and these are its names there. */
#define FUZZ_TARGET "./target"
#define MUTATOR "./mutator.so"
#define SEEDS_FOLDER "seeds"
#define DICTIONARY "words"

/* Room for a table of five of the longest names, or for a dozen usual cases. */
enum { LONGEST_ENGINE_INPUT = 1024 };

/* The lists end with NULL. */
struct engine {
    const char *name;
    struct tool compiler, fuzzer;
    const char *const *compile, *const *link; /* commands that add its instrumentation */
    const char *driver_flag;
    const char *finds; /* the folder in which it keeps the inputs that reach something new */
    void (*add_command)(struct words *words, uint32_t seed);
};

/* In the order of the choices of --engine. */
extern const struct engine RF_ENGINES[];

/* ASan's and UBSan's, as VARIABLE=VALUE, for a run by itself. Contest programs do not free. */
#define PLAIN_SANITIZER_OPTIONS                                                                    \
    "ASAN_OPTIONS=detect_leaks=0", "UBSAN_OPTIONS=print_stacktrace=0", "LSAN_OPTIONS="
