/* Writes a table as people save or type one, for the readers of charts and index plays. */
#pragma once

#include "fuzz.h"
#include "hands/chart.h"

struct table_text {
    struct picker *picker;
    const char *separator, *line_end;
    bool quotes, is_lower_case;
    char bytes[32 << 10];
    size_t size;
    int cells;                           /* in this line so far */
    struct reference_text_position next; /* of the next character */

    struct reference_text_position fault;
};

void start_table(struct table_text *text, struct picker *picker);

static inline bool has_cells(const struct table_text *text)
{
    return *text->separator != ' ';
}

/* Whether a cell can be empty. */
static inline bool has_empty_cells(const struct table_text *text)
{
    return has_cells(text) && *text->separator != '\t';
}

void put_cell(struct table_text *text, const char *cell);

/* It may add a comment, and empty rows. */
void end_row(struct table_text *text);

/* A title, a heading or a note. */
void put_line(struct table_text *text, const char *line);

/* The reader must refuse this line. */
static inline void blame_line(struct table_text *text)
{
    text->fault = (struct reference_text_position){text->next.line, 0};
}

struct label {
    char text[48];
};

struct label as_label(const char *text);

/* Some rows of a kind. A bare number is of the kind `bare`. */
struct label label_of(struct picker *picker, struct chart_row first, int last, enum hand_kind bare);

const char *up_card_name(struct picker *picker, int up);

/* Now and then, the text with blank lines up to the limit or one byte more; else NULL. */
char *padded_to_limit(struct table_text *text, size_t limit, size_t *size);

/* A failure shows the text, which the input does not. */
#define REQUIRE_OF(text, property)                                                                 \
    REQUIRE((property) || (fwrite((text)->bytes, 1, (text)->size, stderr), false))

/* Requires that a text is refused just if it should be, and there. Returns whether it was read. */
bool is_judged_whole(const struct table_text *text, bool is_too_large, bool is_read,
                     const riffle_error *error);
