/* Sets the engine's trials of a question beside the reference. */
#pragma once

#include "reference/judges/casino_judge.h"

/* For a lone player's first round, counted by Hi-Lo: whether each gain is what the reference wins
 * with the answer fixed at yes, less what it wins with no. It adds the gains that it judged to
 * `judged`. */
bool trials_agree(const struct casino_table *table, uint64_t seed, int *judged);
