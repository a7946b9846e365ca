/* One case of the contest format: a pack and its players. */
#pragma once

#include "blackjack/table.h"
#include "text/line.h"
#include "text/output.h"

struct scenario {
    uint8_t rank[PACK_SIZE], value[PACK_SIZE];
    int players;
    struct text name[MAX_PLAYERS]; /* within the line of names */
};

bool rf_read_pack(const struct line *line, struct scenario *scenario, riffle_error *error);
bool rf_read_names(const struct line *line, struct scenario *scenario, riffle_error *error);

/* Writes every game card by card. */
void rf_explain_scenario(const struct scenario *scenario, struct output *output);
