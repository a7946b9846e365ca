/* Casino rounds, played card by card. */
#pragma once

#include "casino/luck/guesses.h"
#include "casino/play/seating.h"
#include "casino/play/winnings.h"

struct round_record {
    int64_t *actions;          /* which are added to: the studied seat's, or else everyone's */
    struct trial *trial;       /* or NULL */
    struct output *transcript; /* or NULL */
    int more_hands;            /* than one, that the studied seat is dealt */

    /* By place. */
    int outcome[MAX_CASINO_PLAYERS];
    int64_t luck[MAX_CASINO_PLAYERS]; /* zero unless the strategy has guesses */
};

/* Indices, guesses and trials need shoes that are counted. */
void rf_play_round(const struct seating *seating, struct shoe *shoe, struct round_record *record);
