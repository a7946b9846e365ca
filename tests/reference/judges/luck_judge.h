/* Lets the reference read the engine's tables of guesses, and makes tables that are nonsense. */
#pragma once

#include "casino/luck/guesses.h"
#include "reference/plain/casino.h"

/* The context is a casino_strategy. */
reference_guess_fn guess_in_table;

/* One seat's, from a shoe whose aces are 11. */
int64_t plain_drift(const struct drift *drift, const int cards[]);

/* Random guesses, which differ from count to count. free() releases them. */
struct guesses *nonsense_guesses(const struct casino_rules *rules, uint64_t seed);
