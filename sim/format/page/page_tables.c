/* A result's tables, as HTML. */
#include "format/page/page_tables.h"

#include "format/markup.h"
#include "result/report/figures.h"

#include <string.h>

/* A narrow screen may break a figure only before its reach. */
static void put_value(const struct cell *cell, int decimals, struct output *output)
{
    const struct figure figure = rf_cell_figure(cell, decimals);
    const char *reach = strstr(figure.text, "± ");
    if (cell->kind == RIFFLE_FIELD_TEXT)
        rf_put_escaped(output, cell->text);
    else if (reach)
        rf_print(output, "%.*s±&#160;%s", (int)(reach - figure.text), figure.text,
                 reach + strlen("± "));
    else
        rf_print(output, "%s", figure.text);
}

static void put_list(const struct row *row, struct output *output)
{
    rf_print(output, "<table>\n");
    for (const struct cell *cell = row->cell; cell < row->cell + row->cells; cell++) {
        if (!cell->metric.label)
            continue;
        rf_print(output, "<tr><th class=\"words\" scope=\"row\">%s<td>", cell->metric.label);
        put_value(cell, -1, output);
        rf_print(output, "\n");
    }
    rf_print(output, "</table>\n");
}

/* A long text may break anywhere, and so needs a least width, which would waste a phone's. */
static const char *class_of(const char *text)
{
    enum { MOST_UNBROKEN = 9 };
    return !text ? "" : strlen(text) > MOST_UNBROKEN ? " class=\"words long\"" : " class=\"words\"";
}

static void put_block(struct rows rows, const int cells[], int count, struct output *output)
{
    int decimals[MAX_CELLS];
    rf_print(output, "<table>\n<thead><tr>");
    for (int i = 0; i < count; i++) {
        const struct cell *cell = &rows.first->cell[cells[i]];
        decimals[i] = rf_column_decimals(rows, cells[i]);
        rf_print(output, "<th%s>%s", cell->text ? " class=\"words\"" : "", cell->metric.label);
    }
    rf_print(output, "\n<tbody>\n");
    for (const struct row *row = rows.first; row < rows.end; row++) {
        rf_print(output, "<tr>");
        for (int i = 0; i < count; i++) {
            rf_print(output, "<td%s>", class_of(row->cell[cells[i]].text));
            put_value(&row->cell[cells[i]], decimals[i], output);
        }
        rf_print(output, "\n");
    }
    rf_print(output, "</table>\n");
}

/* Columns past the most go into another block, which repeats the keys. */
static void put_blocks(struct rows rows, int most_columns, struct output *output)
{
    const bool is_split = most_columns < MAX_CELLS;
    int cells[MAX_CELLS], count = 0;
    for (int cell = 0; cell < rows.first->cells; cell++) {
        const struct metric metric = rows.first->cell[cell].metric;
        /* Beside three keys, a phone has room for only one estimate. */
        const bool is_crowded = is_split && count > 3 && rows.first->table->key_cells == 3 &&
                                rows.first->cell[cells[count - 1]].kind == RIFFLE_FIELD_ESTIMATE;
        if (metric.label &&
            (count == most_columns || is_crowded || (is_split && metric.style & NEW_BLOCK))) {
            put_block(rows, cells, count, output);
            count = rows.first->table->key_cells;
        }
        cells[count] = cell;
        count += metric.label != NULL;
    }
    put_block(rows, cells, count, output);
}

/* A table that a phone has no room for is written both whole and split, and the style shows one. */
void rf_put_table(struct rows rows, struct output *output)
{
    const struct table_form *table = rows.first->table;
    const int phone_columns = table->is_of_points ? table->key_cells + 2 : 5;
    int columns = 0;
    for (int cell = 0; cell < rows.first->cells; cell++)
        columns += rows.first->cell[cell].metric.label != NULL;
    rf_print(output, "<div>\n");
    if (table->title)
        rf_put_element(output, "h3", table->title);
    if (!table->key_cells) {
        put_list(rows.first, output);
    } else if (columns <= phone_columns) {
        put_blocks(rows, MAX_CELLS, output);
    } else {
        rf_print(output, "<div class=\"whole\">\n");
        put_blocks(rows, MAX_CELLS, output);
        rf_print(output, "</div>\n<div class=\"split\">\n");
        put_blocks(rows, phone_columns, output);
        rf_print(output, "</div>\n");
    }
    rf_print(output, "</div>\n");
}
