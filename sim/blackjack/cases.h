/* The scenarios that a check gives to a solution. */
#pragma once

#include "blackjack/game.h"
#include "check/problem.h"

/* The statement sets no limit. This one passes the arrays of 128 and 512 that people choose. */
enum { LONGEST_NAME = 100, LONGEST_CORNER_NAME = 30 };

struct scenario_case {
    uint8_t rank[PACK_SIZE];
    uint8_t players;
    char name[MAX_PLAYERS][LONGEST_NAME + 1];
};

/* Each seat has a plain name of its own. */
void rf_name_plainly(struct scenario_case *scenario, int seat);
bool rf_is_named_plainly(const struct scenario_case *scenario, int seat);

extern const struct corner RF_BLACKJACK_CORNERS[];

void rf_add_shuffled_scenario(struct buffer *cases, uint64_t seed, uint64_t number);

void rf_add_every_tally(struct buffer *cases);

/* As a problem's `mend` and `mark_features`. The settings may be NULL. */
void rf_mend_scenario(struct text *bytes, const riffle_settings *settings, void *test_case);
void rf_mark_scenario(const void *test_case, uint8_t features[FEATURES]);

/* Returns how many games are scored. The one after those is the one that the pack cuts short. */
int rf_play_case(const struct scenario_case *scenario, struct game games[MAX_GAMES + 1]);
