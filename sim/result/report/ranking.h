/* Ranking rivals that played the same packs, with intervals that hold together. */
#pragma once

#include "result/report/report.h"

enum { MAX_RIVALS = 32 };

struct rivals {
    int count;
    const char *name[MAX_RIVALS];
    struct measure merit[MAX_RIVALS]; /* more is better */
    int twin[MAX_RIVALS];             /* the first that is certain to play as this one does */
    double step;                      /* the least that one pack can add to a difference's sum */
    const char *objective;            /* in words, such as "win rate" */
    unsigned style;
};

/* For one of so many intervals that must all hold at the sample's confidence. Bonferroni's bound
 * needs nothing of how they are correlated. */
static inline struct sample among_intervals(struct sample sample, int intervals)
{
    sample.confidence = 1 - (1 - sample.confidence) / intervals;
    return sample;
}

/* From 1. Equal merits share a rank. */
int rf_rank_of(const struct rivals *rivals, int rival);

/* Numbers the values from 0, and lists them highest first. Equal ones keep their order. */
void rf_order_by(const double value[], int count, int order[]);

/* a less b. The chance that any pair's interval misses is within the sample's confidence. */
riffle_estimate rf_difference(const struct rivals *rivals, const struct sample *sample, int a,
                              int b);

/* The finding: the best against the runner-up. */
void rf_find_leader(const struct rivals *rivals, const struct sample *sample,
                    struct report *report);

/* A row of the table "pairs". */
void rf_add_pair(const struct rivals *rivals, int a, int b, riffle_estimate difference,
                 struct report *report);

/* Adds that whole table, and the finding. */
void rf_report_pairs(const struct rivals *rivals, const struct sample *sample,
                     struct report *report);
