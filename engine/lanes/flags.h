/* A truth for each lane, held as the instruction set likes best: AVX-512 has registers for them,
 * and any of its operations can obey one at no cost. Elsewhere they are masks, as defined here. */
#pragma once

#include "lanes/lanes.h"

#ifndef LANES_HAVE_FLAGS

typedef lanes flags;

KERNEL_INLINE flags flags_above(lanes a, lanes b)
{
    return lanes_opaque(a > b);
}

KERNEL_INLINE flags flags_equal(lanes a, lanes b)
{
    return lanes_opaque(a == b);
}

/* `bit` has one bit set in each lane. */
KERNEL_INLINE flags flags_has_bit(lanes a, lanes bit)
{
    return flags_equal(a & bit, bit);
}

KERNEL_INLINE flags flags_at_most_unsigned(lanes a, lanes b)
{
    return flags_equal(lanes_min_unsigned(a, b), a);
}

/* One bit a lane, the first lane lowest. */
KERNEL_INLINE uint64_t flags_bits(flags where)
{
    return lanes_bits(where);
}

KERNEL_INLINE lanes flags_select(flags where, lanes a, lanes b)
{
    return lanes_select(where, a, b);
}

/* These change `a` only where the flag is set. */
KERNEL_INLINE lanes flags_add(flags where, lanes a, lanes b)
{
    return a + (where & b);
}

KERNEL_INLINE lanes flags_clear(flags where, lanes a)
{
    return a & ~where;
}

KERNEL_INLINE lanes flags_increment(flags where, lanes a)
{
    return a - where;
}

KERNEL_INLINE lanes flags_decrement(flags where, lanes a)
{
    return a + where;
}

#endif

KERNEL_INLINE flags flags_under(lanes a, int bound)
{
    return flags_above(lanes_opaque(lanes_of(bound)), a);
}

#ifndef LANES_HAVE_SELECT_BY_SIGN
/* a where the sign is set, else b. */
KERNEL_INLINE lanes select_by_sign(lanes sign, lanes a, lanes b)
{
    return flags_select(flags_under(sign, 0), a, b);
}
#endif
