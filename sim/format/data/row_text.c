/* Played rows as text. A column has few values, so each is printed once and then copied. */
#include "format/data/row_text.h"

#include "settings/c_locale.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KEPT_VALUES = 512, SHORT_CELL = 16 };

/* With the punctuation before it, and for the last column that after it too. */
struct cell_text {
    char text[58];
    uint16_t size;
    int32_t value;
};

struct row_writer {
    struct cell_text kept[MOST_COLUMNS][KEPT_VALUES];
    const riffle_column *column;
    int columns, parts;
    bool is_json;
};

static __attribute__((noinline)) void print_cell(const struct row_writer *writer, int column,
                                                 int value, struct cell_text *cell)
{
    const riffle_column *its = &writer->column[column];
    const double number = (double)value / (its->type == RIFFLE_COLUMN_DOUBLE ? writer->parts : 1);
    const char *end = column < writer->columns - 1 ? "" : writer->is_json ? "}\n" : "\n";
    char word[26];
    locale_t callers = rf_use_c_locale();
    snprintf(word, sizeof word, "%.15g", number);
    if (strtod(word, NULL) != number)
        snprintf(word, sizeof word, "%.17g", number);
    rf_restore_locale(callers);
    if (its->words)
        snprintf(word, sizeof word, writer->is_json ? "\"%s\"" : "%s", its->words[value]);
    cell->value = value;
    cell->size =
        (uint16_t)(writer->is_json ? snprintf(cell->text, sizeof cell->text, ",\"%.20s\":%s%s",
                                              its->name, word, end)
                                   : snprintf(cell->text, sizeof cell->text, ",%s%s", word, end));
}

struct row_writer *rf_new_row_writer(const struct row_form *form, int parts, bool is_json,
                                     riffle_error *error)
{
    struct row_writer *writer = rf_allocate(sizeof *writer, error);
    if (!writer)
        return NULL;
    writer->column = form->column;
    writer->parts = parts;
    writer->is_json = is_json;
    while (form->column[writer->columns].name)
        writer->columns++;
    /* Every other slot's value, 0, belongs elsewhere, so none can be taken for printed. */
    for (int column = 1; column < writer->columns; column++)
        print_cell(writer, column, 0, writer->kept[column]);
    return writer;
}

void rf_put_row_header(const struct row_form *form, struct output *output)
{
    for (const riffle_column *its = form->column; its->name; its++)
        rf_print(output, "%s%c", its->name, its[1].name ? ',' : '\n');
}

/* After the `start` bytes that are there. A pack may have one row, so printf is too slow. */
static void print_pack(uint64_t pack, size_t start, struct cell_text *cell)
{
    char digits[40] = "", *first = digits + 20;
    do
        *--first = (char)('0' + pack % 10);
    while (pack /= 10);
    memcpy(cell->text + start, first, 20);
    cell->size = (uint16_t)(start + (size_t)(digits + 20 - first));
}

static inline char *copy_cell(char *to, const struct cell_text *cell)
{
    memcpy(to, cell, SHORT_CELL);
    if (cell->size > SHORT_CELL)
        memcpy(to, cell, sizeof *cell);
    return to + cell->size;
}

char *rf_write_rows(struct row_writer *writer, const struct played_row rows[], size_t count,
                    uint64_t first, char *text)
{
    struct cell_text pack = {.value = -1};
    const int columns = writer->columns, start = writer->is_json
                                                     ? snprintf(pack.text, sizeof pack.text,
                                                                "{\"%.20s\":", writer->column->name)
                                                     : 0;
    for (const struct played_row *row = rows; row < rows + count; row++) {
        if (pack.value != *row->of)
            print_pack(first + (uint64_t)(pack.value = *row->of), (size_t)start, &pack);
        text = copy_cell(text, &pack);
        for (int column = 1; column < columns; column++) {
            struct cell_text *cell = &writer->kept[column][row->of[column] & (KEPT_VALUES - 1)];
            if (cell->value != row->of[column])
                print_cell(writer, column, row->of[column], cell);
            text = copy_cell(text, cell);
        }
    }
    return text;
}
