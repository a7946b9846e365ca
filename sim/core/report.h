/* The tables that a study fills, which every format is written from. */
#pragma once

#include "core/error.h"
#include "core/estimate.h"

/* How a metric shows in text. */
enum {
    PERCENT = 1,
    NEW_BLOCK = 2, /* it starts another grid of the same rows */
};

struct metric {
    const char *name;  /* in JSON and CSV */
    const char *label; /* in text; without one it is left out there */
    unsigned style;
};

#define METRIC(...) ((struct metric){.name = __VA_ARGS__})

struct cell {
    struct metric metric;
    enum cell_kind { CELL_COUNT, CELL_ESTIMATE, CELL_TEXT } kind;
    int64_t count;
    riffle_estimate estimate;
    char *text;
};

struct table_form {
    const char *name; /* NULL puts its one row's cells at the top of the JSON */
    int key_cells;    /* the first cells, which name a row; with none the table has one row */
};

enum { MAX_CELLS = 16, TITLE_SIZE = 128 };

struct row {
    const struct table_form *table;
    int cells;
    struct cell cell[MAX_CELLS];
};

/* Starts zeroed. The rows of a table stand together, and all have the same metrics. */
struct report {
    char title[TITLE_SIZE];
    struct row *row;
    size_t rows;
    bool out_of_memory; /* after which additions are dropped */
};

void rf_add_row(struct report *report, const struct table_form *table);

/* These add a cell to the last row. */
void rf_add_count(struct report *report, struct metric metric, int64_t count);
void rf_add_estimate(struct report *report, struct metric metric, riffle_estimate estimate);
void rf_add_text(struct report *report, struct metric metric, const char *text);

/* The row after the last of the table that `first` starts. */
const struct row *rf_table_end(const struct report *report, const struct row *first);

void rf_clear_report(struct report *report);
