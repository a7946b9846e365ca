/* When the skilled players expose a card. */
#pragma once

#include "gongzhu/rules/cards.h"

enum { LONGEST_WEIGHED = 7 };

/* In points: what each rank of a suit, from the two, and the suit's length add to the gain. */
struct suit_weights {
    int8_t rank[HAND_SIZE], length[LONGEST_WEIGHED + 1];
};

/* A card is exposed if its weights for the hand add up to more than 0. They go by whether there are
 * teams, by the card's suit, and by each suit of the hand. */
struct exposure_rule {
    struct suit_weights of[2][SUITS][SUITS];
};

/* `./dev tune` learns these, for play by the heuristic and by the policy. The searching players
 * do better with the policy's. */
extern const struct exposure_rule RF_HEURISTIC_EXPOSURE, RF_POLICY_EXPOSURE;

/* The pig or the sheep from a suit of four cards, and the others from one of five. Results that
 * name no rule were played by this. */
extern const struct exposure_rule RF_EXPOSURE_BY_LENGTH;

riffle_cards rf_skilled_exposure(const struct exposure_rule *rule, bool teams, riffle_cards hand);
