/* The header of a table of plays, which has up cards or, in a transposed table, hands. */
#pragma once

#include "hands/chart_draft.h"
#include "hands/kind_columns.h"

struct chart_header {
    int columns;
    int up_card[MAX_WORDS];
    enum column_order order;
    bool is_transposed, follows_transposed;
    struct row_range hands[MAX_WORDS]; /* if it is */
    bool has_bare_hands;
    bool is_plain; /* some header so far was no comment */
    struct kind_columns kinds;
    enum hand_kind section; /* what a bare number means, or HAND_KINDS under no heading */
};

static inline enum hand_kind bare_kind(enum hand_kind section)
{
    return section == HAND_KINDS ? HARD : section;
}

/* That of a table which has none. */
void rf_start_header(struct chart_header *header, enum hand_kind section);

enum header_status { NO_HEADER_HERE, HEADER_READ, HEADER_REFUSED, LISTS_UP_CARDS };

/* The last is for a sentence that lists them, which is a title only if a header follows. In a list
 * of cells, no line is a header of hands. */
enum header_status rf_read_chart_header(const struct line *line, const struct words_of_line *words,
                                        bool is_in_list, struct chart_header *header,
                                        riffle_error *error);
