/* Casino Black Jack. docs/casino.md gives the rules in full. */
#ifndef RIFFLE_CASINO_H
#define RIFFLE_CASINO_H

#include <riffle/study.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct riffle_casino_options {
    size_t size;

    /* "basic" (the default), "stick:N" or a chart's path: at most one, or 2 to 8 to compare. */
    const char *const *strategies;
    int strategy_count;

    int decks;     /* 1 to 8; 6 by default */
    int players;   /* 1 to 7; 1 by default */
    int max_hands; /* after splits, 1 to 8; 4 by default */
    bool h17, no_das, resplit_aces, hit_split_aces, no_peek;
    const char *doubling;  /* "any" (the default), "9-11" or "10-11" */
    const char *surrender; /* "none" (the default), "late" or "early" */
    const char *pays;      /* "3:2" by default */

    /* At most one of these. By default the penetration is 0.75. */
    bool has_penetration, has_cut;
    double penetration;
    int cut;
} riffle_casino_options;

/* In these studies a pack is a shoe. */
riffle_study *riffle_casino_sim_new(const riffle_casino_options *options, riffle_error *error);
riffle_study *riffle_casino_compare_new(const riffle_casino_options *options, riffle_error *error);

/* Tells the rounds of some shoes card by card. */
bool riffle_casino_explain(const riffle_casino_options *options, uint64_t seed, uint64_t first,
                           uint64_t shoes, riffle_writer output, riffle_error *error);

/* The exact expectation of a round from a fresh shoe at a table of one. */
riffle_result *riffle_casino_solve(const riffle_casino_options *options, riffle_error *error);

/* The exact value of each action. Cards are written as in "10,6" or "A 7"; `removed` may be NULL.
 */
riffle_result *riffle_casino_solve_hand(const riffle_casino_options *options, const char *hand,
                                        const char *up, const char *removed, riffle_error *error);

#ifdef __cplusplus
}
#endif
#endif
