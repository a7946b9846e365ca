/* Making and naming the parts of a chart. */
#include "hands/chart.h"

#include <stdio.h>

const char *const PLAY_CODES[PLAY_COUNT] = {
    [NO_PLAY] = "?",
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

struct row_name rf_row_name(struct chart_row row)
{
    struct row_name name = {"PA"};
    if (row.kind != PAIR || row.total != MOST_TOTAL[PAIR])
        snprintf(name.text, sizeof name.text, "%c%d", "HSP"[row.kind], (uint8_t)row.total);
    return name;
}

void rf_chart_line(const struct chart *chart, struct chart_row row, char line[CHART_LINE_SIZE])
{
    int used = snprintf(line, CHART_LINE_SIZE, "%s", rf_row_name(row).text);
    for (int column = 0; column < TEN; column++)
        used += snprintf(line + used, (size_t)(CHART_LINE_SIZE - used), ",%s",
                         PLAY_CODES[chart->play[row.kind][row.total][up_card_of_column(column)]]);
}
