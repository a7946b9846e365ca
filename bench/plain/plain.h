/* The baseline: each job in straightforward scalar C that trusts its input and keeps no errors. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* SplitMix64, scaled by one multiply. */
static inline int plain_die(uint64_t *state, int sides)
{
    uint64_t bits = *state += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return (int)((unsigned __int128)(bits ^ bits >> 31) * (unsigned)sides >> 64);
}

static inline void plain_shuffle(uint64_t *state, int cards[52])
{
    uint64_t local = *state;
    for (int left = 52; left > 1; left--) {
        int pick = plain_die(&local, left), card = cards[pick];
        cards[pick] = cards[left - 1];
        cards[left - 1] = card;
    }
    *state = local;
}

struct plain_wins {
    long games, of[6]; /* the dealer's follow the players' */
};

void plain_sorted_values(int values[52]);
void plain_values_of(const char *letters, int values[52]);
void plain_play(const int values[52], int players, struct plain_wins *wins);

/* `pile` is a riffle_pile. */
int plain_pile(unsigned pile);

/* Reads one seat's line. */
unsigned plain_read_pile(FILE *text);

void plain_score_blackjack(FILE *text, FILE *results);
void plain_score_gongzhu(FILE *text, FILE *results);

/* Returns the sum of all scores. */
long plain_random_deals(uint64_t *state, int deals);

/* By softness and total, or by the pair's card; then by the up card. The ace is 1. */
struct plain_chart {
    bool hits[2][22][11], doubles[2][22][11], splits[11][11];
};

struct plain_winnings {
    long rounds, halves, squares;
};

/* With `counts`, it tallies by the Hi-Lo true count from -20. */
void plain_casino(uint64_t *state, const struct plain_chart *chart, int shoes, bool counts,
                  struct plain_winnings by_count[41]);
