/* Tells a file that is no table of text by its first bytes. */
#pragma once

#include "text/line.h"

/* Fails, with what the file is and what to do about it, if it is a workbook, JSON or the like.
 * `for_json` is what to do about JSON. */
bool rf_check_format(struct text file, const char *for_json, riffle_error *error);
