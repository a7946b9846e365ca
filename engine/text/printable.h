/* Any bytes as UTF-8 text that cannot act on a terminal or mislead its reader. */
#pragma once

#include "text/line.h"
#include "text/output.h"

enum { ESCAPE_SIZE = sizeof "\\xFF" - 1 };

/* For showing. Writes each byte as \xNN if it is not UTF-8, or is part of a character that is
 * unseen or that Unicode has not assigned. `shown` needs ESCAPE_SIZE bytes for each one, and one
 * for a NUL. Returns `shown`. */
char *rf_visible(const char *bytes, size_t size, char *shown);

void rf_put_visible(struct output *output, struct text text);

/* The columns that its visible form takes on a terminal. */
int rf_visible_width(struct text text);

/* For storing. As rf_visible, but it keeps all that the C library calls printable, direction
 * overrides included. A result opens only if this leaves its labels as they are. */
char *rf_printable(const char *bytes, size_t size, char *shown);
