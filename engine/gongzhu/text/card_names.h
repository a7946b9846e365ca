/* The names of cards, as people type them and as they are shown. docs/table.md lists them. */
#pragma once

#include "gongzhu/rules/cards.h"
#include "text/line.h"

/* Reads the card that a folded text starts with, and returns its end; or NULL. */
const char *rf_read_first_card(const char *text, riffle_card *card);

/* Passes over a suit's name or symbol. Returns -1 if there is none. */
int rf_read_suit_name(const char **text);

/* Returns -1 unless the word, which holds no NUL, is one card. */
int rf_read_card(struct text word);

#define CARD_SPELLING                                                                              \
    "a card is S, H, D or C, then 1 to 13 or one of A, T, J, Q and K; or a name, such as pig or "  \
    "黑桃Q"

enum card_names { AS_NUMBERS, AS_LETTERS, IN_CHINESE, KINDS_OF_NAMES };

extern const char *const KIND_OF_NAMES[KINDS_OF_NAMES];

struct card_name {
    char text[sizeof "变压器"];
};

struct card_name rf_card_name(riffle_cards card, enum card_names names);

struct cards_text {
    char text[16 * sizeof(struct card_name)];
};

/* Of up to 16 cards, from the lowest bit. */
struct cards_text rf_cards_text(riffle_cards cards, const char *between, enum card_names names);
