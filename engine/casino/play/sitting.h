/* Playing a batch of shoes from their first rounds to a cut. */
#pragma once

#include "casino/play/table.h"

/* What the studied seat does in a round: it is GONE or WATCHING, or else PLAYING plus its hands
 * beyond one. */
enum { TURNS = PLAYING + MAX_CASINO_PLAYERS };

/* A block's rounds are all of one turn, so each shoe waits among those whose count calls for it. */
struct sitting {
    const struct table_plan *plan;
    struct shoes *shoes;
    struct trial *trial; /* or NULL. With one, a shoe is played on after the seat has gone */
    cursor cut;
    bool has_turns;
    uint8_t turn[PLAYING + 1][MAX_COUNTS]; /* by the presence so far, and the bucket */
    struct waiting {
        int count;
        cursor start[SHOE_LANES];
    } waiting[TURNS], past_cut[PLAYING + 1]; /* the latter by presence */
    struct rounds rounds;
};

/* At the first `count` of the shoes, which have been started. */
void rf_sit_down(struct sitting *sitting, const struct table_plan *plan, struct shoes *shoes,
                 int count, struct trial *trial);

/* Rounds are played up to the cut of these rules. Once they all have been, a later one may be set.
 */
void rf_set_cut(struct sitting *sitting, const struct casino_rules *rules);

/* NULL at the cut. In a block that is GONE the seat leaves, and no round was played. */
const struct rounds *rf_next_rounds(struct sitting *sitting);
