/* Index plays in words: files of them, and the published sets. */
#pragma once

#include "casino/count/indices.h"

#define INDICES_HEADER "hand,up,action_at_or_above,index"

/* Of those that gain most. No game has this many that are worth anything. */
enum { MOST_TOP_INDICES = 200 };

/* By question and answer: "stand", "hit", "no-split" and so on. */
extern const char *const ANSWER_NAMES[QUESTIONS][2];

struct index_text {
    char text[48];
};

/* "H16", "P10" or "insurance" */
struct index_text rf_decision_hand(struct decision decision);

/* "H16,10,stand,0" */
struct index_text rf_index_line(struct decision decision, struct index index);

/* The text of a set that has a name, or NULL. */
const char *rf_published_indices(const char *name, size_t size);

enum { MAX_INDICES_BYTES = 1 << 20 };

/* Adds the plays of a file, as docs/charts.md describes it, to those already there. */
bool rf_read_indices(const char *text, size_t size, struct indices *indices, riffle_error *error);

/* Adds one play that no file holds, so that it has no header and no line's number. */
bool rf_read_index_line(const char *text, struct indices *indices, riffle_error *error);
