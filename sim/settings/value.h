/* One setting's value, as JSON of its type: a whole number keeps all 64 bits, a choice is its name.
 */
#pragma once

#include "settings/json.h"
#include "settings/table.h"

/* Of a list, it reads one item. */
json_t *rf_parse_value(const struct setting *row, const char *text, riffle_error *error);

/* NULL if it has none. */
json_t *rf_usual_value(const struct setting *row);

/* What a result that lacks it has; NULL if none. */
json_t *rf_absent_value(const struct setting *row);

/* For a value from a file or a struct. Returns a reference of its own, as the table spells it. */
json_t *rf_checked_value(const struct setting *row, json_t *value, riffle_error *error);

/* Such a value stands for none at all. */
bool rf_is_none(const struct setting *row, const json_t *value);
