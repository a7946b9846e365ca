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
