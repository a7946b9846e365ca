/* Turns dice into whole cards in lanes. */
#include "core/dice.h"
#include "lanes/lanes.h"

/* A die is a position among the cards left. Putting each earlier card back, latest first, moves it
 * up by one if it was at or past that card's position. */
void KERNEL_BUILD(rf_draw_cards)(const struct block *dice, struct block *cards)
{
    enum { TOGETHER = 4 }; /* each card's steps wait on each other, so several go side by side */
    for (int lane = 0; lane < BLOCK_PACKS; lane += LANES) {
        for (int first = 0; first < PACK_SIZE; first += TOGETHER) {
            lanes after[TOGETHER]; /* the position, plus one */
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

/* Four rounds of zips turn each square of 16 by 16 bytes over its diagonal. */
void KERNEL_BUILD(rf_turn_block)(const struct block *cards,
                                 riffle_card packs[BLOCK_PACKS][BLOCK_PACKS])
{
    enum { SIDE = 16 };
    for (int lane = 0; lane < BLOCK_PACKS; lane += LANES) {
        for (int first = 0; first < PACK_SIZE; first += SIDE) {
            lanes rows[2][SIDE];
            UNROLL
            for (int i = 0; i < SIDE; i++)
                rows[0][i] = lanes_load(&cards->at[(first + i) % PACK_SIZE][lane]);
            UNROLL
            for (size_t step = 0; step < 4 * SIDE / 2; step++) {
                const size_t from = step / (SIDE / 2) % 2, i = step % (SIDE / 2);
                rows[!from][2 * i] = lanes_zip_low(rows[from][i], rows[from][i + SIDE / 2]);
                rows[!from][2 * i + 1] = lanes_zip_high(rows[from][i], rows[from][i + SIDE / 2]);
            }
            for (int square = 0; square < LANES; square += SIDE)
                for (int i = 0; i < SIDE; i++)
                    memcpy(&packs[lane + square + i][first], (const char *)&rows[0][i] + square,
                           SIDE);
        }
    }
}
