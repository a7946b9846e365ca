/* The rules and the players of a Gongzhu study, and the seats that one thread plays them in. */
#pragma once

#include "gongzhu/program.h"
#include "result/study.h"
#include "settings/input_file.h"

#include <riffle/gongzhu_studies.h>

enum { MAX_COMMAND = 8192 };

/* Scores of up to 1,000 are squared, and for a comparison first added over two plays. */
#define GONGZHU_MAX_PACKS UINT64_C(1000000000000)

struct entrant {
    char name[NAME_SIZE];
    int version; /* for a program, a hash of its whole command */
    struct player player;
    riffle_gongzhu_agent agent;
    char command[MAX_COMMAND]; /* empty in a stored study, which never runs one */
};

struct lineup {
    riffle_study base;
    riffle_gongzhu_rules rules;
    double timeout;
    int entrants; /* 4, by seat; or the 2 of a comparison */
    struct entrant entrant[GONGZHU_SEATS];
};

/* For a study whose struct is a lineup. */
bool rf_set_up_lineup(riffle_study *study, int entrants, riffle_error *error);

void rf_title_lineup(const struct lineup *lineup, struct report *report);

/* A comparison's second side has the entrants swapped. Each seat of each side has its own process,
 * so none sees two hands of one pack. */
struct seating {
    enum kernel kernel;
    struct player side[2][GONGZHU_SEATS];
    struct program program[2][GONGZHU_SEATS];
};

void *rf_open_seating(const riffle_study *study, struct execution execution, riffle_error *error);
void rf_close_seating(void *seating);

#define LINEUP_STUDY                                                                               \
    .size = sizeof(struct lineup), .max_packs = GONGZHU_MAX_PACKS, .open_worker = rf_open_seating, \
    .close_worker = rf_close_seating

struct span_scores {
    struct span_piles piles;
    int16_t of[GONGZHU_SEATS][SPAN_PACKS];
};

/* Plays and scores at most a span of packs. */
bool rf_play_side(const struct lineup *lineup, const struct seating *seating, int side,
                  struct packs packs, struct span_scores *scores, riffle_error *error);
