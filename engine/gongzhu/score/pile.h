/* The parts of a Gongzhu score. */
#pragma once

#include "core/kernel.h"

#include <riffle/gongzhu.h>

enum {
    GONGZHU_SEATS = 4,
    HEART_COUNT = 13,
    WHOLE_DEAL = 0xFFFF, /* every scoring card */
    PIG_POINTS = -100,
    SHEEP_POINTS = 100,
    ALL_HEARTS_POINTS = 200,
    LONE_DOUBLER_POINTS = 50,
    MOST_POINTS = 1000, /* that a pile can score, either way */
    EXPOSED_SCALE = 4,  /* with exposed cards, a pile scores within that many times as much */
};

#define SUIT_LETTERS "SHDC"

struct scoring {
    int8_t heart[HEART_COUNT]; /* by bit of a pile */
    int slam;                  /* for all hearts with the pig and the sheep */
    int full_house;            /* for all 16 cards */
};

extern const char *const SCORING_NAMES[3];

/* NULL chooses the default. */
bool rf_choose_scoring(const char *name, riffle_scoring *scoring, riffle_error *error);

bool rf_check_exposure(bool exposes, riffle_scoring scoring, riffle_error *error);

const struct scoring *rf_scoring(riffle_scoring scoring);

/* The card that a pile's bit, from 0 to 15, stands for. */
riffle_card rf_card_of_bit(int bit);

/* Cards are exposed only under the common scoring. */
static inline int score_with(riffle_pile pile, riffle_scoring scoring, riffle_pile exposed)
{
    return exposed ? riffle_pile_score_exposed(pile, exposed) : riffle_pile_score(pile, scoring);
}

typedef void score_piles_fn(const riffle_pile *piles, size_t count, riffle_scoring scoring,
                            int16_t *scores);
KERNEL_DECLARE(score_piles_fn, rf_score_piles);

/* riffle_pile_score_exposed for many. Each array has room for a whole number of blocks. */
typedef void score_exposed_fn(const riffle_pile *piles, const riffle_pile *exposed, size_t count,
                              int16_t *scores);
KERNEL_DECLARE(score_exposed_fn, rf_score_exposed);
