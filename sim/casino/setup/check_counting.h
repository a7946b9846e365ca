/* Finds a count or an index that is valid, but unlikely to be what was meant. */
#pragma once

#include "casino/setup/casino.h"

/* Refuses the tags of one of the settings' counts if they were surely typed with the ace last. */
bool rf_check_typed_tags(const riffle_settings *settings, size_t item, const int tag[TEN + 1],
                         riffle_error *error);

/* Checks the tags, the options and the indices. It may add to the note, and refuses a losing index
 * that is ambiguous. */
bool rf_check_counting(const riffle_settings *settings, const struct casino_rules *rules,
                       const struct counting *counting, char note[NOTE_SIZE], riffle_error *error);

/* Refuses a play that loses money if its file has no header, since its columns or its side are then
 * likely to have been misread. The settings must be resolved. */
bool rf_check_headerless_plays(const struct casino *casino, riffle_error *error);
