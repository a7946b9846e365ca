/* Reading the JSON of a result or a checkpoint. */
#pragma once

#include "settings/json.h"

json_t *rf_parse_stored(const char *text, size_t size, riffle_error *error);

/* The same from a file, whose name starts any message. */
json_t *rf_load_json(const char *path, riffle_error *error);
