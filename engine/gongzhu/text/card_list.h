/* Cards as people type them into an option. */
#pragma once

#include "gongzhu/rules/cards.h"

enum { NO_SEAT = -1 };

struct card_list {
    int count;
    riffle_cards all, card[PACK_SIZE];
    int seat[PACK_SIZE]; /* from 0, where one was named */
};

/* NULL is no cards. An error names the option. */
bool rf_read_card_list(const char *option, const char *text, bool has_seats, struct card_list *list,
                       riffle_error *error);
