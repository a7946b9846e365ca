/* A player who remembers every card that has been seen. */
#pragma once

#include "casino/play/moves.h"
#include "casino/play/round.h"

/* Those of a shoe from this one on, with the burnt and the hidden ones. Past the shoe's end there
 * are none. */
struct cards rf_unseen_from(const struct shoes *shoes, cursor at,
                            const struct hidden_cards *hidden);

/* Which way a perfect player's fork goes, when that card is the next. */
int rf_perfect_answer(const struct shoes *shoes, const struct moves *moves, const struct node *fork,
                      cursor next, const struct hidden_cards *hidden);

/* The fork at which a perfect player stands in a round that is not over. It is slow to find. */
const struct node *rf_fork_in(const struct moves *moves, const struct round *round);

/* A perfect count is the round's expectation, with insurance, in these parts of a bet. */
enum { PERFECT_COUNTS_A_BET = 400 };

/* For a system that is prepared. */
bool rf_solve_fresh_count(const struct casino_rules *rules, struct count_system *system,
                          riffle_error *error);

/* Puts it in place of the tags' count, before those of the rounds that start before the cut. */
void rf_count_perfectly(struct shoes *shoes, const cursor starts[], int count, cursor cut);
