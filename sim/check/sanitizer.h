/* Finding a sanitizer's report among what a program writes to standard error. */
#pragma once

#include "text/line.h"

/* The line that opens the first report, without its line end; or an empty text at the end. */
struct text rf_find_sanitizer_report(struct text errors);
