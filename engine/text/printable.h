/* Any bytes as UTF-8 text that cannot act on a terminal. */
#pragma once

#include <stddef.h>

enum { ESCAPE_SIZE = sizeof "\\xFF" - 1 };

/* Copies the printable characters, and writes any other byte as \xNN. `shown` needs ESCAPE_SIZE
 * bytes for each one, and one for a NUL. Returns `shown`. */
char *rf_printable(const char *bytes, size_t size, char *shown);
