/* Which characters a line of input may hold. */
#pragma once

#include "text/line.h"

/* Refuses what is not UTF-8, and characters that would pass unseen for a space or a line end or
 * would act on a terminal. A line that `is_cut` short may end within a character. */
bool rf_check_characters(const struct line *line, bool is_cut, riffle_error *error);
