/* A contest problem, as a check sees it: cases to make, write, answer and simplify. */
#pragma once

#include "check/buffer.h"

#include <riffle/score.h>
#include <riffle/settings.h>

/* A batch is one input file. It is long enough to hide the start of an interpreter. */
enum { LONGEST_BATCH = 4096 };

/* Things that a case may have, such as a rare tally. A fuzzer takes each for a line of code. */
enum { FEATURES = 1024 };

/* Corner cases of one kind. They are the same for every seed. */
struct corner {
    const char *name;
    void (*add)(struct buffer *cases);
};

/* A case is a struct of the game's own, with no pointers. */
struct problem {
    const char *game, *terminator;
    size_t case_size;
    riffle_scorer *(*new_scorer)(const riffle_score_options *options, riffle_error *error);
    void (*write)(const void *test_case, struct buffer *input);

    /* Makes a valid case of any bytes, which it takes off the front. It undoes `write`, and a small
     * change of the bytes is a small change of the case. */
    void (*mend)(struct text *bytes, const riffle_settings *settings, void *test_case);
    void (*mark_features)(const void *test_case, uint8_t features[FEATURES]);

    const struct corner *corners; /* they end with one that has no name */
    void (*add_shuffled)(struct buffer *cases, uint64_t seed, uint64_t number);

    /* Each step, from 0, is one change to try. It is kept only if it lowers the complexity. */
    int steps;
    void (*simplify)(void *test_case, int step, const riffle_settings *settings);
    int (*complexity)(const void *test_case);
};

/* NULL unless the settings are those of some game's command with that verb. */
const struct problem *rf_problem_of(const riffle_settings *settings, const char *verb,
                                    riffle_error *error);

struct batch_of_cases {
    const struct problem *problem;
    const char *name; /* of their kind */
    char *cases;
    size_t count;
    const struct buffer *text; /* a user's own file, which the cases only resemble; or NULL */
};

static inline char *case_at(struct batch_of_cases batch, size_t index)
{
    return batch.cases + index * batch.problem->case_size;
}

typedef bool use_batch_fn(void *context, struct batch_of_cases batch, riffle_error *error);

/* Stops, and returns false, as soon as `use` does. */
bool rf_for_each_corner(const struct problem *problem, use_batch_fn *use, void *context,
                        riffle_error *error);

void rf_write_input(struct batch_of_cases batch, struct buffer *input);

/* Adds the input file, and the engine's answer to it, with its working if `explain`. */
bool rf_write_test(struct batch_of_cases batch, bool explain, struct buffer *input,
                   struct buffer *answer, riffle_error *error);

/* Any bytes as one case or more, up to `most`. They replace those in `cases`, which may fail. */
struct batch_of_cases rf_mend_cases(const struct problem *problem, const riffle_settings *settings,
                                    struct text bytes, size_t most, struct buffer *cases);

/* Reads a file as the scorer does, and spells it in `text` as the statement does. The batch has its
 * problem and its name, and gets the rest. */
bool rf_read_own_cases(struct text file, struct batch_of_cases *batch, struct buffer *text,
                       struct buffer *cases, riffle_error *error);
