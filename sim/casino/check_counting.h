/* Finds a count or an index that is valid, but unlikely to be what was meant. */
#pragma once

#include "casino/counting.h"

/* Checks the tags, the options and the indices, once the effects of removal are known. It may add
 * to the note, and refuses a losing index that is ambiguous. */
bool rf_check_counting(const riffle_settings *settings, const struct casino_rules *rules,
                       const struct counting *counting, char note[NOTE_SIZE], riffle_error *error);
