/* Casino rounds, played card by card. */
#pragma once

#include "casino/guesses.h"
#include "casino/winnings.h"

struct round_record {
    int64_t *actions;          /* which are added to */
    struct trial *trial;       /* or NULL */
    struct output *transcript; /* or NULL */
    int outcome[MAX_CASINO_PLAYERS];
    int64_t luck[MAX_CASINO_PLAYERS]; /* zero unless the strategy has guesses */
};

/* Indices, guesses and trials need shoes that are counted. */
void rf_play_round(const struct casino_strategy *strategy, struct shoe *shoe,
                   struct round_record *record);

/* Tells every round of a shoe. */
void rf_explain_shoe(const struct casino_strategy *strategy, struct shoe shoe,
                     struct output *transcript);
