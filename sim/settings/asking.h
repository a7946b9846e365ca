/* Asking a caller's function for every case of a chart or a ramp. */
#pragma once

#include "hands/chart.h"
#include "settings/settings.h"

/* NULL unless the name is that of a function. */
const riffle_source *rf_function_named(const riffle_settings *settings, const char *name);

/* What the hands of a game are. */
struct asked_hands {
    bool has_pairs, may_draw_on_21;
    bool has_count;
    int count;

    /* Writes the letters of a riffle_case's actions. Without it, a hand may stand or hit. */
    void (*list_legal)(const void *rules, struct chart_row row, int up, char letters[]);
    const void *rules;
};

/* With `may_pass`, a cell that gets no answer stays as it is in the chart. */
bool rf_ask_for_chart(const riffle_source *function, struct asked_hands hands, bool may_pass,
                      struct chart *chart, riffle_error *error);

enum { REPLY_SIZE = 400 };

/* A failure names the count. */
bool rf_ask_for_bet(const riffle_source *function, int count, char reply[REPLY_SIZE],
                    riffle_error *error);

/* "soft 18 against 9" */
struct hand_in_words {
    char text[64];
};

struct hand_in_words rf_hand_in_words(struct chart_row row, int up);
