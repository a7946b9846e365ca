/* Lets the reference read the engine's tables of guesses, and turns them into nonsense. */
#pragma once

#include "casino/play/table.h"
#include "reference/plain/casino.h"

/* The context is a table_plan. */
reference_guess_fn guess_in_plan;

/* One seat's, from a shoe whose aces are 11. */
int64_t plain_drift(const struct drift *drift, const int cards[]);

/* Random guesses, which differ from count to count. */
void spoil_guesses(const struct table_plan *plan, uint64_t seed);

/* Whether a kernel finds the luck of the first shoes' counts as docs/statistics.md has it, to
 * within its rounding. The shoes have been dealt to the cut. */
bool count_luck_agrees(enum kernel kernel, const struct shoes *shoes, int count,
                       const struct casino_rules *rules);
