/* A player who remembers every card that has been seen, and does the best for the game in hand. */
#pragma once

#include "blackjack/table.h"
#include "hands/holdings.h"

/* Threads share these, and only read them. */
struct perfect_tables {
    struct holding *holding;
    struct dealer_hands *dealer[TEN + 1];
};

struct perfect_tables *rf_new_perfect_tables(riffle_error *error);
void rf_free_perfect_tables(struct perfect_tables *tables); /* accepts NULL */

struct seats_view {
    int seat, up;
    struct hand hand[MAX_PLAYERS];
    struct cards held;   /* by that seat */
    struct cards unseen; /* with the dealer's second card */
};

/* For a hand under 21. It is exact for the last seat. Any later seats are taken to follow their
 * charts, on an endless pack of the unseen cards. */
bool rf_draws_perfectly(const struct table *table, const struct seats_view *view);
