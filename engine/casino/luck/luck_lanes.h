/* The luck that luck.h defines, with a card value in each lane. */
#pragma once

#include "casino/luck/guesses.h"
#include "lanes/lanes.h"

enum { PARTS = sizeof(struct by_card) / LANES };

struct card_lanes {
    lanes16 part[PARTS];
};

/* Its product with any guess is the luck of the card that was just drawn. */
struct surprise {
    struct card_lanes lanes;
    const struct by_card *table;
};

KERNEL_INLINE struct card_lanes card_lanes_of(const void *values)
{
    struct card_lanes loaded;
    memcpy(&loaded, values, sizeof loaded);
    return loaded;
}

/* Takes the card at place `t` of the shoe from those that are left. */
KERNEL_INLINE struct card_lanes surprise_of(const struct guesses *guesses, size_t t, size_t card,
                                            struct card_lanes *left)
{
    static const struct by_card ONLY[CARDS] = {
        {{-1}},       {{[1] = -1}}, {{[2] = -1}}, {{[3] = -1}}, {{[4] = -1}}, {{[5] = -1}},
        {{[6] = -1}}, {{[7] = -1}}, {{[8] = -1}}, {{[9] = -1}}, {{[10] = -1}}};
    const lanes16 of_one = (lanes16)((lanes32){0} + guesses->weight[t].of_one),
                  of_all = (lanes16)((lanes32){0} + guesses->weight[t].of_all);
    struct card_lanes surprise = card_lanes_of(&ONLY[card]);
    UNROLL
    for (int i = 0; i < PARTS; i++) {
        left->part[i] += surprise.part[i];
        surprise.part[i] = (surprise.part[i] & of_all) - left->part[i] * of_one;
    }
    return surprise;
}

/* Still spread over the lanes. */
KERNEL_INLINE lanes32 luck_in_lanes(struct surprise surprise, size_t slot)
{
    const struct card_lanes guess = card_lanes_of(&surprise.table[slot]);
    lanes32 luck = {0};
    UNROLL
    for (int i = 0; i < PARTS; i++)
        luck += lanes16_dot_pairs(surprise.lanes.part[i], guess.part[i]);
    return luck;
}

/* One hand's luck fits 32 bits. */
KERNEL_INLINE int32_t whole_luck(lanes32 luck)
{
    uint32_t each[LANES / 4], sum = 0;
    memcpy(each, &luck, sizeof each);
    KEEP_LOOP
    for (int i = 0; i < LANES / 4; i++)
        sum += each[i];
    return (int32_t)sum;
}

/* For one seat, in each shoe. */
KERNEL_INLINE void find_drift(const struct drift *drift, const struct shoes *shoes,
                              int64_t luck[SHOE_LANES])
{
    for (int lane = 0; lane < SHOE_LANES; lane += LANES / 2) {
        lanes16 reach[TEN] = {0};
        int all = 0;
        for (int t = 0; drift->reach[t]; t++) {
            const lanes16 card = (lanes16)lanes_load(&shoes->value[t][lane]);
            UNROLL
            for (uint32_t value = ACE; value < TEN; value++)
                reach[value] += (lanes16)(card == lanes16_of(value)) & lanes16_of(drift->reach[t]);
            all += drift->reach[t];
        }
        for (int i = 0; i < LANES / 2; i++) {
            luck[lane + i] = 0;
            for (int value = ACE; value < TEN; value++)
                luck[lane + i] += (int64_t)drift->effect[value] * (RANKS * reach[value][i] - all);
        }
    }
}
