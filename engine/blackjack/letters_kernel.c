/* Reads packs of letters into lanes, and checks them there. */
#include "blackjack/batch.h"
#include "lanes/lanes.h"

enum { TILE = 16 };

/* Four rounds of zipping each row with the one eight on turn 16 rows into 16 columns. */
KERNEL_INLINE void transpose(const char *const packs[], int start, lanes letters[PACK_SIZE])
{
    lanes rows[TILE];
    UNROLL
    for (int i = 0; i < TILE; i++)
        rows[i] = lanes_load_rows(&packs[i], start);
    UNROLL
    for (int round = 0; round < 4; round++) {
        lanes zipped[TILE];
        UNROLL
        for (size_t i = 0; i < TILE / 2; i++) {
            zipped[2 * i] = lanes_zip_low(rows[i], rows[i + TILE / 2]);
            zipped[2 * i + 1] = lanes_zip_high(rows[i], rows[i + TILE / 2]);
        }
        UNROLL
        for (int i = 0; i < TILE; i++)
            rows[i] = zipped[i];
    }
    UNROLL
    for (int i = 0; i < TILE; i++)
        letters[start + i] = rows[i] - ((rows[i] >= lanes_of('a')) & lanes_of('a' - 'A'));
}

/* Four of each of 13 letters leave no room for any other byte. Half the ranks are counted at a
 * time, since no more fit the registers. */
KERNEL_INLINE lanes holds_four_each(const lanes letters[PACK_SIZE], int first_rank, int ranks)
{
    lanes held[RANKS] = {0}, is_right = lanes_of(-1);
    for (int t = 0; t < PACK_SIZE; t++) {
        UNROLL
        for (int i = 0; i < ranks; i++)
            held[i] = lanes_count(held[i], letters[t] == lanes_of(RANK_LETTERS[first_rank + i]));
    }
    UNROLL
    for (int i = 0; i < ranks; i++)
        is_right &= held[i] == lanes_of(SUITS);
    return is_right;
}

pack_bits KERNEL_BUILD(rf_read_packs)(const char *const packs[BLOCK_PACKS], int count,
                                      struct block *values)
{
    pack_bits wrong = 0;
    for (int lane = 0; lane < count; lane += LANES) {
        lanes letters[PACK_SIZE];
        for (int start = 0; start + TILE <= PACK_SIZE; start += TILE)
            transpose(&packs[lane], start, letters);
        transpose(&packs[lane], PACK_SIZE - TILE, letters);

        wrong |= lanes_bits(~(holds_four_each(letters, 0, 7) & holds_four_each(letters, 7, 6)))
                 << lane;
        for (int t = 0; t < PACK_SIZE; t++) {
            /* Digits keep their value and letters come to 10, whatever bytes a wrong pack holds. */
            lanes value =
                lanes_min_unsigned((letters[t] & lanes_of(0x7F)) - lanes_of('0'), lanes_of(TEN));
            lanes_store(&values->at[t][lane],
                        value - ((letters[t] == lanes_of('A')) & lanes_of(TEN - ACE)));
        }
    }
    return wrong;
}
