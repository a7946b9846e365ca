/* The properties that both games' contest text must have. */
#pragma once

#include "fuzz.h"

struct contest {
    new_scorer_fn *new_scorer;
    reference_text_fn *reference;
    const char *terminator;
};

extern const struct contest BLACKJACK_CONTEST, GONGZHU_CONTEST;

void require_same_outcome(const struct scored *a, const struct scored *b);

/* The text is fed `chunk` bytes at a time, and `variety` chooses the options and the kernel. */
void check_contest_text(const struct contest *contest, const char *text, size_t size, size_t chunk,
                        uint64_t variety);

/* For an input that is the text itself. */
void check_contest_bytes(const struct contest *contest, const uint8_t *data, size_t size);

/* Closes and frees some valid cases. First it may repeat them until every buffer fills, or change,
 * add or drop a byte. */
void check_contest_cases(const struct contest *contest, struct capture *cases,
                         struct picker *picker);
