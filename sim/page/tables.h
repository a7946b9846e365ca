/* A result's tables and settings, as HTML. */
#pragma once

#include "core/study.h"
#include "text/output.h"

void rf_put_table(struct rows rows, struct output *output);
void rf_put_settings(json_t *settings, struct output *output);
