/* Rolls the dice of a block of packs in lanes. dice.c defines what they must be. */
#include "core/dice.h"
#include "core/word_lanes.h"

KERNEL_INLINE lanes16 factor_of(uint32_t value)
{
    return (lanes16)lanes_opaque((lanes)lanes16_of(value));
}

/* Multiplies by the number of outcomes of several dice, keeping the remainder. Returns a 16-bit
 * fraction with the same whole part, from which each die costs only two multiplies: it is the
 * high half, plus one where the low half's product carried into the whole part. */
KERNEL_INLINE lanes16 draw_outcome(struct fraction *word, uint32_t outcomes)
{
    lanes16 factor = factor_of(outcomes), before = word->high;
    lanes16 from_low = lanes16_multiply_high(word->low, factor);
    word->low *= factor;
    word->high = before * factor + from_low;
    return before - (lanes16)(word->high < from_low);
}

/* With 256 times the sides, the odd packs' dice land in the high bytes, where they belong. */
KERNEL_INLINE lanes draw_die(lanes16 *even, lanes16 *odd, uint32_t sides)
{
    lanes16 low = lanes16_multiply_high(*even, factor_of(sides));
    lanes16 high = lanes16_multiply_high(*odd, factor_of(sides << 8));
    *even *= factor_of(sides);
    *odd *= factor_of(sides);
    return lanes_fill((lanes)lanes16_of(0xFF00), (lanes)high, (lanes)low);
}

/* Judged by the high half alone, so a few fair words are drawn again too. */
KERNEL_INLINE lanes16 may_be_biased(struct fraction remainder, int word)
{
    return (lanes16)(remainder.high <= lanes16_of(least_fair_remainder(word) >> 16));
}

/* Returns a bit for each pack that may need a word drawn again. */
KERNEL_INLINE pack_bits roll_lanes(const struct philox_keys *keys, uint64_t first,
                                   struct block *dice, int lane)
{
    lanes32 words[4][PACK_WORDS];
    for (int i = 0; i < 4; i++)
        draw_every_fourth(keys, first + (uint64_t)i, STREAM_PACK, words[i]);

    lanes16 even_may_be_biased = {0}, odd_may_be_biased = {0};
    UNROLL
    for (int word = 0; word < PACK_WORDS; word++) {
        struct fraction even = fraction_of(words[0][word], words[2][word]);
        struct fraction odd = fraction_of(words[1][word], words[3][word]);
        UNROLL
        for (int half = 0; half < 2; half++) {
            lanes16 even_outcome = draw_outcome(&even, half_outcomes(word, half));
            lanes16 odd_outcome = draw_outcome(&odd, half_outcomes(word, half));
            UNROLL
            for (int i = 0; i < HALF_DICE; i++) {
                uint8_t sides = WORD_DICE[word][half][i];
                if (sides)
                    lanes_store(&dice->at[PACK_SIZE - sides][lane],
                                draw_die(&even_outcome, &odd_outcome, sides));
            }
        }
        even_may_be_biased |= may_be_biased(even, word);
        odd_may_be_biased |= may_be_biased(odd, word);
    }
    lanes_store(&dice->at[PACK_SIZE - 1][lane], lanes_of(0));
    return lanes_bits(interleave_bytes(even_may_be_biased >> 8, odd_may_be_biased));
}

void KERNEL_BUILD(rf_roll_dice)(uint64_t seed, uint64_t first, struct block *dice)
{
    struct philox_keys keys;
    philox_schedule(seed, &keys);
    pack_bits to_redraw = 0;
    for (int lane = 0; lane < BLOCK_PACKS; lane += LANES)
        to_redraw |= roll_lanes(&keys, first + (uint64_t)lane, dice, lane) << lane;

    for (; to_redraw; to_redraw &= to_redraw - 1) {
        int lane = __builtin_ctzll(to_redraw);
        uint8_t exact[PACK_SIZE];
        rf_pack_dice(seed, first + (uint64_t)lane, exact);
        for (int t = 0; t < PACK_SIZE; t++)
            dice->at[t][lane] = exact[t];
    }
}
