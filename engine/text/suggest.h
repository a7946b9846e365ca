/* Finding the name that a mistyped word was meant to be. */
#pragma once

#include <stddef.h>

struct suggestion {
    const char *typed;
    size_t length;
    const char *name; /* the nearest so far, or NULL while none is near */
    int edits;
};

/* An option ends at its equals sign. */
struct suggestion rf_suggestion_for(const char *typed);

void rf_consider(struct suggestion *suggestion, const char *name);
