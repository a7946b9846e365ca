/* Turns dice into Black Jack values in lanes, without finding the cards themselves. */
#include "blackjack/table.h"
#include "lanes/flags.h"

/* Flags in registers of their own are slow to make, but leave room for a second block. */
#ifdef LANES_HAVE_FLAGS
enum { TOGETHER = 2 };
#else
enum { TOGETHER = 1 };
#endif

/* `left_up_to` is how many of the cards left are worth each value or less. */
KERNEL_INLINE lanes draw_value(lanes left_up_to[TEN], lanes die)
{
    lanes drawn[2] = {lanes_of(TEN)}; /* in two parts, which do not wait on each other */
    UNROLL
    for (int value = ACE; value < TEN; value++) {
        flags at_most_value = flags_above(left_up_to[value], die);
        left_up_to[value] = flags_decrement(at_most_value, left_up_to[value]);
        /* If gcc may put this off, it keeps every flag and spills the counts. */
        drawn[value > TEN / 2] =
            lanes_opaque(flags_decrement(at_most_value, drawn[value > TEN / 2]));
    }
    return drawn[0] + drawn[1];
}

KERNEL_INLINE void draw_blocks(const struct block dice[], int blocks, struct block values[])
{
    for (int lane = 0; lane < BLOCK_PACKS; lane += LANES) {
        lanes left_up_to[TOGETHER][TEN];
        UNROLL
        for (int i = 0; i < blocks * TEN; i++)
            left_up_to[i / TEN][i % TEN] = lanes_of(SUITS * (i % TEN));
        for (int t = 0; t < PACK_SIZE; t++) {
            UNROLL
            for (int i = 0; i < blocks; i++)
                lanes_store(
                    &values[i].at[t][lane],
                    draw_value(left_up_to[i], lanes_opaque(lanes_load(&dice[i].at[t][lane]))));
        }
    }
}

void KERNEL_BUILD(rf_draw_values)(const struct block dice[], int blocks, struct block values[])
{
    int done = 0;
    for (; done + TOGETHER <= blocks; done += TOGETHER)
        draw_blocks(&dice[done], TOGETHER, &values[done]);
    if (done < blocks)
        draw_blocks(&dice[done], 1, &values[done]);
}
