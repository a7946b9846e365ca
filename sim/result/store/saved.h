/* Result files: reading them back, and telling whether two are of one run. */
#pragma once

#include "result/study/result.h"
#include "settings/stored.h"

/* Reads a result without its report. If `*study` is NULL it is set to the study that the settings
 * describe, for the caller to free. Otherwise the result must be of that study, which `theirs`
 * names in a message. A solver's result is whole, and has no study; so are separate results side by
 * side. */
riffle_result *rf_read_result(const char *text, size_t size, riffle_study **study,
                              const char *theirs, riffle_error *error);

/* The same from its JSON. */
riffle_result *rf_result_from_json(json_t *top, riffle_study **study, const char *theirs,
                                   riffle_error *error);

/* The same from a file, whose name starts any message. */
riffle_result *rf_load_result(const char *path, riffle_study **study, const char *theirs,
                              riffle_error *error);

/* Fails unless riffle wrote it, in a format that it knows, and for the command if one is given. */
bool rf_check_command(json_t *top, const char *command, const char *theirs, riffle_error *error);

/* Of all that the rest of a result is computed from; NULL if memory runs out. */
json_t *rf_checksum(const json_t *top, int digits);

/* The same of other parts, whose names end with NULL. */
json_t *rf_checksum_of(const json_t *top, const char *const names[], int digits);
