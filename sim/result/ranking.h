/* Ranking rivals that played the same packs, with intervals that hold together. */
#pragma once

#include "result/report.h"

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

/* From 1. Equal merits share a rank. */
int rf_rank_of(const struct rivals *rivals, int rival);

/* a less b. The chance that any pair's interval misses is within the sample's confidence. */
riffle_estimate rf_difference(const struct rivals *rivals, const struct sample *sample, int a,
                              int b);

/* Adds the table "pairs", and the finding: the best against the runner-up. */
void rf_report_pairs(const struct rivals *rivals, const struct sample *sample,
                     struct report *report);
