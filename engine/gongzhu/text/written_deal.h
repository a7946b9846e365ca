/* A deal as someone writes it down at the table, or keeps it in a spreadsheet. */
#pragma once

#include "gongzhu/text/card_list.h"

struct written_deal {
    struct card_list cards;
    bool has_rows; /* each line is a trick, and no card has its seat */
};

/* A line may start with a number or a word of its own, and one without a card is passed over. */
bool rf_read_written_deal(struct text text, struct written_deal *deal, riffle_error *error);

/* Takes each trick's cards to be listed by seat, and puts them in the order of play. */
struct card_list rf_order_of_play(const struct card_list *by_seat, int leader);

struct list_text {
    char text[PACK_SIZE * sizeof "99:S12"];
};

/* With its labels, as rf_read_card_list reads it. */
struct list_text rf_list_text(const struct card_list *list);
