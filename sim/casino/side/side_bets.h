/* A study's side bets and their count, from settings. */
#pragma once

#include "casino/side/solve_side.h"
#include "settings/settings.h"

enum { MOST_SIDE_BETS = 2 * SIDE_KINDS };

struct side_bets {
    int count;
    struct side_bet bet[MOST_SIDE_BETS];
    struct side_chances fresh[MOST_SIDE_BETS];

    /* Only a lone bet has a count of its own. Past its highest, either count stands for never. */
    bool is_counted;
    struct count_system system;
    int pays_from, staked_from;
};

/* Without a count that says otherwise, the side's is floored, with the decks left known exactly. */
bool rf_read_side_bets(riffle_settings *settings, struct casino_rules *rules,
                       const struct count_system *main_count, struct side_bets *side,
                       riffle_error *error);

/* "NAME" or "NAME:PAYS" */
bool rf_parse_side_bet(const char *text, struct side_bet *bet, riffle_error *error);

struct side_text {
    char text[160];
};

/* "25/12/6" */
struct side_text rf_pays_text(const struct side_bet *bet);
