/* The properties that both games' contest text must have. */
#pragma once

#include "fuzz.h"

struct contest {
    new_scorer_fn *new_scorer;
    reference_text_fn *reference;
};

extern const struct contest BLACKJACK_CONTEST, GONGZHU_CONTEST;

/* `variety` chooses the options, the kernels and the chunks. Returns whether the
 * text is accepted. */
bool check_contest_text(const struct contest *contest, const char *text, size_t size,
                        uint64_t variety);
