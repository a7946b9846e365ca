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

/* A control is a variable whose expectation is known to be zero. Its sums are those of its products
 * with each of the other variables; then its own; then its products with each control. */
static inline int control_sums(int variables, int controls)
{
    return variables + 1 + controls;
}

/* Adds each control's sums in turn, and zeroes the controls. */
typedef void add_controls_fn(struct wide_column controls[], int count,
                             const struct wide_column columns[], int variables, int64_t *sums);
KERNEL_DECLARE(add_controls_fn, rf_add_controls);

/* Each pack's part in the top and the bottom of a ratio. The top is low + RATIO_RADIX * high, so
 * that a large one needs no wider products. */
enum { TOP_LOW, TOP_HIGH, BOTTOM, RATIO_VARIABLES };
enum { RATIO_RADIX = 1 << 15, MOST_IN_RATIO = 30000 };

struct ratio_columns {
    struct wide_column of[RATIO_VARIABLES];
};
