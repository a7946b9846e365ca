/* Playing a shoe whose first cards a test chooses. */
#pragma once

#include "casino/play/explain.h"
#include "reference/judges/casino_judge.h"
#include "support/test.h"

struct stacked {
    struct reference_rounds played;
    char transcript[8192];
};

static inline void set_row(struct casino_table *table, enum hand_kind kind, int total,
                           enum play play)
{
    memset(&table->chart.play[kind][total][ACE], (int)play, TEN);
}

/* The cards are letters, and sevens follow them. Every kernel is held to what is returned. */
static inline const struct stacked *play_stacked(const struct casino_table *table,
                                                 const char *letters)
{
    static struct stacked stacked;
    static struct reference_casino plain[1 + MAX_CASINO_PLAYERS];
    static struct shoes shoes;
    struct table_plan plan;
    int low[MAX_SHOE], high[MAX_SHOE];
    assert_true(plan_for(table, NULL, &plan));
    start_for(&plan, &shoes, 1, 0);
    for (int t = 0; t < shoes.size; t++, letters += *letters != '\0') {
        letters += *letters == ' ';
        low[t] = *letters == 'A' ? ACE : *letters == 'T' ? TEN : *letters ? *letters - '0' : 7;
        high[t] = low[t] == ACE ? 11 : low[t];
        set_card(&shoes, shoes.dealt++, 0, low[t]);
    }
    assert_true(shoes_agree(table, 1, 0, 1, low));
    reference_of_plan(&plan, plain);
    reference_play_shoe(plain, high, 1, 0, &stacked.played);

    struct capture text;
    struct output output;
    if (shoes.system)
        rf_count_shoes_portable(&shoes, 0);
    assert_true(rf_open_output(&output, open_capture(&text), NULL));
    rf_explain_shoe(&plan, &shoes, shoes.system, &output);
    rf_free_plan(&plan);
    assert_true(rf_finish_output(&output, NULL));
    snprintf(stacked.transcript, sizeof stacked.transcript, "%s", close_capture(&text));
    free(text.bytes);
    return &stacked;
}

#define assert_net(table, letters, wanted)                                                         \
    assert_near(play_stacked(table, letters)->played.round->net[0], wanted, 1e-12)
#define assert_told(table, letters, wanted)                                                        \
    assert_contains(play_stacked(table, letters)->transcript, wanted)
