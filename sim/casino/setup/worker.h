/* What a thread needs to play a casino study: shoes, and each strategy's guesses and moves. */
#pragma once

#include "casino/play/trials.h"
#include "casino/setup/casino.h"

/* A run's workers share these, and only read them. */
struct players {
    const struct count_system *system; /* of the shoes: the study's, or one that picks guesses */
    struct count_system for_guesses;
    struct table_plan plan[MOST_COMPARED];
    struct side_plan *side; /* or NULL */
};

/* A casino worker's state starts with this. */
struct casino_worker {
    struct shoes shoes;
    const struct players *players;
    struct players *own; /* the first worker's, or else NULL */
    void *memory;        /* in which it lies */
};

/* With tried decisions, every seat plays as the studied one does, and the first takes its turns. */
void *rf_open_casino_worker(const riffle_study *study, struct execution execution, size_t size,
                            const struct tried_decisions *tried, riffle_error *error);
void rf_close_casino_worker(void *state);
