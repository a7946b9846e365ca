/* What the casino studies share: a table with its strategies and its count. */
#pragma once

#include "casino/bets/betting.h"
#include "casino/play/winnings.h"
#include "casino/setup/counting.h"
#include "casino/setup/house_rules.h"
#include "casino/setup/seats.h"
#include "casino/side/side_bets.h"

enum { MOST_COMPARED = 8 };

struct casino {
    riffle_study base;
    struct casino_rules rules;
    struct strategies strategies;
    struct counting counting;
    struct betting betting;
    struct casino_seats seats;
    struct side_bets side;
    bool subtracts_luck;
    float headline_weights[MAX_WIDE_VARIABLES]; /* of a shoe's variables, in a sweep */
};

static inline const struct count_system *system_of(const struct casino *casino)
{
    return casino->counting.is_on ? &casino->counting.system : NULL;
}

/* Otherwise a round is one of time, in which the studied seat may stake no hand or several. */
static inline bool is_a_round_a_hand(const struct casino *casino)
{
    return !back_counts(&casino->seats.studied) && !most_more_hands(&casino->seats.studied);
}

/* How many strategies each play all the shoes. */
static inline int compared_in(const struct casino *casino)
{
    return casino->seats.has_one_each ? 1 : casino->strategies.count;
}

/* What a seat plays while one of those has its turn. */
static inline const struct named_strategy *played_at(const struct casino *casino, int strategy,
                                                     int seat)
{
    const struct casino_seats *seats = &casino->seats;
    return seats->has_others && seat != seats->studied.seat
               ? &seats->others
               : &casino->strategies.of[seats->has_one_each ? seat : strategy];
}

static inline const struct named_strategy *own_strategy(const struct casino *casino, int strategy)
{
    return played_at(casino, strategy, casino->seats.studied.seat);
}

/* The studied seat's, or everyone's. */
static inline struct casino_strategy strategy_of(const struct casino *casino, int strategy)
{
    return (struct casino_strategy){&casino->rules, &own_strategy(casino, strategy)->chart,
                                    casino->counting.sources ? &casino->counting.indices : NULL,
                                    system_of(casino), own_strategy(casino, strategy)->is_perfect};
}

/* Whether any seat does, at any strategy's turn. */
bool rf_plays_perfectly(const struct casino *casino);

static inline bool counts_perfectly(const struct casino *casino)
{
    return casino->counting.system.is_perfect;
}

/* The whole table, around the studied seat's strategy. */
struct seating rf_seating_at(const struct casino *casino, int strategy, struct casino_strategy own);

void rf_title_casino(const struct casino *casino, struct report *report);

/* Adds to the finding what subtracting the luck gained, if it was done and that can be told. */
void rf_tell_gain(const struct casino *casino, double variance_ratio, struct report *report);
