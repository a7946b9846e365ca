/* How a page looks. */
#pragma once

#include "text/output.h"

/* All that comes before its title. */
void rf_put_page_head(struct output *output);
