/* The random player, in slices. play.c defines what it must play. */
#pragma once

#include "core/word_lanes.h"
#include "gongzhu/slices/table_slices.h"

/* The last trick leaves no choice. A row is the deals at one bit of a slice's 16-bit lanes. */
enum { DRAWN_TRICKS = HAND_SIZE - 1, ROWS = 16 };

/* Each random seat's 16-bit fraction for each trick. */
struct draws {
    lanes16 fraction[DRAWN_TRICKS][ROWS][GONGZHU_SEATS];
    uint64_t seed, first;
};

KERNEL_STEP void draw_fractions(struct draws *draws, int seat)
{
    struct philox_keys keys;
    philox_schedule(draws->seed, &keys);
    for (int row = 0; row < ROWS; row++) {
        lanes32 words[2][PACK_WORDS];
        EACH (i, 2)
            draw_every_fourth(&keys, draws->first + (uint64_t)deal_at(0, row + ROWS * i),
                              (uint16_t)(STREAM_CHOICES + seat), words[i]);
        EACH (word, DRAWN_TRICKS / 2) {
            const struct fraction halves = fraction_of(words[0][word], words[1][word]);
            draws->fraction[2 * word][row][seat] = halves.low;
            draws->fraction[2 * word + 1][row][seat] = halves.high;
        }
    }
}

/* Works out the indices of a few deals one by one, by the definition. */
KERNEL_STEP void redraw(const struct draws *draws, const struct table_slices *table, slice deals,
                        const struct count *count, struct count *index)
{
    for (int word = 0; word < SLICE_WORDS; word++) {
        for (uint64_t left = deals[word]; left; left &= left - 1) {
            const int at = __builtin_ctzll(left);
            int seat = (int)((table->seat.odd[word] >> at & 1) +
                             2 * (table->seat.high[word] >> at & 1)),
                cards = 0;
            for (int i = 0; i < COUNT_BITS; i++)
                cards |= (int)(count->bit[i][word] >> at & 1) << i;
            uint64_t exact =
                (uint64_t)rf_random_index(draws->seed, draws->first + (uint64_t)deal_at(word, at),
                                          seat, table->plays / GONGZHU_SEATS, cards);
            for (int i = 0; i < COUNT_BITS; i++)
                index->bit[i][word] ^= ((index->bit[i][word] >> at ^ exact >> i) & 1) << at;
        }
    }
}

KERNEL_INLINE lanes16 either_in_row(slice condition, int row, lanes16 a, lanes16 b)
{
    const lanes16 bit = lanes16_of(1U << row);
    return (lanes16)lanes_select((lanes)(((lanes16)condition & bit) == bit), (lanes)a, (lanes)b);
}

/* An index below `count`: the whole part of its product with a 16-bit fraction. Slices multiply
 * slowly, so the counts leave them for that. */
KERNEL_INLINE struct count draw_index(const struct draws *draws, const struct table_slices *table,
                                      slice is_random, struct count count)
{
    const struct seat seat = table->seat;
    struct count nibbles = count, index = {0};
    transpose_nibbles(nibbles.bit);
    lanes16 is_fair = lanes16_of(0);
    EACH (row, ROWS) {
        const lanes16 *of_seat = draws->fraction[table->plays / GONGZHU_SEATS][row];
        const lanes16 fraction =
            either_in_row(seat.high, row, either_in_row(seat.odd, row, of_seat[3], of_seat[2]),
                          either_in_row(seat.odd, row, of_seat[1], of_seat[0]));
        const int at = row % COUNT_BITS, shift = row - at;
        const lanes16 cards = (lanes16)nibbles.bit[at] >> shift & ((1 << COUNT_BITS) - 1);
        index.bit[at] |= (slice)(lanes16_multiply_high(fraction, cards) << shift);
        /* The remainder must reach 65536 mod count, which is below the count. */
        is_fair |= (lanes16)(fraction * cards >= cards) & lanes16_of(1U << row);
    }
    transpose_nibbles(index.bit);
    const slice may_be_biased = is_random & ~(slice)is_fair;
    if (lanes_bits((lanes)may_be_biased != lanes_of(0))) {
        struct count cards = count, exact = index;
        redraw(draws, table, may_be_biased, &cards, &exact);
        return exact;
    }
    return index;
}

/* The card is right only where the seat `is_random`. */
KERNEL_STEP void choose_randomly(const struct draws *draws, const struct table_slices *table,
                                 slice is_random, const struct cards *hand, struct card *card)
{
    struct count legal[SUITS], total = {0};
    slice follows = NEVER;
    EACH (suit, SUITS) {
        legal[suit] = count_of(hand->in[suit]);
        const slice *bit = legal[suit].bit;
        follows |= table->led[suit] & (bit[0] | bit[1] | bit[2] | bit[3]);
    }
    follows &= slice_of(table->plays % GONGZHU_SEATS);
    EACH (suit, SUITS) {
        EACH (i, COUNT_BITS)
            legal[suit].bit[i] &= table->led[suit] | ~follows;
        total = add_counts(total, legal[suit]);
    }

    /* Counting down by suits, and then by cards, passes zero just once: 13 is less than 16. */
    struct count left = draw_index(draws, table, is_random, total), in_its_suit = left;
    EACH (suit, SUITS) {
        const struct count before = left;
        card->suit[suit] = count_down(&left, legal[suit]);
        EACH (i, COUNT_BITS)
            in_its_suit.bit[i] = either(card->suit[suit], before.bit[i], in_its_suit.bit[i]);
    }
    const struct set ranks = in_suit(hand, card->suit);
    EACH (rank, RANKS)
        card->rank.has[rank] = count_down(&in_its_suit, (struct count){{ranks.has[rank]}});
}
