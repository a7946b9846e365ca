/* Casino Black Jack. docs/casino.md gives the rules in full. */
#ifndef RIFFLE_CASINO_H
#define RIFFLE_CASINO_H

#include <riffle/settings.h>
#include <riffle/study.h>

#ifdef __cplusplus
extern "C" {
#endif

/* These hold the usual settings. riffle/settings.h has them all. */
typedef struct riffle_casino_options {
    size_t size;

    /* "basic" (the default), "perfect", "stick:N" or a chart's path: at most one, or 2 to 8 to
     * compare. */
    const char *const *strategies;
    int strategy_count;

    int decks;             /* 1 to 8; 6 by default */
    int players;           /* 1 to 7; 1 by default */
    int max_hands;         /* after splits, 1 to 8; 4 by default */
    const char *doubling;  /* "any" (the default), "9-11", "10-11" or "any-cards" */
    const char *surrender; /* "none" (the default), "late", "early" or "es10" */
    const char *pays;      /* "3:2" by default */
    bool h17, no_das, resplit_aces, hit_split_aces, no_peek;

    /* At most one of these. By default the penetration is 0.75. */
    bool has_penetration, has_cut;
    double penetration;
    int cut;

    /* Counting, as docs/counts.md describes it. A comparison takes none of these. */
    int index_count;
    const char *const *indices; /* each "illustrious-18", "fab-4", "both", "top:N" or a path */
    const char *count;          /* a name such as "hi-lo", or ten tags; the others need it */
    const char *true_count;     /* "floor" (the default), "truncate" or "round" */
    const char *deck_estimate;  /* "exact" (the default), "quarter", "half" or "whole" */
    const char *bets;           /* a ramp such as "1:1,2:2,3:4,4:8", for a simulation */
} riffle_casino_options;

/* In these studies a pack is a shoe. */
riffle_study *riffle_casino_sim_new(const riffle_casino_options *options, riffle_error *error);
riffle_study *riffle_casino_compare_new(const riffle_casino_options *options, riffle_error *error);

/* Finds the counts at which plays change. A run has at most 10^10 shoes. */
riffle_study *riffle_casino_indices_new(const riffle_casino_options *options, riffle_error *error);

/* Writes the plays of such a run, as a file that `indices` can name. */
bool riffle_result_write_indices(const riffle_result *result, riffle_writer output,
                                 riffle_error *error);

typedef struct riffle_casino_bets_options {
    size_t size;

    /* At most one. With neither it takes the result's own ramp, or else the spread 1-12. */
    const char *bets;   /* a ramp to price */
    const char *spread; /* such as "1-12": the best ramp within it is found */

    uint64_t bankroll; /* in units, for a risk of ruin */
    double risk;       /* for a bankroll; 0.05 by default */
} riffle_casino_bets_options;

/* Prices a ramp from the result of a simulation with a count, without playing again. */
riffle_result *riffle_casino_bets(const riffle_result *simulated,
                                  const riffle_casino_bets_options *options, riffle_error *error);

/* Tells the rounds of some shoes card by card. */
bool riffle_casino_explain(const riffle_casino_options *options, uint64_t seed, uint64_t first,
                           uint64_t shoes, riffle_writer output, riffle_error *error);

/* The exact expectation of a round from a fresh shoe at a table of one. With a count, also
 * the effects of removal and its betting correlation. */
riffle_result *riffle_casino_solve(const riffle_casino_options *options, riffle_error *error);

/* The exact value of each action. Cards are written as "10,6" or "A 7"; `removed` may be NULL. */
riffle_result *riffle_casino_solve_hand(const riffle_casino_options *options, const char *hand,
                                        const char *up, const char *removed, riffle_error *error);

/* Perfect play's expectation of a round, without insurance and within 1e-5, from each of many
 * shoes. A shoe is ten counts, from its aces to its tens. The settings are for "casino
 * expectations", which takes the house rules, "threads" and "kernel". */
bool riffle_casino_expectations(const riffle_settings *settings, const int *counts, size_t shoes,
                                double *expectations, riffle_error *error);

#ifdef __cplusplus
}
#endif
#endif
