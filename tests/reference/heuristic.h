/* Gongzhu's heuristic player, written plainly, with nothing taken from the engine. */
#pragma once

#include "reference/reference.h"

/* The ace is high. */
static inline int reference_strength(struct reference_card card)
{
    return card.number == 1 ? 14 : card.number;
}

struct reference_cards {
    int count;
    struct reference_card at[52];
};

struct reference_view {
    bool teams;
    struct reference_cards plays;
    int played_by[52], won_by[13];
    int seat;
    struct reference_cards hand, legal; /* from spades to clubs */
};

struct reference_card reference_heuristic(const struct reference_view *view);
