/* Where the words and lines of a piece of text are, a bit for each byte. To the games' fast paths,
 * this makes blanks, blank lines and both kinds of line end all alike. */
#pragma once

#include "core/kernel.h"
#include "text/line.h"

enum {
    STRIDE = 64,             /* bytes to a mask */
    SURVEY_BYTES = 8 * 1024, /* with all that is made from them, these fit the first-level cache */
    SURVEY_STRIDES = SURVEY_BYTES / STRIDE,
};

struct survey {
    size_t strides;
    /* Zeros follow the last masks, so that bits can be read from a stride further on. */
    uint64_t in_word[SURVEY_STRIDES + 2];
    uint64_t beyond_ascii[SURVEY_STRIDES + 2];
    uint64_t opens_line[SURVEY_STRIDES + 2]; /* the first byte of a line's first word */
};

/* Surveys up to SURVEY_BYTES from the start of a line, and reads up to a stride more. It stops at a
 * control character or a bare CR, so a line is known to be whole only once the next has opened. */
typedef void survey_fn(const char *text, size_t size, struct survey *survey);
KERNEL_DECLARE(survey_fn, rf_survey);

typedef uint64_t count_lines_fn(struct text text);
KERNEL_DECLARE(count_lines_fn, rf_count_lines);

/* A filled line is one that is not blank. */
struct line_count {
    uint64_t all, filled;
};

/* The text is whole lines. */
typedef struct line_count count_filled_lines_fn(struct text text);
KERNEL_DECLARE(count_filled_lines_fn, rf_count_filled_lines);
