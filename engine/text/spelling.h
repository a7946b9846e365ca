/* Contest text as its statement spells it, which is stricter than a scorer's usual reading. */
#pragma once

#include "text/scorer.h"

/* Writes the cases of a text that a scorer has read to its end, as the statement spells them. */
bool rf_respell_cases(const riffle_scorer *scorer, struct text text, riffle_writer writer,
                      riffle_error *error);
