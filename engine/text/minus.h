/* The minus sign, as keyboards, books and word processors write it. */
#pragma once

#include "text/line.h"

/* How many bytes the minus or dash at the start of a text has; 0 if there is none. */
size_t rf_minus_size(struct text text);

/* Passes over one at the start of a string. */
bool rf_skip_minus(const char **text);

/* Copies as much as fits, with a hyphen for each minus. Returns whether that was all. */
bool rf_copy_with_hyphens(struct text text, char *copy, size_t room);
