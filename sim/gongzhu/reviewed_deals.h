/* The deals that a review is of: records, or a plain list of the cards played. */
#pragma once

#include "gongzhu/record.h"
#include "settings/settings.h"

bool rf_read_reviewed_deals(riffle_settings *settings, struct records *records,
                            riffle_error *error);
