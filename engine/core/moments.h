/* Sums and sums of products of per-pack counts: all that a mean and its error need. */
#pragma once

#include "core/kernel.h"

/* Counts may not exceed this, so that a span's products add up within 16-bit lanes. */
enum { MAX_PACK_COUNT = 31 };

/* The moments of n variables are their n sums, then the products (0,0) (0,1) ... (1,1) (1,2) ... */
static inline int moments_length(int variables)
{
    return variables + variables * (variables + 1) / 2;
}

static inline int moments_product_index(int variables, int a, int b)
{
    int low = a < b ? a : b, high = a < b ? b : a;
    return variables + low * variables - low * (low + 1) / 2 + high;
}

/* Adds the first `packs` rows of the columns. The rest of their last block is zeroed. */
typedef void add_moments_fn(struct column *const columns[], int variables, int packs,
                            int64_t *moments);
KERNEL_DECLARE(add_moments_fn, rf_add_moments);

/* The same for numbers of 16 bits, of fewer packs at a time. */
enum { WIDE_PACKS = 128, MAX_WIDE_VARIABLES = 192 };

struct wide_column {
    alignas(BLOCK_PACKS) int16_t of[WIDE_PACKS];
};

/* Adds the columns' moments, and zeroes them. */
typedef void add_wide_moments_fn(struct wide_column columns[], int variables, int64_t *moments);
KERNEL_DECLARE(add_wide_moments_fn, rf_add_wide_moments);

/* Each pack's part in the top and the bottom of a ratio. The top is low + RATIO_RADIX * high, so
 * that a large one needs no wider products. */
enum { TOP_LOW, TOP_HIGH, BOTTOM, RATIO_VARIABLES };
enum { RATIO_RADIX = 1 << 15, MOST_IN_RATIO = 30000 };

struct ratio_columns {
    struct wide_column of[RATIO_VARIABLES];
};
