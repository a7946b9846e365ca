/* Finding the plays of some deals that seem to have cost most. */
#pragma once

#include "gongzhu/advise.h"
#include "gongzhu/record.h"
#include "gongzhu/rules/position.h"

enum { MOST_MISTAKES = 100 };

struct mistake {
    uint64_t pack;
    int deal; /* its position in the file, from 1 */
    struct position position;
    riffle_cards played, better;
};

struct mistakes {
    int count;
    int64_t deals, choices; /* that were looked at */
    bool has_mixed_rules;   /* among those deals */
    bool is_partial;        /* the search was stopped */
    struct mistake of[MOST_MISTAKES];
};

/* By the settings of a review. It draws samples of its own, so those that measure a mistake had no
 * say in choosing it. It goes on from the checkpoint's work, and hands its own to the keeper. */
bool rf_find_mistakes(const riffle_settings *settings, enum player_kind kind,
                      const struct records *records, struct mistakes *mistakes,
                      riffle_error *error);
