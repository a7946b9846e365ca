/* Published basic strategies (mhluska/blackjack-simulator), and ways to study a table. */
#pragma once

#include <riffle/casino.h>

#include "casino/setup/casino.h"
#include "casino/solve/solve_hand.h"
#include "hands/chart_words.h"
#include "support/studies.h"

/* Each is its changes from the chart for a shoe whose dealer stands on soft 17. */
#define SHOE_S17 ""
#define SHOE_H17 "H11/A=Dh H15/A=Rh H17/A=Rs S18/2=Ds S19/6=Ds P8/A=Rp "
#define TWO_DECKS_H17                                                                              \
    "H9/2=Dh H11/A=Dh H15/A=Rh H16/9=H H17/A=Rs S14/4=Dh S18/2=Ds S19/6=Ds P6/2=P P6/7=Ph "        \
    "P7/8=Ph P8/A=Rp "
#define ONE_DECK_S17                                                                               \
    "H8/5=Dh H8/6=Dh H9/2=Dh H11/A=Dh H15/10=H H16/9=H S13/4=Dh S14/4=Dh S17/2=Dh S18/A=S "        \
    "S19/6=Ds P2/3=P P3/8=Ph P4/4=Ph P4/5=Pd P4/6=Pd P6/2=P P6/7=Ph P7/8=Ph P7/10=Rs "
#define ONE_DECK_H17                                                                               \
    "H8/5=Dh H8/6=Dh H9/2=Dh H11/A=Dh H15/10=H H15/A=Rh H16/9=H H17/A=Rs S13/4=Dh "                \
    "S14/4=Dh S17/2=Dh S19/6=Ds P2/3=P P3/8=Ph P4/4=Ph P4/5=Pd P4/6=Pd P6/2=P P6/7=Ph "            \
    "P7/8=Ph P7/10=Rs P7/A=Rh P9/A=Ps "

static inline struct chart published_chart(const char *changes)
{
    static const struct {
        enum hand_kind kind;
        int from, to, first_up, last_up; /* the ace is 11 */
        enum play play;
    } BLOCKS[] = {{HARD, 9, 9, 3, 6, DOUBLE_OR_HIT},
                  {HARD, 10, 10, 2, 9, DOUBLE_OR_HIT},
                  {HARD, 11, 11, 2, 10, DOUBLE_OR_HIT},
                  {HARD, 12, 12, 4, 6, STAND},
                  {HARD, 13, 16, 2, 6, STAND},
                  {HARD, 15, 15, 10, 10, SURRENDER_OR_HIT},
                  {HARD, 16, 16, 9, 11, SURRENDER_OR_HIT},
                  {SOFT, 13, 14, 5, 6, DOUBLE_OR_HIT},
                  {SOFT, 15, 16, 4, 6, DOUBLE_OR_HIT},
                  {SOFT, 17, 17, 3, 6, DOUBLE_OR_HIT},
                  {SOFT, 18, 18, 3, 6, DOUBLE_OR_STAND},
                  {SOFT, 18, 18, 9, 11, HIT},
                  {PAIR, 2, 11, 2, 11, HIT},
                  {PAIR, 2, 3, 2, 3, SPLIT_OR_HIT},
                  {PAIR, 2, 3, 4, 7, SPLIT},
                  {PAIR, 4, 4, 5, 6, SPLIT_OR_HIT},
                  {PAIR, 5, 5, 2, 9, DOUBLE_OR_HIT},
                  {PAIR, 6, 6, 2, 2, SPLIT_OR_HIT},
                  {PAIR, 6, 6, 3, 6, SPLIT},
                  {PAIR, 7, 7, 2, 7, SPLIT},
                  {PAIR, 8, 11, 2, 11, SPLIT},
                  {PAIR, 9, 9, 7, 7, STAND},
                  {PAIR, 9, 9, 10, 11, STAND},
                  {PAIR, 10, 10, 2, 11, STAND}};
    struct chart chart = rf_threshold_chart(17, 18);
    for (int i = 0; i < COUNT_OF(BLOCKS); i++)
        for (int total = BLOCKS[i].from; total <= BLOCKS[i].to; total++)
            for (int up = BLOCKS[i].first_up; up <= BLOCKS[i].last_up; up++)
                chart.play[BLOCKS[i].kind][total][up == 11 ? ACE : up] = (uint8_t)BLOCKS[i].play;

    char hand[8], up[8], code[8];
    for (int used; sscanf(changes, "%7[^/]/%7[^=]=%7s %n", hand, up, code, &used) == 3;
         changes += used) {
        struct row_range rows;
        uint8_t play = HIT;
        assert_true(rf_rows_named(hand, HARD, &rows));
        while (strcmp(PLAY_CODES[play], code) != 0)
            play++;
        chart.play[rows.kind][rows.first][rf_card_named(up)] = play;
    }
    assert_string_equal(changes, "");
    return chart;
}

static inline struct casino_rules rules_of(riffle_casino_options options)
{
    options.size = sizeof options;
    options.strategies = (const char *[]){"stick:17"};
    options.strategy_count = 1;
    riffle_study *study = riffle_casino_sim_new(&options, NULL);
    assert_non_null(study);
    const struct casino_rules rules = ((const struct casino *)study)->rules;
    riffle_study_free(study);
    return rules;
}
