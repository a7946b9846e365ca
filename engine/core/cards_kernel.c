/* Turns dice into whole cards in lanes. */
#include "core/dice.h"
#include "lanes/lanes.h"

/* A die is a place among the cards left. Putting each earlier card back, latest first, moves it up
 * by one if it was at or past that card's place. */
void KERNEL_BUILD(rf_draw_cards)(const struct block *dice, struct block *cards)
{
    enum { TOGETHER = 4 }; /* each card's steps wait on each other, so several go side by side */
    for (int lane = 0; lane < BLOCK_PACKS; lane += LANES) {
        for (int first = 0; first < PACK_SIZE; first += TOGETHER) {
            lanes after[TOGETHER]; /* the place, plus one */
            UNROLL
            for (int i = 0; i < TOGETHER; i++) {
                after[i] = lanes_load(&dice->at[first + i][lane]) + lanes_of(1);
                for (int t = first + i - 1; t >= first; t--)
                    after[i] = lanes_count(after[i], after[i] > lanes_load(&dice->at[t][lane]));
            }
            for (int t = first - 1; t >= 0; t--) {
                UNROLL
                for (int i = 0; i < TOGETHER; i++)
                    after[i] = lanes_count(after[i], after[i] > lanes_load(&dice->at[t][lane]));
            }
            UNROLL
            for (int i = 0; i < TOGETHER; i++)
                lanes_store(&cards->at[first + i][lane], after[i] - lanes_of(1));
        }
    }
}
