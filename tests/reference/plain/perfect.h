/* The values of perfect play, by trying every order of the cards. Only small shoes are quick. */
#pragma once

#include "reference/plain/casino.h"

/* Cards are counted by their value, with the ace at 1. */
struct reference_seen {
    int unseen[11], up;
    int card[22], cards;
    bool is_split, is_free;
};

/* To 'S'tand, 'H'it or 'D'ouble. Where a natural costs one bet whatever is played, the deals that
 * have one count as nothing. */
double reference_casino_value(const struct reference_casino *rules, struct reference_seen *seen,
                              char action);

/* Of a round without splits or insurance. */
double reference_round_value(const struct reference_casino *rules, const int shoe[11]);

/* What hitting gains over sticking for the contest's last seat. `loss` is what one is worth. */
double reference_contest_gain(struct reference_seen *seen, double loss, bool is_another_live);
