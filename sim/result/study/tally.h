/* The shape of a tally: blocks of integer sums, each over named axes. */
#pragma once

#include "settings/json.h"
#include "stats/estimate.h"

/* Its entries stand for first, first + step and so on. The last of them may have names instead. */
struct tally_axis {
    const char *name;
    int size, first, step; /* a step of 0 is 1 */
    const char *names;     /* parted by spaces */
};

#define AXIS(...) ((struct tally_axis){.name = __VA_ARGS__})

enum { MAX_AXES = 3, MAX_BLOCKS = 9 };

/* A block has a cell for each combination of `by`, and is empty if an axis is. A cell is one sum;
 * or with `crossed`, the moments of a variable for each combination of those (core/moments.h). */
struct tally_block {
    const char *name;
    struct tally_axis by[MAX_AXES], crossed[MAX_AXES];
    bool is_interleaved; /* with the block before, along the first axis, which they share */
    bool is_format_2;    /* such blocks come last, and are zero for the packs of format 1 */
    bool may_be_absent;  /* from a file of format 2 too, and is then zero; it is the very last */

    /* rf_shape_tally works these out. */
    int start, stride[MAX_AXES], variables, length;
};

struct tally_shape {
    struct tally_block block[MAX_BLOCKS];
    int length, first_format_length, may_be_absent; /* in sums */
};

/* Places the blocks one after another. They end at one that has no name. */
void rf_shape_tally(struct tally_shape *shape);

/* Where a cell starts, by its indices on the block's first two axes. */
static inline int cell_at(const struct tally_shape *shape, int block, int first, int second)
{
    const struct tally_block *its = &shape->block[block];
    return its->start + first * its->stride[0] + second * its->stride[1];
}

static inline struct sample cell_of(const struct sample *whole, const struct tally_shape *shape,
                                    int block, int first, int second)
{
    return rf_moments_at(whole, cell_at(shape, block, first, second),
                         shape->block[block].variables);
}

/* As docs/results.md describes it; NULL if memory runs out. */
json_t *rf_describe_tally(const struct tally_shape *shape);
