/* Casino rounds, played card by card. */
#pragma once

#include "casino/shoes.h"
#include "casino/strategy.h"
#include "casino/winnings.h"

struct round_record {
    int64_t *actions;          /* which are added to */
    struct trial *trial;       /* or NULL */
    struct output *transcript; /* or NULL */
    int outcome[MAX_CASINO_PLAYERS];
};

/* Indices and trials need shoes that are counted. */
void rf_play_round(const struct casino_strategy *strategy, struct shoe *shoe,
                   struct round_record *record);

/* Plays the next round into the winnings. */
void rf_take_round(const struct casino_strategy *strategy, struct shoe *shoe,
                   const struct winnings *winnings);

/* Tells every round of a shoe. */
void rf_explain_shoe(const struct casino_strategy *strategy, struct shoe shoe,
                     struct output *transcript);
