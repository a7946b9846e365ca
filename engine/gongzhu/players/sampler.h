/* Dealing the hidden cards at random, evenly among all deals that fit what a seat has seen. */
#pragma once

#include "gongzhu/players/players.h"

struct sampler {
    int seat[3], size[3];
    riffle_cards lacks[3], shown[3], unseen; /* an exposed card is not unseen */
    int length[SUITS];
    uint8_t bits[SUITS][SUIT_BITS]; /* of each suit's unseen cards, the lowest first */
    uint64_t choose[HAND_SIZE + 1][HAND_SIZE + 1];

    /* In how many ways the suits from this one on can give the first two seats so many cards. */
    uint64_t ways[SUITS + 1][HAND_SIZE + 1][HAND_SIZE + 1];

    /* Of those, the ways in which the first seat has fewer than so many cards of this suit. */
    uint64_t with_fewer[SUITS - 1][HAND_SIZE + 1][HAND_SIZE + 1][HAND_SIZE + 1];
    uint64_t random;
};

void rf_start_sampler(struct sampler *sampler, const riffle_gongzhu_view *view);

/* Fills in the three other seats' hands. */
void rf_sample_hands(struct sampler *sampler, riffle_cards hands[GONGZHU_SEATS]);

/* The same with the view's own hand, and luck. No seat is random. */
static inline struct open_deal sample_deal(struct sampler *sampler, const riffle_gongzhu_view *view)
{
    struct open_deal deal = {0};
    rf_sample_hands(sampler, deal.hands);
    deal.hands[view->seat] = view->hand;
    deal.luck = sampler->random * 0xD1342543DE82EF95 | 1;
    return deal;
}

/* From 0, and below 1. */
double rf_sample_fraction(struct sampler *sampler);

/* The suits of which a seat is known to have no card left. */
riffle_cards rf_known_voids(const riffle_gongzhu_table *table, int seat);
