/* Finds a count or an index that is valid, but unlikely to be what was meant. */
#pragma once

#include "casino/counting.h"

/* Both need the effects of removal, and may add to the note. Without a count they do nothing. */
void rf_check_tags(const struct counting *counting, char note[NOTE_SIZE]);

/* Checks the tags, the options and the indices. It refuses a losing index that is ambiguous. */
bool rf_check_counting(const riffle_casino_options *options, const struct casino_rules *rules,
                       const struct counting *counting, char note[NOTE_SIZE], riffle_error *error);
