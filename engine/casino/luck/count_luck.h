/* The luck of where a shoe's count wanders: how far the first three powers of its true count, on
 * average along the shoe, are from their exact expectations. With a ramp, that explains most of
 * what the luck of the rounds leaves. */
#pragma once

#include "casino/shoe/shoes.h"
#include "core/moments.h"

enum { COUNT_POWERS = 3 };

/* For the first `count` of the shoes, which are dealt to these rules' cut. The columns are filled
 * in from `first` on. */
typedef void find_count_luck_fn(const struct shoes *shoes, int count,
                                const struct casino_rules *rules,
                                struct wide_column powers[COUNT_POWERS], int first);
KERNEL_DECLARE(find_count_luck_fn, rf_find_count_luck);
