/* Turns dice into Black Jack values in lanes, without finding the cards themselves. */
#include "blackjack/table.h"
#include "lanes/flags.h"

void KERNEL_BUILD(rf_draw_values)(const struct block *dice, struct block *values)
{
    for (int lane = 0; lane < BLOCK_PACKS; lane += LANES) {
        /* How many of the cards left are worth each value or less. */
        lanes left_up_to[TEN];
        UNROLL
        for (int value = ACE; value < TEN; value++)
            left_up_to[value] = lanes_of(SUITS * value);

        for (int t = 0; t < PACK_SIZE; t++) {
            lanes die = lanes_opaque(lanes_load(&dice->at[t][lane])), drawn = lanes_of(TEN);
            UNROLL
            for (int value = ACE; value < TEN; value++) {
                flags at_most_value = flags_above(left_up_to[value], die);
                left_up_to[value] = flags_decrement(at_most_value, left_up_to[value]);
                /* If gcc may put this off, it keeps every flag and spills the counts. */
                drawn = lanes_opaque(flags_decrement(at_most_value, drawn));
            }
            lanes_store(&values->at[t][lane], drawn);
        }
    }
}
