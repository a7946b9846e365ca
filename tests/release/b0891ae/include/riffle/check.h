/* Checking someone's solution of either contest problem against the engine. */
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
    RIFFLE_ENDLESS_OUTPUT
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

    /* The rest are set only after a failure. */
    const char *found_in;                  /* the kind of case, such as "soft 17" */
    riffle_bytes input, expected, working; /* the input is shrunk */
    riffle_bytes got, errors;              /* the start of its output, and the end of its errors */
} riffle_verdict;

/* The settings are those of "blackjack check" or "gongzhu check". The command ends with NULL, and
 * is run many times, without a shell, in a process group that is killed after each run. The caller
 * must not ignore SIGCHLD.
 *
 * A command that cannot start is a RIFFLE_BAD_SETTING. A stop is RIFFLE_STOPPED, unless a failure
 * has been found: that is returned as far as it was shrunk. */
riffle_verdict *riffle_check(const riffle_settings *settings, const char *const command[],
                             riffle_stop stop, riffle_error *error);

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
