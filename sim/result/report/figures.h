/* Numbers as people read them. */
#pragma once

#include "result/report/report.h"

struct figure {
    char text[96];
};

/* "12,345,678" */
struct figure rf_grouped(uint64_t count);
struct figure rf_signed_count(int64_t count);

/* How far an interval reaches from its mean, on its longer side. */
double rf_reach(riffle_estimate estimate);

/* The decimals that an interval of this reach supports. */
int rf_decimals(double reach, struct metric metric);
int rf_exact_decimals(struct metric metric);

/* "40.753% ± 0.003" */
struct figure rf_estimate_figure(riffle_estimate estimate, struct metric metric, int decimals);

/* The decimals that all of a column can show, or -1 if each row has its own. */
int rf_column_decimals(struct rows rows, int cell);

/* In the columns of a terminal. */
int rf_width_of(const char *text);

/* A name is made visible, and a long one is cut short. */
struct figure rf_cell_figure(const struct cell *cell, int decimals);

/* For an estimate that stands by itself, as in a sentence. */
struct figure rf_lone_figure(riffle_estimate estimate, unsigned style);
