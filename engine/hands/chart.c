/* Making and naming the parts of a chart. */
#include "hands/chart.h"

#include <stdio.h>
#include <string.h>

const char *const PLAY_CODES[PLAY_COUNT] = {
    [NO_PLAY] = "-",
    [HIT] = "H",
    [STAND] = "S",
    [DOUBLE_OR_HIT] = "Dh",
    [DOUBLE_OR_STAND] = "Ds",
    [SURRENDER_OR_HIT] = "Rh",
    [SURRENDER_OR_STAND] = "Rs",
    [NO_SPLIT] = "N",
    [SPLIT] = "P",
    [SURRENDER_OR_SPLIT] = "Rp",
    [SPLIT_OR_HIT] = "Ph",
    [SPLIT_OR_DOUBLE] = "Pd",
    [SPLIT_OR_STAND] = "Ps",
};

const char *const UP_CARD_NAMES[TEN + 1] = {"", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10"};

struct chart rf_threshold_chart(int stick_hard, int stick_soft)
{
    struct chart chart = {0};
    for (int kind = HARD; kind < HAND_KINDS; kind++) {
        for (int total = LEAST_TOTAL[kind]; total <= MOST_TOTAL[kind]; total++) {
            enum play play = total < (kind == SOFT ? stick_soft : stick_hard) ? HIT : STAND;
            for (int up = ACE; up <= TEN; up++)
                chart.play[kind][total][up] = (uint8_t)(kind == PAIR ? NO_SPLIT : play);
        }
    }
    return chart;
}

bool rf_next_row(const struct chart *chart, struct listed_row *row)
{
    do {
        if (++row->total > MOST_TOTAL[row->kind]) {
            const bool is_last_kind = row->kind == (row->cards ? SOFT : PAIR);
            if (is_last_kind)
                row->cards = row->cards ? row->cards + 1 : LEAST_CHART_CARDS;
            if (row->cards > DOUBLED_HANDS)
                return false;
            row->kind = is_last_kind ? HARD : row->kind + 1;
            row->total = 0;
        }
    } while (memcmp(PLAYS_OF_ROW(chart, *row), (uint8_t[TEN + 1]){NO_PLAY}, TEN + 1) == 0);
    return true;
}

bool rf_plays_by_cards(const struct chart *chart)
{
    return rf_next_row(chart, &(struct listed_row){PAIR, MOST_TOTAL[PAIR], 0});
}

struct row_name rf_listed_name(struct listed_row row)
{
    struct row_name name = {"PA"};
    if (row.cards > MOST_CHART_CARDS)
        snprintf(name.text, sizeof name.text, "%c%d/%s", "HS"[row.kind], row.total & 31,
                 row.cards == FREE_HANDS ? "free" : "doubled");
    else if (row.kind != PAIR || row.total != MOST_TOTAL[PAIR])
        snprintf(name.text, sizeof name.text, row.cards ? "%c%d/%d+" : "%c%d", "HSP"[row.kind],
                 (uint8_t)row.total, (uint8_t)row.cards);
    return name;
}

void rf_listed_line(const struct chart *chart, struct listed_row row, char line[CHART_LINE_SIZE])
{
    int used = snprintf(line, CHART_LINE_SIZE, "%s", rf_listed_name(row).text);
    for (int column = 0; column < TEN; column++)
        used += snprintf(line + used, (size_t)(CHART_LINE_SIZE - used), ",%s",
                         PLAY_CODES[PLAYS_OF_ROW(chart, row)[up_card_of_column(column)]]);
}
