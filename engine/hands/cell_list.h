/* The header of a chart that has one cell a line, and the order into which it puts a line's words.
 */
#pragma once

#include "hands/kind_columns.h"

enum { CELL_PARTS = 3 }; /* the hand, the up card and the play */

/* Zeroed, it stands for no header. */
struct cell_list {
    bool has_header, needs_ordering;
    int column[CELL_PARTS], last_column;
    int other_card; /* where a hand is two columns of cards, the second; or 0 */
};

/* Whether the words are such a header. If not, the list and the kinds are left alone. */
bool rf_read_list_header(const struct words_of_line *words, struct cell_list *list,
                         struct kind_columns *kinds);

/* Leaves the words of the three parts, in order, if the line has them all. Returns false if a comma
 * within a hand may have moved them. */
bool rf_order_cell(const struct cell_list *list, struct words_of_line *words);
