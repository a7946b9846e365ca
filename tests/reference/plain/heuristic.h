/* Gongzhu's turns and players, written plainly, with nothing taken from the engine. */
#pragma once

#include "reference/plain/reference.h"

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
    uint64_t exposed_by[4];
    uint64_t barred; /* the cards of the hand that cannot be played now for being exposed */
};

struct reference_card reference_heuristic(const struct reference_view *view);

struct reference_view reference_first_view(const struct reference_deal *deal);

/* Takes the card from its hand, and moves the view on to the next turn. A card with no suit leaves
 * the choice to the seat. Returns false if the card is illegal. */
bool reference_play(struct reference_deal *deal, struct reference_view *view,
                    struct reference_card card);

uint64_t reference_set(const struct reference_cards *cards);

uint64_t reference_decision_seed(const struct reference_deal *deal, int seat, int trick);

/* Deals the cards that the seat cannot see, evenly among the deals that fit the plays so far. */
void reference_sample(const struct reference_view *view, uint64_t *random, uint64_t hands[4]);

struct reference_card reference_search(const struct reference_view *view, const char *scoring,
                                       int samples, uint64_t random);

/* Whether that play's suit had been led to an earlier trick. */
bool reference_was_led(const struct reference_view *view, char suit, int play);

/* The policy's merit for a legal card. The weights are rows of 16. */
int reference_merit(const signed char *weights, const struct reference_view *view,
                    struct reference_card card);
