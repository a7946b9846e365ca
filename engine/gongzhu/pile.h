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

const struct scoring *rf_scoring(riffle_scoring scoring);

/* The card that a pile's bit, from 0 to 15, stands for. */
riffle_card rf_card_of_bit(int bit);

typedef void score_piles_fn(const riffle_pile *piles, size_t count, riffle_scoring scoring,
                            int16_t *scores);
KERNEL_DECLARE(score_piles_fn, rf_score_piles);
