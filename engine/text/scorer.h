/* What both games' scorers share: the stream, the output, and how a text may end. */
#pragma once

#include "core/kernel.h"
#include "text/lines.h"
#include "text/output.h"

#include <riffle/score.h>

/* For a line that is spelt anew. A rank's letter may become two digits. */
enum { SPELLING_ROOM = 2 * MAX_LINE };

struct contest_format {
    size_t scorer_size;     /* of the game's own struct, which starts with a riffle_scorer */
    size_t scratch_size;    /* a multiple of BLOCK_PACKS */
    uint64_t lines_a_case;  /* that are not blank */
    const char *terminator; /* in words, for messages */
    const char *cut_off;    /* what a case lacks when the file ends inside it */

    /* Reads a line that is not blank. A refusal goes into the scorer's error. */
    void (*read_line)(riffle_scorer *scorer, const struct line *line);

    /* Writes a line that is not blank as the statement spells it, and returns its end. It copies
     * what it cannot read. `index` counts a case's lines from 0. */
    char *(*respell)(struct text line, uint64_t index, char *to);

    /* The fast path: scores some whole cases off the front of the text, and returns how many. It
     * leaves whatever is unusual to read_line, and so has no errors of its own. */
    int (*read_in_lanes)(riffle_scorer *scorer, struct text *text);
};

struct riffle_scorer {
    const struct contest_format *format;
    riffle_score_options options;
    enum kernel kernel;
    struct lines lines;
    struct output output;
    /* For the fast path, or if strict for a line's spelling. It is not zeroed, so that a short text
     * touches little of it. */
    void *scratch;
    uint64_t cases;           /* scored so far */
    uint64_t case_line;       /* where the unfinished case starts, or 0 between cases */
    uint64_t lines_of_case;   /* that have been read of that one */
    uint64_t next_try, pause; /* in cases */
    bool terminated;
    bool is_helper; /* it reports no fault, so it need not count the lines that it reads in lanes */
    riffle_error error; /* its cause is 0 until something fails */
};

riffle_scorer *rf_new_scorer(const struct contest_format *format,
                             const riffle_score_options *options, riffle_error *error);

/* A scorer with the same rules, for parts of the same text. NULL means that memory ran out. */
riffle_scorer *rf_new_helper(const riffle_scorer *scorer, riffle_writer output);

static inline bool rf_is_reading(const riffle_scorer *scorer)
{
    return (!scorer->terminated || scorer->options.strict) && !scorer->error.cause &&
           !scorer->output.failed;
}

/* Feeds it, but may leave results in its buffer. */
void rf_read_text(riffle_scorer *scorer, struct text text);
