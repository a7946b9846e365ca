/* Deals shoes in lanes. shoes.c defines their dice. */
#include "casino/shoe/shoes.h"
#include "core/word_lanes.h"

KERNEL_INLINE void draw_block(const struct philox_keys *keys, uint64_t first, int block,
                              struct fraction words[PHILOX_WORDS])
{
    lanes64 number;
    for (int lane = 0; lane < LANES / 8; lane++)
        number[lane] = first + 4 * (uint64_t)lane;
    struct philox_lanes states[4];
    UNROLL
    for (uint64_t i = 0; i < 4; i++)
        states[i] = philox_counter(number + i, (uint32_t)block, STREAM_SHOE);
    philox_encrypt(keys, states, 4);
    UNROLL
    for (int i = 0; i < PHILOX_WORDS; i++)
        words[i] = fraction_of(philox_interleave(states[0].word[i], states[2].word[i]),
                               philox_interleave(states[1].word[i], states[3].word[i]));
}

KERNEL_INLINE lanes16 roll(struct fraction *word, int sides)
{
    lanes16 factor = lanes16_of((uint32_t)sides), whole = lanes16_multiply_high(word->high, factor);
    lanes16 from_low = lanes16_multiply_high(word->low, factor);
    word->low *= factor;
    word->high = word->high * factor + from_low;
    return whole - (lanes16)(word->high < from_low);
}

KERNEL_INLINE void roll_block(const struct shoes *shoes, const struct philox_keys *keys, int lane,
                              int start, lanes16 dice[CARDS_A_BLOCK])
{
    struct fraction words[PHILOX_WORDS];
    lanes16 may_be_biased = {0};
    draw_block(keys, shoes->first + (uint64_t)lane, start / CARDS_A_BLOCK, words);
    UNROLL
    for (int i = 0; i < CARDS_A_BLOCK; i += 2) {
        int sides = shoes->size - start - i;
        dice[i] = roll(&words[i / 2], sides);
        dice[i + 1] = roll(&words[i / 2], sides - 1);
        may_be_biased |=
            (lanes16)(words[i / 2].high <= lanes16_of((uint32_t)(sides * sides) >> 16)) &
            lanes16_of(-(uint32_t)(sides > 0));
    }
    for (uint64_t to_redraw = lanes_bits((lanes)may_be_biased) & 0x5555555555555555; to_redraw;
         to_redraw &= to_redraw - 1) {
        int its = __builtin_ctzll(to_redraw) / 2;
        for (int i = 0; i < CARDS_A_BLOCK && start + i < shoes->size; i++)
            dice[i][its] = (uint16_t)rf_shoe_die(shoes->seed, shoes->first + (uint64_t)(lane + its),
                                                 STREAM_SHOE, shoes->size, start + i);
    }
}

/* The dice that draw the values also pick among the cards left, sorted by rank and suit. */
static __attribute__((noinline)) void deal_suits(struct shoes *shoes, int start, int lane,
                                                 const lanes16 dice[2][CARDS_A_BLOCK])
{
    typedef int16_t counts __attribute__((vector_size(LANES)));
    lanes16 card[2][CARDS_A_BLOCK];
    for (int half = 0; half < 2; half++) {
        counts within[CARDS_A_BLOCK] = {0};
        KEEP_LOOP
        for (int its = 0; its < RIFFLE_PACK_SIZE - 1; its++) {
            int16_t *kept = &shoes->card_edge[its][lane + half * LANES / 2];
            counts edge = (counts)lanes_load(kept);
            UNROLL
            for (int i = 0; i < CARDS_A_BLOCK; i++) {
                const counts is_within = ((counts)dice[half][i] - edge) >> 15;
                edge += is_within;
                within[i] += is_within;
            }
            lanes_store(kept, (lanes)edge);
        }
        for (int i = 0; i < CARDS_A_BLOCK; i++)
            card[half][i] = (lanes16)(within[i] + (RIFFLE_PACK_SIZE - 1));
    }
    for (int i = 0; i < CARDS_A_BLOCK; i++)
        lanes_store(&shoes->card[start + i][lane], lanes16_narrow(card[0][i], card[1][i]));
}

/* No product leaves its byte. */
KERNEL_INLINE lanes times_radix(lanes cards)
{
    return (lanes)((lanes16)cards * PAIR_RADIX);
}

void KERNEL_BUILD(rf_deal_shoes)(struct shoes *shoes, int cards)
{
    struct philox_keys keys;
    philox_schedule(shoes->seed, &keys);
    int start = shoes->dealt;
    for (int lane = 0; lane < SHOE_LANES; lane += LANES) {
        for (start = shoes->dealt; start < cards; start += CARDS_A_BLOCK) {
            lanes16 dice[2][CARDS_A_BLOCK];
            lanes edge[TEN], before = start
                                          ? times_radix(lanes_load(&shoes->value[start - 1][lane]))
                                          : lanes_of(0);
            for (int half = 0; half < 2; half++)
                roll_block(shoes, &keys, lane + half * LANES / 2, start, dice[half]);
            if (shoes->has_suits)
                deal_suits(shoes, start, lane, dice);
            UNROLL
            for (int value = ACE; value < TEN; value++)
                edge[value] = lanes_load(&shoes->edge[value][lane]);
            for (int i = 0; i < CARDS_A_BLOCK; i++) {
                const lanes16 top = lanes16_of((uint32_t)(shoes->size - start - i - 1));
                const lanes from_bottom = lanes16_narrow(dice[0][i], dice[1][i]) ^ lanes_of(-128),
                            from_top =
                                lanes16_narrow(top - dice[0][i], top - dice[1][i]) ^ lanes_of(-128);
                lanes drawn = lanes_of(HIGHEST_FROM_BOTTOM + 1);
                UNROLL
                for (int value = ACE; value < TEN; value++) {
                    const bool is_low = value <= HIGHEST_FROM_BOTTOM;
                    const lanes is_within = edge[value] > (is_low ? from_bottom : from_top);
                    edge[value] += is_within;
                    drawn += is_low ? is_within : -is_within;
                }
                lanes_store(&shoes->value[start + i][lane], drawn);
                lanes_store(&shoes->pair[start + i][lane], before + drawn);
                before = times_radix(drawn);
            }
            lanes_store(&shoes->pair[start + CARDS_A_BLOCK][lane], before + lanes_of(TEN));
            UNROLL
            for (int value = ACE; value < TEN; value++)
                lanes_store(&shoes->edge[value][lane], edge[value]);
        }
    }
    shoes->dealt = start < shoes->size ? start : shoes->size;
}
