/* Wrapping words into lines. */
#pragma once

#include "text/output.h"

struct margins {
    int width;
    int column; /* that the first line has reached already */
    int indent;
};

/* Puts its visible form, and ends the last line too. A figure stays on one line with its reach. */
void rf_put_wrapped(struct output *output, const char *text, struct margins margins);
