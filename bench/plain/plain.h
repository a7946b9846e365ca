/* The baseline: each job in scalar C as a good programmer would write it. It trusts its input and
 * keeps no errors. */
#pragma once

#include "plain/text.h"

#include <stdint.h>

/* Wang Yi's wyrand: one multiply a word. */
static inline uint64_t plain_random(uint64_t *state)
{
    *state += 0xA0761D6478BD642F;
    const unsigned __int128 product = (unsigned __int128)*state * (*state ^ 0xE7037ED1A0B428DB);
    return (uint64_t)(product >> 64) ^ (uint64_t)product;
}

/* What is left of the bits can roll more dice (Brackett-Rozinsky and Lemire, 2024). */
static inline int plain_roll(uint64_t *bits, int sides)
{
    const unsigned __int128 product = (unsigned __int128)*bits * (unsigned)sides;
    *bits = (uint64_t)product;
    return (int)(product >> 64);
}

static inline int plain_die(uint64_t *state, int sides)
{
    return plain_roll(&(uint64_t){plain_random(state)}, sides);
}

enum { PLAIN_DICE_A_WORD = 4 };

static inline void plain_shuffle(uint64_t *state, int cards[52])
{
    uint64_t local = *state;
    for (int left = 52; left > 0;) {
        uint64_t bits = plain_random(&local);
        for (int die = 0; die < PLAIN_DICE_A_WORD; die++, left--) {
            int pick = plain_roll(&bits, left), card = cards[pick];
            cards[pick] = cards[left - 1];
            cards[left - 1] = card;
        }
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
unsigned plain_pile_of(const char *line);

void plain_score_blackjack(struct plain_reader *text, struct plain_writer *results);
void plain_score_gongzhu(struct plain_reader *text, struct plain_writer *results);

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
