/* Checking and fuzzing someone's solution of either contest problem against the engine. */
#ifndef RIFFLE_CHECK_H
#define RIFFLE_CHECK_H

#include <riffle/settings.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum riffle_failure {
    RIFFLE_PASSED,
    RIFFLE_WRONG_ANSWER,
    RIFFLE_CRASH, /* a signal, or an exit status other than 0 */
    RIFFLE_TIMEOUT,
    RIFFLE_ENDLESS_OUTPUT,
    RIFFLE_SANITIZER /* a sanitizer's report on standard error, whatever the exit status */
} riffle_failure;

/* A NUL follows the bytes, which may hold others. */
typedef struct riffle_bytes {
    char *bytes;
    size_t size;
} riffle_bytes;

/* The library owns it. Later versions add fields at the end. */
typedef struct riffle_verdict {
    riffle_failure failure;
    const char *game;
    uint64_t seed;
    uint64_t cases, shuffled_cases; /* all that were tried, and those of them that were shuffled */
    double seconds;
    char summary[256]; /* one line */

    /* These are set only after a failure. */
    const char *found_in;                  /* the kind of case, such as "soft 17" */
    riffle_bytes input, expected, working; /* the input is shrunk */
    riffle_bytes got, errors;              /* the start of its output, and the end of its errors */

    double cases_per_second; /* of the program's own time, its starts included */
    uint64_t peak_memory;    /* resident, in bytes */

    /* These are set only by riffle_fuzz. */
    const char *engine; /* "libfuzzer" or "afl" */
    uint64_t runs;      /* of the program, on inputs that the engine made */
    double runs_per_second;
    uint64_t corpus_files; /* that are now kept */
    uint64_t unconfirmed;  /* failures that did not recur when the program was run by itself */
} riffle_verdict;

/* The settings are those of "blackjack check" or "gongzhu check". The command ends with NULL, and
 * is run many times, without a shell, in a process group that is killed after each run. The caller
 * must not ignore SIGCHLD.
 *
 * A command that cannot start is a RIFFLE_BAD_SETTING. A stop is RIFFLE_STOPPED, unless a failure
 * has been found: that is returned as far as it was shrunk. */
riffle_verdict *riffle_check(const riffle_settings *settings, const char *const command[],
                             riffle_stop stop, riffle_error *error);

typedef struct riffle_fuzz_progress {
    double seconds; /* since the program was built */
    uint64_t runs;
} riffle_fuzz_progress;

typedef struct riffle_fuzz_options {
    size_t size;
    const char *const *sources; /* paths of C or C++ files, which end with NULL; required */
    const char *const *flags;   /* for the compiler, which end with NULL */
    riffle_stop stop;
    void (*watch)(void *context, const riffle_fuzz_progress *progress); /* often, on any thread */
    void *context;
} riffle_fuzz_options;

/* The settings are those of "blackjack fuzz" or "gongzhu fuzz". It builds the program with clang,
 * and takes two threads. A missing tool, or a program that does not compile, is a
 * RIFFLE_BAD_SETTING. In all else it is as riffle_check. */
riffle_verdict *riffle_fuzz(const riffle_settings *settings, const riffle_fuzz_options *options,
                            riffle_error *error);

/* For the same settings: writes any bytes as a valid input file of 1 to 4,096 cases. A small change
 * of the bytes is a small change of the cases, and a file that this wrote is written unchanged. */
bool riffle_contest_file(const riffle_settings *settings, const void *bytes, size_t size,
                         riffle_writer output, riffle_error *error);

/* The format is "text", "json" or "junit". What the program wrote stays text in each. */
bool riffle_verdict_write(const riffle_verdict *verdict, const char *format, riffle_writer output,
                          riffle_error *error);

/* Accepts NULL. */
void riffle_verdict_free(riffle_verdict *verdict);

/* Writes the corner cases as 01.in, 01.ans and so on, in a folder that it makes if need be. It
 * replaces files of those names. `listing` gets a line on each pair. */
bool riffle_write_tests(const riffle_settings *settings, const char *folder, riffle_writer listing,
                        riffle_error *error);

#ifdef __cplusplus
}
#endif
#endif
