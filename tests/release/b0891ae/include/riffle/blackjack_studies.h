/* Studies of win-count Black Jack. */
#ifndef RIFFLE_BLACKJACK_STUDIES_H
#define RIFFLE_BLACKJACK_STUDIES_H

#include <riffle/study.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct riffle_blackjack_sim_options {
    size_t size;
    int players; /* 1 by default */

    /* Names as the command takes them: none for "stick:17", one for every seat, or one a seat. */
    const char *const *strategies;
    int strategy_count;

    int max_games; /* stops each pack after this many; no limit by default */
    bool detail;   /* also by position, up card, final total and wins a pack */
} riffle_blackjack_sim_options;

/* How each seat and the dealer fare. */
riffle_study *riffle_blackjack_sim_new(const riffle_blackjack_sim_options *options,
                                       riffle_error *error);

typedef struct riffle_blackjack_compare_options {
    size_t size;
    int players;                   /* 1 by default */
    const char *const *strategies; /* 2 to 32, once sweeps such as "stick:12..20" are spread out */
    int strategy_count;
    int seat; /* from 1: only it plays them, and the others stick at 17; all by default */
    const char *objective; /* "wins" (the default) or "margin" */
} riffle_blackjack_compare_options;

/* Which strategy is best, on the same packs. */
riffle_study *riffle_blackjack_compare_new(const riffle_blackjack_compare_options *options,
                                           riffle_error *error);

typedef struct riffle_blackjack_solve_options {
    size_t size;
    const char *objective; /* "wins" (the default) or "margin" */
    const char *strategy;  /* the one to evaluate; by default the best chart is found */
} riffle_blackjack_solve_options;

/* The exact chances of the first game from a full pack at a table of one. */
riffle_result *riffle_blackjack_solve(const riffle_blackjack_solve_options *options,
                                      riffle_error *error);

#ifdef __cplusplus
}
#endif
#endif
