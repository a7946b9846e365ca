/* Positions with each legal card's value, as data for training. */
#pragma once

#include "gongzhu/players/players.h"
#include "settings/json.h"

struct labelling {
    enum kernel kernel;
    uint64_t seed, samples;
};

/* A line of JSON without its end, for the position before that play of a deal; or NULL. The caller
 * frees it. It reads nothing of the deal that the seat to move could not see, but for the card that
 * it then played. */
char *rf_label_position(struct labelling labelling, const struct deal *deal,
                        const riffle_gongzhu_table *table, int play);
