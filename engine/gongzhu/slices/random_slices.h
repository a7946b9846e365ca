/* The random player, in slices. play.c defines what it must play. */
#pragma once

#include "core/word_lanes.h"
#include "gongzhu/slices/table_slices.h"

/* The last trick leaves no choice. A row is the deals at one bit of a slice's 16-bit lanes. */
enum { DRAWN_TRICKS = HAND_SIZE - 1, ROWS = 16 };

/* The random seats' 16-bit fractions for each trick: by seat, and by turn once it has begun. */
struct draws {
    lanes16 fraction[DRAWN_TRICKS][GONGZHU_SEATS][ROWS];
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
            draws->fraction[word + word][seat][row] = halves.low;
            draws->fraction[word + word + 1][seat][row] = halves.high;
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

/* Where the condition has the bit, each seat takes the place of the one `by` before it. */
KERNEL_INLINE void rotate_seats(lanes16 of[GONGZHU_SEATS], int by, slice condition, lanes16 bit)
{
    const lanes moves = (lanes)(((lanes16)condition & bit) == bit);
    const lanes16 was[] = {of[0], of[1], of[2], of[3]};
    EACH (i, GONGZHU_SEATS)
        of[i] = (lanes16)lanes_select(moves, (lanes)was[(i + by) % GONGZHU_SEATS], (lanes)was[i]);
}

KERNEL_STEP void order_by_turn(lanes16 fraction[GONGZHU_SEATS][ROWS], struct seat leader)
{
    lanes16 bit = lanes16_of(1);
    KEEP_LOOP
    for (int row = 0; row < ROWS; row++, bit += bit) {
        lanes16 of[] = {fraction[0][row], fraction[1][row], fraction[2][row], fraction[3][row]};
        rotate_seats(of, 1, leader.odd, bit);
        rotate_seats(of, 2, leader.high, bit);
        EACH (turn, GONGZHU_SEATS)
            fraction[turn][row] = of[turn];
    }
}

/* An index below `count`: the whole part of its product with a 16-bit fraction. Slices multiply
 * slowly, so the counts leave them for that. */
KERNEL_INLINE struct count draw_index(const struct draws *draws, const struct table_slices *table,
                                      slice is_random, struct count count)
{
    const lanes16 *fractions =
        draws->fraction[table->plays / GONGZHU_SEATS][table->plays % GONGZHU_SEATS];
    struct count nibbles = count, index = {0};
    transpose_nibbles(nibbles.bit);
    lanes16 is_fair = lanes16_of(0);
    EACH (i, ROWS) {
        const int row = ROWS - 1 - i;
        const int at = row % COUNT_BITS, shift = row - at;
        const lanes16 cards = (lanes16)nibbles.bit[at] >> shift & ((1 << COUNT_BITS) - 1);
        index.bit[at] |= (slice)(lanes16_multiply_high(fractions[row], cards) << shift);
        /* The remainder must reach 65536 mod count, which is below the count. */
        is_fair += is_fair - (lanes16)(fractions[row] * cards >= cards);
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

/* Apart from the rest, or gcc would copy the whole hand to keep it. */
KERNEL_STEP void choose_rank(const struct cards *hand, const struct count *index,
                             struct card *restrict card)
{
    struct count left = *index;
    const struct set ranks = in_suit(hand, card->suit);
    EACH (rank, RANKS)
        card->rank.has[rank] = count_down(&left, (struct count){{ranks.has[rank]}});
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
    choose_rank(hand, &in_its_suit, card);
}
