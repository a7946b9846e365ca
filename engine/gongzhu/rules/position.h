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

/* Of the seat that made that play. Only its own hand is read. */
static inline struct position position_before(const riffle_gongzhu_table *later,
                                              const riffle_cards hands[GONGZHU_SEATS], int play)
{
    struct position position = {.table = table_before(later, play)};
    position.hand = hands[later->seat_of_play[play]] & ~position.table.played;
    return position;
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

/* The same for a deal that is looked back on. Unless it is whole, the hand is what `seat`, from 0,
 * still holds; the table then ends with that seat's last play, and the other hands have only their
 * plays. */
bool rf_read_played_deal(riffle_gongzhu_rules rules, struct position_words words, int seat,
                         riffle_gongzhu_table *table, riffle_cards hands[GONGZHU_SEATS],
                         riffle_error *error);

struct position_text {
    char hand[HAND_SIZE * sizeof "S12"], played[PACK_SIZE * sizeof "S12"],
        exposed[SUITS * sizeof "1:S12"];
    int leader;
};

struct position_text rf_position_text(const struct position *position);

enum illegal_play { NOT_HELD, BARRED, OTHER_SUIT, OTHER_LEAD, ILLEGAL_PLAYS };

/* For a card that is not legal. */
enum illegal_play rf_fault_of_play(const riffle_gongzhu_table *table, riffle_cards hand,
                                   riffle_cards card);

/* Why the rules do not let a seat with this hand play the card; NULL if they do. */
const char *rf_why_illegal(const riffle_gongzhu_table *table, riffle_cards hand, riffle_cards card);
