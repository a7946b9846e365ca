/* A comparison of three or more players. */
#pragma once

#include "gongzhu/lineup.h"

/* Each team's score, or in matches its parts of a win, added over a pack's two plays. */
struct pair_scores {
    int16_t of[2][SPAN_PACKS];
    int32_t deals[SPAN_PACKS]; /* of both matches */
};

/* Two entrants play at most a span of packs from both sides. */
bool rf_play_pair(const struct lineup *lineup, const struct seating *seating, int a, int b,
                  struct packs packs, struct pair_scores *scores, riffle_error *error);

/* What one of those scores is worth in a figure, and how that is shown. */
static inline double worth_of_score(const struct lineup *lineup)
{
    return lineup->is_match ? 0.5 / PARTS_OF_A_WIN : 0.5;
}

static inline unsigned style_of_score(const struct lineup *lineup)
{
    return lineup->is_match ? PERCENT : 0;
}

/* One player may win every match of a short run, which leaves no spread to go by. */
static inline riffle_estimate rf_estimate_lead(const struct lineup *lineup,
                                               const struct sample *sample, struct measure lead)
{
    return lineup->is_match ? rf_estimate_steps(sample, lead, 1) : rf_estimate(sample, lead);
}

/* A comparison of matches has a last block, of the deals in all of a pack's. */
void rf_add_lengths(const struct lineup *lineup, const int32_t deals[], uint64_t packs,
                    int64_t *tally);

void rf_shape_tournament(struct lineup *lineup);

bool rf_add_tournament(const struct lineup *lineup, const struct seating *seating,
                       struct packs packs, int64_t *tally, riffle_error *error);
bool rf_is_tournament_possible(const struct lineup *lineup, const struct sample *whole);
void rf_report_tournament(const struct lineup *lineup, const struct sample *whole,
                          struct report *report);
