/* A result's tables, as HTML. */
#pragma once

#include "result/report/report.h"
#include "text/output.h"

void rf_put_table(struct rows rows, struct output *output);
