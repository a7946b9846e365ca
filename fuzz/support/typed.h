/* Makes short values as people type them: near their limits, and now and then with a slip. */
#pragma once

#include "fuzz.h"

struct typed {
    char text[320];
};

__attribute__((format(printf, 2, 3))) void type(struct typed *typed, const char *format, ...);

/* From one below the least to one above the most. The ends are favoured, and those beyond them come
 * once in `rarity`. */
int pick_near(struct picker *picker, int least, int most, int rarity);

/* One time in three, drops a character, or puts one of these in beside it or in its place. */
void slip(struct typed *typed, struct picker *picker, const char *characters);

/* A copy with a hyphen for each typeset minus or dash. The caller frees it. */
char *with_hyphens(const char *text);

/* A failure shows the text, which the input need not. */
#define REQUIRE_FOR(text, property) REQUIRE((property) || fprintf(stderr, "'%s'\n", text) < 0)
