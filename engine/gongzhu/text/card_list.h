/* Cards as people type them into an option, or write them down at a table. */
#pragma once

#include "gongzhu/text/card_names.h"

struct card_list {
    int count;
    riffle_cards all, card[PACK_SIZE];
    int label[PACK_SIZE]; /* the number of a seat or a trick that stood before the card; or 0 */
};

/* NULL is no cards. An error starts with `subject`, such as "--hand". A list that has no labels may
 * be a hand suit by suit, as in PBN or in "♠ A Q ♥ 10 2". */
bool rf_read_card_list(const char *subject, const char *text, bool has_labels,
                       struct card_list *list, riffle_error *error);

/* Passes over punctuation and comments. */
const char *rf_after_gaps(const char *text, bool has_labels);
