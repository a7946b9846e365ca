/* Telling a shoe's rounds, card by card. */
#pragma once

#include "casino/play/table.h"

/* The first of the shoes, which have been started. */
void rf_explain_shoe(const struct table_plan *plan, struct shoes *shoes, bool tells_count,
                     struct output *transcript);
