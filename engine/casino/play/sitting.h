/* Playing a batch of shoes from their first rounds to a cut. */
#pragma once

#include "casino/play/table.h"

/* A block's rounds all have as many hands, so each shoe waits among those whose count calls for the
 * same number. */
struct sitting {
    struct rounds rounds;
    const struct table_plan *plan;
    struct shoes *shoes;
    struct trial *trial; /* or NULL. With one, a shoe is played on after the seat has gone */
    cursor cut;
    int most_hands;
    struct waiting {
        int count;
        cursor start[SHOE_LANES];
    } waiting[1 + MAX_CASINO_PLAYERS], past_cut;
    bool varies_hands;
    uint8_t presence[SHOE_LANES]; /* so far */
    uint8_t played[SHOE_LANES];   /* rounds, if a shoe has a fixed number */
    bool goes_straight_on;        /* nothing need be done between one block and the next */

    /* By that and the bucket: the seat's presence in the next round, and its hands. */
    uint8_t after[PRESENCES][MAX_COUNTS], hands[PRESENCES][MAX_COUNTS];
};

/* At the first `count` of the shoes, which have been started. */
void rf_sit_down(struct sitting *sitting, const struct table_plan *plan, struct shoes *shoes,
                 int count, struct trial *trial);

/* Rounds are played up to the cut of these rules. Once they all have been, a later one may be set.
 */
void rf_set_cut(struct sitting *sitting, const struct casino_rules *rules);

/* NULL at the cut. */
const struct rounds *rf_next_rounds(struct sitting *sitting);
