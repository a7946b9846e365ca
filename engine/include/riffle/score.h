/* Scoring either game's contest format as a stream, in constant memory. */
#ifndef RIFFLE_SCORE_H
#define RIFFLE_SCORE_H

#include <riffle/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct riffle_scorer riffle_scorer;

typedef struct riffle_score_options {
    size_t size;
    riffle_writer output; /* required */
    bool strict;          /* refuse whatever the problem's statement does not allow */
    bool explain;         /* write the working before each result */
    const char *scoring;  /* Gongzhu: "p1148" (the default), "common" or "scrofazero" */
    const char *kernel;   /* the fastest by default */
    bool expose;          /* Gongzhu, common scoring: a card such as S12* was exposed */
    const char
        *names; /* Gongzhu, in the working: "numbers" (the default), "letters" or "chinese" */
} riffle_score_options;

/* These return NULL on failure. To the functions below, a NULL scorer is a RIFFLE_BAD_SETTING and
 * is not terminated. */
riffle_scorer *riffle_blackjack_scorer_new(const riffle_score_options *options,
                                           riffle_error *error);
riffle_scorer *riffle_gongzhu_scorer_new(const riffle_score_options *options, riffle_error *error);

/* Takes the next bytes of the text, cut anywhere, and writes the result of every case that they
 * complete before it returns. `bytes` may be NULL only if `size` is 0. After a failure every later
 * call fails in the same way. */
bool riffle_scorer_feed(riffle_scorer *scorer, const void *bytes, size_t size, riffle_error *error);

/* Ends the text. Fails if it was empty or stops inside a case. */
bool riffle_scorer_finish(riffle_scorer *scorer, riffle_error *error);

/* Whether the terminator has been read. Unless the scorer is strict, bytes after it are ignored, so
 * feeding can stop. */
bool riffle_scorer_terminated(const riffle_scorer *scorer);

/* Accepts NULL. */
void riffle_scorer_free(riffle_scorer *scorer);

#ifdef __cplusplus
}
#endif
#endif
