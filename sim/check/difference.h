/* Comparing a program's output with the answer. */
#pragma once

#include "text/line.h"

/* The first line that differs, from 1, or 0 if none does. Unless `strict`, it forgives blanks and
 * CRs at the end of a line, empty lines at the end of the text, and a missing last line end. */
size_t rf_first_difference(struct text expected, struct text got, bool strict);
