/* The random player, in slices. play.c defines what it must play. */
#pragma once

#include "core/philox_lanes.h"
#include "gongzhu/slices/table_slices.h"

enum { DRAW_BITS = 16, WORD_TRICKS = WORD_BITS / DRAW_BITS, BLOCK_TRICKS = 2 * WORD_TRICKS };

/* The random seats' bits for eight tricks, which are one block of each seat's stream. */
struct draws {
    slice bits[2][GONGZHU_SEATS][WORD_BITS];
    uint64_t seed, first;
};

/* The last trick leaves no choice, so only half of the second block is needed. */
KERNEL_STEP void draw_block(struct draws *draws, int seat, int block)
{
    enum { TOGETHER = 4 };
    struct philox_keys keys;
    philox_schedule(draws->seed, &keys);
    lanes64 number;
    for (int word = 0; word < SLICE_WORDS; word++)
        number[word] = draws->first + (uint64_t)deal_at(word, 0);
    for (int row = 0; row < WORD_BITS; row += TOGETHER) {
        struct philox_lanes states[TOGETHER];
        EACH (i, TOGETHER)
            states[i] = philox_counter(number + (uint64_t)deal_at(0, row + i), (uint32_t)block,
                                       (uint16_t)(STREAM_CHOICES + seat));
        philox_encrypt(&keys, states, TOGETHER);
        EACH (i, TOGETHER)
            EACH (half, 2)
                draws->bits[half][seat][row + i] = (slice)philox_interleave(
                    states[i].word[half ? 2 : 0], states[i].word[half ? 3 : 1]);
    }
    transpose_words(draws->bits[0][seat]);
    if (block == 0)
        transpose_words(draws->bits[1][seat]);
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

/* An index below `count`: the whole part of its product with a 16-bit fraction. */
KERNEL_INLINE struct count draw_index(const struct draws *draws, const struct table_slices *table,
                                      slice is_random, struct count count)
{
    const size_t trick = (size_t)table->plays / GONGZHU_SEATS % BLOCK_TRICKS;
    const slice *bits = &draws->bits[trick / WORD_TRICKS][0][trick % WORD_TRICKS * DRAW_BITS];
    struct count index = {0};
    slice is_fair = ~is_random;
    EACH (i, DRAW_BITS) {
        /* Long multiplication: add the count if this bit is set, and halve. */
        slice bit = for_seat(table->seat, bits + i, WORD_BITS), carry = NEVER;
        slice remainder = add_bits(index.bit[0], count.bit[0] & bit, &carry);
        EACH (j, COUNT_BITS - 1)
            index.bit[j] = add_bits(index.bit[j + 1], count.bit[j + 1] & bit, &carry);
        index.bit[COUNT_BITS - 1] = carry;
        /* The remainder must reach 65536 mod count, which is below 16. */
        is_fair |= i >= COUNT_BITS ? remainder : NEVER;
    }
    if (lanes_bits((lanes)is_fair != lanes_of(-1))) {
        struct count cards = count, exact = index;
        redraw(draws, table, ~is_fair, &cards, &exact);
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
