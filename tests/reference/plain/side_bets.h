/* Side bets written plainly from docs/side-bets.md, with nothing taken from the engine. */
#pragma once

#include <stdbool.h>

/* A face is 4 for each rank above the ace, plus 0 for spades, 1 for hearts, 2 for diamonds or 3
 * for clubs. */
struct reference_side_cards {
    int first, second, third, up, hole;
    int dealers_cards, dealers_total;
};

static inline bool is_red_face(int face)
{
    return face % 4 == 1 || face % 4 == 2;
}

/* With the ace at 11. */
static inline int value_of_face(int face)
{
    return face < 4 ? 11 : face >= 36 ? 10 : 1 + face / 4;
}

/* For a stake of 1. */
double reference_side_pay(const char *bet, const double pays[], struct reference_side_cards cards);
