/* Who sits at a table, and how the seat that is studied comes, goes and spreads to more hands. */
#pragma once

#include "casino/play/strategy.h"

/* Its counts are buckets of the count before a deal. */
struct studied_seat {
    int seat;                        /* from 0 */
    uint8_t more_hands[MAX_BUCKETS]; /* than one, which take the spots next to it */
    int enters_from, leaves_below;   /* both are 0 unless it back-counts */
    int table_change;                /* the rounds of time that leaving costs */
};

struct seating {
    /* They share their rules and count. Only the studied seat's indices may differ. */
    struct casino_strategy seat[MAX_CASINO_PLAYERS];
    bool has_studied;            /* or else all the seats' rounds are pooled */
    struct studied_seat studied; /* or zeros */
};

static inline struct seating seating_of(struct casino_strategy strategy)
{
    struct seating seating = {0};
    for (int seat = 0; seat < MAX_CASINO_PLAYERS; seat++)
        seating.seat[seat] = strategy;
    return seating;
}

static inline const struct casino_rules *rules_at(const struct seating *seating)
{
    return seating->seat->rules;
}

/* Whose hand is dealt at a spot. */
static inline int seat_at(const struct seating *seating, int more_hands, int spot)
{
    const int studied = seating->studied.seat;
    return spot <= studied ? spot : spot <= studied + more_hands ? studied : spot - more_hands;
}

static inline bool back_counts(const struct studied_seat *studied)
{
    return studied->enters_from || studied->leaves_below;
}

static inline int most_more_hands(const struct studied_seat *studied)
{
    int most = 0;
    for (int bucket = 0; bucket < MAX_COUNTS; bucket++)
        most = studied->more_hands[bucket] > most ? studied->more_hands[bucket] : most;
    return most;
}

/* The studied seat starts each shoe WATCHING, and a stand-in then plays one hand for it. */
enum presence { WATCHING, PLAYING, GONE, PRESENCES };

static inline enum presence presence_at(const struct studied_seat *studied, enum presence before,
                                        int bucket)
{
    const enum presence now = bucket < studied->leaves_below   ? GONE
                              : bucket >= studied->enters_from ? PLAYING
                                                               : WATCHING;
    return now > before ? now : before;
}
