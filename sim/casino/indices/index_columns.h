/* The header of a table of index plays, and the order into which it puts a line's words. */
#pragma once

#include "casino/indices/index_words.h"
#include "hands/kind_columns.h"

/* In the order of a play's words. The last two are no part of them. */
enum column_role { OF_KIND, OF_HAND, OF_UP, OF_ACTION, OF_INDEX, OF_USUAL, OF_NOTHING };

/* Zeroed, it stands for no header. */
struct index_columns {
    int count;
    enum column_role role[MAX_WORDS];
    struct kind_columns kinds;
    unsigned side;
    bool is_foreign, has_deviations, needs_ordering;
};

bool rf_is_index_header(const struct words_of_line *words);

bool rf_read_index_header(const struct line *line, const struct words_of_line *words,
                          struct index_columns *columns, riffle_error *error);

/* Whether a line has a hand or an index where the header puts one, and something besides. */
bool rf_fills_columns(const struct index_columns *columns, const struct words_of_line *words);

/* Leaves the words of the hand, the up card, the action and the index. Sets `usual` if a column
 * has the play that the action replaces. */
bool rf_order_by_columns(const struct line *line, const struct index_columns *columns,
                         struct words_of_line *words, struct answer *usual, riffle_error *error);
