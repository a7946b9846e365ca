/* The tally of casino sim and compare.
 *
 * First come the moments of each shoe's rounds and units, for each strategy or each count in turn,
 * all crossed. Then each strategy has its rounds by outcome, its actions, and by count the sum of
 * its rounds' squares. */
#pragma once

#include "casino/casino.h"
#include "core/moments.h"

enum { FIRST_ACTION = OUTCOMES, FIRST_SQUARES = FIRST_ACTION + ACTIONS };

static inline int buckets_of(const struct casino *casino)
{
    return casino->counting.is_on ? casino->counting.system.counts : 1;
}

static inline int variables_of(const struct casino *casino)
{
    return SHOE_VARIABLES * buckets_of(casino) * casino->strategies.count;
}

static inline int counts_offset(const struct casino *casino, int strategy)
{
    return moments_length(variables_of(casino)) + strategy * (FIRST_SQUARES + buckets_of(casino));
}

void *rf_open_casino_worker(const riffle_study *study, struct execution execution,
                            riffle_error *error);
void rf_close_casino_worker(void *state);
bool rf_add_shoes(const riffle_study *study, void *state, struct packs packs, int64_t *tally,
                  riffle_error *error);
bool rf_are_winnings_possible(const riffle_study *study, const struct sample *whole);
bool rf_load_winnings(riffle_study *study, json_t *settings, riffle_error *error);

#define WINNINGS_STUDY                                                                             \
    .game = "casino", .unit = "shoe", .size = sizeof(struct casino), .chunk = 4ULL * COLUMN_SHOES, \
    .open_worker = rf_open_casino_worker, .close_worker = rf_close_casino_worker,                  \
    .add = rf_add_shoes, .is_possible = rf_are_winnings_possible, .load = rf_load_winnings

riffle_study *rf_new_winnings_study(const struct study_kind *kind,
                                    const riffle_casino_options *options, riffle_error *error);

/* A figure that rests on fewer shoes than this, in effect, has no error bar. By Kish, shoes of
 * weights w count as (Σw)² / Σw². */
enum { LEAST_SHOES = 30 };

/* A strategy's rounds, in bets. A NULL ramp bets 1 at every count. */
struct round_stats {
    int64_t rounds;
    riffle_estimate mean;
    double variance, average_bet;
};

struct round_stats rf_round_stats(const struct casino *casino, const struct sample *whole,
                                  int strategy, const struct ramp *ramp);
