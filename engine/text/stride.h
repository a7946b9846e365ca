/* How much text the fast paths take in at once, and counting its lines. */
#pragma once

#include "core/kernel.h"
#include "text/line.h"

enum {
    STRIDE = 64,      /* bytes to a mask */
    REACH = 8 * 1024, /* with all that is made from them, these bytes fit the first-level cache */
};

typedef uint64_t count_lines_fn(struct text text);
KERNEL_DECLARE(count_lines_fn, rf_count_lines);

/* A filled line is one that is not blank. */
struct line_count {
    uint64_t all, filled;
};

/* The text is whole lines. */
typedef struct line_count count_filled_lines_fn(struct text text);
KERNEL_DECLARE(count_filled_lines_fn, rf_count_filled_lines);
