/* Reads packs of letters into lanes, and checks them there. */
#include "blackjack/batch.h"
#include "text/text_lanes.h"

enum { TILE = 16 };

/* Four rounds of zipping each row with the one eight on turn 16 rows into 16 columns. The
 * columns before `first` are not wanted. Returns the least byte of each pack. */
KERNEL_INLINE lanes transpose(const char *const packs[], int start, int first,
                              lanes ranks[PACK_SIZE])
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
    lanes least = lanes_of(-1);
    UNROLL
    for (int i = first; i < TILE; i++) {
        least = lanes_min_unsigned(least, rows[i]);
        ranks[start + i] = ranks_of_letters(rows[i]);
    }
    return least;
}

#ifdef LANES_HAVE_LOOKUP
/* A byte counts three ranks, as digits in base five. It takes twelve cards at least to make it 444,
 * and only four of each do it with so few. So 52 cards leave none to spare, and none for rank 0. */
KERNEL_INLINE lanes holds_four_each(const lanes ranks[PACK_SIZE])
{
    enum { COUNTERS = 5 };
    static const uint8_t WORTH[COUNTERS][16] = {
        {[1] = 1, 5, 25}, {[4] = 1, 5, 25}, {[7] = 1, 5, 25}, {[10] = 1, 5, 25}, {[13] = 1}};
    lanes held[COUNTERS] = {0}, is_right = lanes_of(-1);
    for (int t = 0; t < PACK_SIZE; t++) {
        UNROLL
        for (int i = 0; i < COUNTERS; i++)
            held[i] = add_wrapping(held[i], lanes_lookup(WORTH[i], ranks[t]));
    }
    UNROLL
    for (int i = 0; i < COUNTERS; i++)
        is_right &= held[i] == lanes_of(SUITS * (i < COUNTERS - 1 ? 1 + 5 + 25 : 1));
    return is_right;
}
#else
KERNEL_INLINE lanes holds_four_of(const lanes ranks[PACK_SIZE], int first_rank, int count)
{
    lanes held[RANKS] = {0}, is_right = lanes_of(-1);
    for (int t = 0; t < PACK_SIZE; t++) {
        UNROLL
        for (int i = 0; i < count; i++)
            held[i] = lanes_count(held[i], ranks[t] == lanes_of(first_rank + i));
    }
    UNROLL
    for (int i = 0; i < count; i++)
        is_right &= held[i] == lanes_of(SUITS);
    return is_right;
}

/* Half the ranks are counted at a time, since no more fit the registers. */
KERNEL_INLINE lanes holds_four_each(const lanes ranks[PACK_SIZE])
{
    return holds_four_of(ranks, 1, 7) & holds_four_of(ranks, 8, 6);
}
#endif

pack_bits KERNEL_BUILD(rf_read_packs)(const char *const packs[BLOCK_PACKS], int count,
                                      struct block *values)
{
    pack_bits wrong = 0;
    for (int lane = 0; lane < count; lane += LANES) {
        lanes ranks[PACK_SIZE];
        lanes least = transpose(&packs[lane], PACK_SIZE - TILE, TILE - PACK_SIZE % TILE, ranks);
        for (int start = 0; start + TILE <= PACK_SIZE; start += TILE)
            least = lanes_min_unsigned(least, transpose(&packs[lane], start, 0, ranks));

        /* A control character may have passed for a digit. */
        wrong |= (lanes_bits(~holds_four_each(ranks)) | flags_bits(are_gaps(least))) << lane;
        /* A wrong pack is played too, so rank 0 must come to some card's value. */
        for (int t = 0; t < PACK_SIZE; t++) {
            const lanes above_ace = ranks[t] - lanes_of(ACE);
            lanes_store(&values->at[t][lane],
                        lanes_min_unsigned(above_ace, lanes_of(TEN - ACE)) + lanes_of(ACE));
        }
    }
    return wrong;
}
