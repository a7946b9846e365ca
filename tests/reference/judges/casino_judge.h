/* Sets the casino engine beside the reference. */
#pragma once

#include "casino/play/winnings.h"
#include "reference/judges/luck_judge.h"

struct casino_table {
    struct casino_rules rules;
    struct chart chart;
    struct count_system system;
    struct indices indices;
    bool has_count, has_indices;
    enum { NO_GUESSES, REAL_GUESSES, NONSENSE_GUESSES } guesses; /* they need a count */
    bool pools_counts; /* with guesses, as a run without a count does */

    int side_bets, side_from; /* the latter is a bucket of the side count, if there is one */
    struct side_bet side[2];
    struct count_system side_system;
    bool has_side_count;

    bool has_studied;
    struct studied_seat studied; /* without counts to go by, only its seat is read */
    struct chart others[2];      /* in turn, with no indices */
};

/* The rules that apply when no option is given, a seat that sticks at 17, and no count. */
void usual_table(struct casino_table *table);

/* Any that are allowed, from a source of numbers from 0 and below a limit. */
typedef int pick_fn(void *source, int limit);
void pick_table(struct casino_table *table, pick_fn *pick, void *source);

struct casino_strategy strategy_at(const struct casino_table *table);
struct seating seating_at(const struct casino_table *table);

/* With its guesses, and forks for the tried decisions if there are any. */
bool plan_for(const struct casino_table *table, const int16_t *tried, struct table_plan *plan);

/* Sets the shoes up for the plan, and starts them. */
void start_for(const struct table_plan *plan, struct shoes *shoes, uint64_t seed, uint64_t first);

/* The strategy must outlive what is made of it. */
void reference_of_strategy(const struct casino_strategy *strategy, struct reference_casino *plain);

/* The same for a whole table: the studied seat's, and then one for each seat. */
void reference_of_plan(const struct table_plan *plan,
                       struct reference_casino plain[1 + MAX_CASINO_PLAYERS]);

/* Whether every kernel tallies `count` shoes, at most SHOE_LANES, as the reference plays them. With
 * `stack`, which has aces as 1, the first shoe is those cards. */
bool shoes_agree(const struct casino_table *table, uint64_t seed, uint64_t first, int count,
                 const int *stack);

/* The same in steps, for many batches at one table. The table must outlive the judge. */
struct casino_judge {
    const struct casino_table *table;
    struct table_plan plan;
    struct side_plan *side;
    struct reference_casino side_count;
    struct reference_casino plain[1 + MAX_CASINO_PLAYERS];
};

bool start_judge(struct casino_judge *judge, const struct casino_table *table);
void end_judge(struct casino_judge *judge);
bool judge_shoes(const struct casino_judge *judge, uint64_t seed, uint64_t first, int count,
                 const int *stack);
