/* The rules and the players of a Gongzhu study, and the seats that one thread plays them in. */
#pragma once

#include "gongzhu/deal_file.h"
#include "gongzhu/program.h"
#include "gongzhu/text/card_names.h"
#include "result/study/study.h"
#include "settings/input_file.h"

#include <riffle/gongzhu_studies.h>
#include <string.h>

enum { MAX_COMMAND = 8192, MAX_ENTRANTS = 8, MAX_SHORT_NAME = 24 };

/* Scores of up to 1,000 are squared, and for a comparison first added over two plays. */
#define GONGZHU_MAX_PACKS UINT64_C(1000000000000)

struct entrant {
    char name[NAME_SIZE]; /* as results store it, but for a short name that is no program's */
    char short_name[MAX_SHORT_NAME + 1];
    int version; /* for a program, a hash of its command without the values */
    struct player player;
    bool is_human;
    riffle_gongzhu_agent agent;
    char command[MAX_COMMAND]; /* empty in a stored study, which never runs one */
};

static inline const char *shown_name(const struct entrant *entrant)
{
    return *entrant->short_name ? entrant->short_name : entrant->name;
}

static inline bool are_same_player(const struct entrant *a, const struct entrant *b)
{
    return strcmp(a->command, b->command) == 0 && (*a->command || strcmp(a->name, b->name) == 0);
}

struct lineup {
    riffle_study base;
    riffle_gongzhu_rules rules;
    double timeout, load_timeout;
    int entrants; /* 4, by seat; or those of a comparison */
    bool changes_seats, is_tournament, is_match;
    enum card_names names;
    struct entrant entrant[MAX_ENTRANTS];
    struct deal_set deals; /* a file's, in place of seeded ones; or zero */
};

#define HUMAN "human"

/* From 0; or -1. */
static inline int human_seat(const struct lineup *lineup)
{
    int seat = GONGZHU_SEATS - 1;
    while (seat >= 0 && !lineup->entrant[seat].is_human)
        seat--;
    return seat;
}

static inline int most_points(const struct lineup *lineup)
{
    return MOST_POINTS * (lineup->rules.expose ? EXPOSED_SCALE : 1);
}

bool rf_read_gongzhu_rules(riffle_settings *settings, riffle_gongzhu_rules *rules,
                           riffle_error *error);
void rf_title_gongzhu_rules(riffle_gongzhu_rules rules, struct report *report);

/* A message ends with the other things that may be written. */
bool rf_read_built_in(const char *name, const char *last_choices, struct player *player,
                      riffle_error *error);

/* For a study whose struct is a lineup. A lone strategy is that of all the entrants. */
bool rf_set_up_lineup(riffle_study *study, int entrants, riffle_error *error);
void rf_tear_down_lineup(riffle_study *study);

void rf_title_lineup(const struct lineup *lineup, struct report *report);

/* Each entrant has a process for each seat, so none sees two hands of one pack. */
struct seating {
    enum kernel kernel;
    struct player player[MAX_ENTRANTS][GONGZHU_SEATS];
    struct program program[MAX_ENTRANTS][GONGZHU_SEATS];
};

/* The entrant in each seat. */
struct arrangement {
    int entrant[GONGZHU_SEATS];
};

static const struct arrangement EACH_IN_ITS_OWN = {{0, 1, 2, 3}};

struct seated {
    struct player player[GONGZHU_SEATS];
};

/* The player may keep its state in `program`, which the caller ends. */
struct player rf_seat_entrant(const struct lineup *lineup, int entrant, riffle_stop stop,
                              struct program *program);

struct seated rf_seat_entrants(const struct seating *seating, struct arrangement arrangement);

void *rf_open_seating(const riffle_study *study, struct execution execution, riffle_error *error);
void rf_close_seating(void *seating);

#define LINEUP_STUDY                                                                               \
    .size = sizeof(struct lineup), .max_packs = GONGZHU_MAX_PACKS, .open_worker = rf_open_seating, \
    .close_worker = rf_close_seating, .tear_down = rf_tear_down_lineup

struct span_scores {
    struct span_piles piles;
    int16_t of[GONGZHU_SEATS][SPAN_PACKS];
};

/* Scores its first piles. */
void rf_score_span(const struct lineup *lineup, enum kernel kernel, size_t count,
                   struct span_scores *scores);

/* Plays and scores at most a span of packs. */
bool rf_play_seated(const struct lineup *lineup, const struct seating *seating,
                    struct arrangement arrangement, struct packs packs, struct span_scores *scores,
                    riffle_error *error);
