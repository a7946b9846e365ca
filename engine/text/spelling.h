/* Contest text as its statement spells it, which is stricter than a scorer's usual reading. */
#pragma once

#include "text/scorer.h"

/* For a line that is spelt anew. A rank's letter may become two digits. */
enum { SPELLING_ROOM = 2 * MAX_LINE };

/* Refuses the scorer's next line unless the statement allows it there, and as it is spelt. */
bool rf_check_spelling(riffle_scorer *scorer, const struct line *line);

/* Writes the cases of a text that a scorer has read to its end, as the statement spells them. */
bool rf_respell_cases(const riffle_scorer *scorer, struct text text, riffle_writer writer,
                      riffle_error *error);
