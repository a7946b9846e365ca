/* The scenarios that a check gives to a solution. */
#pragma once

#include "blackjack/game.h"
#include "check/problem.h"

struct scenario_case {
    uint8_t rank[PACK_SIZE];
    uint8_t players;
    uint8_t name[MAX_PLAYERS]; /* indices into RF_CASE_NAMES */
};

/* Plain names come first, one for each seat. */
extern const char *const RF_CASE_NAMES[];

extern const struct corner RF_BLACKJACK_CORNERS[];

void rf_add_shuffled_scenario(struct buffer *cases, uint64_t seed, uint64_t number);

/* Returns how many games are scored. The one after those is the one that the pack cuts short. */
int rf_play_case(const struct scenario_case *scenario, struct game games[MAX_GAMES + 1]);
