/* A position as one seat sees it, and its text. */
#pragma once

#include "gongzhu/rules/trick.h"

struct position {
    riffle_gongzhu_table table;
    riffle_cards hand; /* of the seat that is to play */
};

static inline riffle_gongzhu_view view_of(const struct position *position)
{
    return (riffle_gongzhu_view){&position->table, seat_to_play(&position->table), position->hand,
                                 .legal = legal_cards(&position->table, position->hand)};
}

/* Cards are parted by spaces or commas. An exposed one has its seat before it, as in 2:S12, unless
 * it is in the hand or has been played. NULL is no cards. */
struct position_words {
    const char *hand, *played, *exposed;
    int leader; /* of the first trick, from 0 */
};

/* Refuses a position that no deal could lead to. */
bool rf_read_position(riffle_gongzhu_rules rules, struct position_words words,
                      struct position *position, riffle_error *error);

struct position_text {
    char hand[HAND_SIZE * sizeof "S12"], played[PACK_SIZE * sizeof "S12"],
        exposed[SUITS * sizeof "1:S12"];
    int leader;
};

struct position_text rf_position_text(const struct position *position);

/* Why the rules do not let a seat with this hand play the card; NULL if they do. */
const char *rf_why_illegal(const riffle_gongzhu_table *table, riffle_cards hand, riffle_cards card);
