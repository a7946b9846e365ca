/* The tables that a study fills, which every format is written from. */
#pragma once

#include "core/error.h"
#include "stats/estimate.h"

/* How a metric is treated. All but HEADLINE and A_HUNDRED are about text. */
enum {
    PERCENT = 1,
    NEW_BLOCK = 2, /* it starts another grid of the same rows */
    AS_BAR = 4,    /* these two are drawn as well, and must come last in their row */
    AS_INTERVAL = 8,
    COARSE = 16,     /* an exact number that needs only one decimal */
    FINER = 32,      /* one that needs three */
    AS_RANGE = 64,   /* its interval is lopsided, so both ends are shown */
    WHOLE = 128,     /* an exact number that needs no decimals */
    HEADLINE = 256,  /* a precision applies to it */
    A_HUNDRED = 512, /* it is for a hundred rounds, where a precision is for one */
    AS_GIVEN = 1024, /* a setting's value, which as a number has just its own digits */
    IS_EXACT = 2048, /* an estimate without error, shown as an exact number is */
    IS_LONG = 4096,  /* a text that needs more room than a name */
    ABRIDGED = 8192, /* an estimate that is shown in thousands, millions or billions */
};

struct metric {
    const char *name;  /* in JSON and CSV */
    const char *label; /* in text; without one it is left out there */
    unsigned style;
    const char *caption; /* if it has one, a page plots it */
    const char *heading; /* if it has one, results side by side show it under that */
    const char *subject; /* for the one of those that they plot and compare: "the expectation" */
};

#define METRIC(...) ((struct metric){.name = __VA_ARGS__})

struct cell {
    struct metric metric;
    riffle_field_kind kind;
    int64_t count;
    riffle_estimate estimate; /* a number has only a mean */
    char *text;
};

struct table_form {
    const char *name; /* NULL puts its one row's cells at the top of the JSON */
    int key_cells;    /* the first cells, which name a row; with none the table has one row */
    const char *title;
    bool is_uneven; /* its rows differ widely in precision */
    bool is_curve;  /* its last key is a quantity, which a page plots across */
    bool is_line;   /* the same, as a line within a band; its one key is a number */
    bool is_list;   /* its one row is shown a metric a line */
    bool is_chart;
    bool is_of_points; /* a row for each of several results, whose keys are settings */
    bool is_sparkline; /* a histogram for each first key, drawn on one line */
    bool is_on_card;   /* a page has it on the card to print */
    bool is_for_pages; /* text and CSV leave it out */
};

enum { MAX_CELLS = 16, TITLE_SIZE = 2560, FINDING_SIZE = 1024 };

struct row {
    const struct table_form *table;
    bool is_minor; /* at either end of its table, it is only in JSON and CSV */
    int cells;
    struct cell cell[MAX_CELLS];
};

/* Starts zeroed. The rows of a table stand together, and all have the same metrics. */
struct report {
    char title[TITLE_SIZE];
    char finding[FINDING_SIZE]; /* the result in a sentence, or empty */
    const char *note;           /* a caveat, or NULL */
    const char *proviso;        /* of the finding, which a table of points must repeat; or NULL */
    bool lacks_headlines;       /* more packs will bring more */
    int card; /* the strategy, from 1, for which a page has a card to print; or 0 */
    struct row *row;
    size_t rows;
    size_t rows_in_text; /* if not 0, text leaves the later ones to the other formats */
    bool out_of_memory;  /* after which additions are dropped */

    /* For a table of points, whose keys are not known in advance. */
    struct table_form points_form;
    char caption[256];
};

PRINTF_LIKE(2, 3) void rf_add_to_title(struct report *report, const char *format, ...);

/* One more sentence. */
PRINTF_LIKE(2, 3) void rf_add_to_finding(struct report *report, const char *format, ...);

void rf_add_row(struct report *report, const struct table_form *table);

/* Marks the last row. */
void rf_mark_minor(struct report *report, bool is_minor);

/* Leaves the cells that the last row has so far to JSON and CSV. */
void rf_hide_cells(struct report *report);

/* These add a cell to the last row, with a copy of any text. */
void rf_add_cell(struct report *report, struct cell cell);
void rf_add_count(struct report *report, struct metric metric, int64_t count);
void rf_add_number(struct report *report, struct metric metric, double number);
void rf_add_estimate(struct report *report, struct metric metric, riffle_estimate estimate);
void rf_add_text(struct report *report, struct metric metric, const char *text);

/* The row after the last of the table that `first` starts. */
const struct row *rf_table_end(const struct report *report, const struct row *first);

struct rows {
    const struct row *first, *end;
};

/* Of the table that `first` starts, the rows that people are shown. There is at least one. */
struct rows rf_shown_rows(const struct report *report, const struct row *first);

/* Of a table whose rows go by a seat and another key, those of the seat that `rest` starts with. */
struct rows rf_first_group(struct rows rest);

void rf_clear_report(struct report *report);
