/* A strategy chart: a play for each hand against each up card. */
#pragma once

#include "hands/hand.h"
#include "text/output.h"

/* The second word of a name is the play when the first is not allowed. */
enum play {
    NO_PLAY,
    HIT,
    STAND,
    DOUBLE_OR_HIT,
    DOUBLE_OR_STAND,
    SURRENDER_OR_HIT,
    SURRENDER_OR_STAND,
    /* Only for pairs. */
    NO_SPLIT, /* play it by its total */
    SPLIT,
    SURRENDER_OR_SPLIT,
    /* These split only if doubling is allowed afterwards. */
    SPLIT_OR_HIT,
    SPLIT_OR_DOUBLE,
    SPLIT_OR_STAND,
    PLAY_COUNT
};

enum hand_kind { HARD, SOFT, PAIR, HAND_KINDS };

/* A pair goes by its card, and a pair of aces by 11. */
struct chart_row {
    enum hand_kind kind;
    int total;
};

/* Or 0, for a row of totals. */
static inline int pair_card(struct chart_row row)
{
    return row.kind != PAIR ? 0 : row.total == ACE + ACE_BONUS ? ACE : row.total;
}

static inline struct hand hand_of_row(struct chart_row row)
{
    return row.kind == PAIR   ? (struct hand){2 * pair_card(row), pair_card(row) == ACE}
           : row.kind == SOFT ? (struct hand){row.total - ACE_BONUS, true}
                              : (struct hand){row.total, false};
}

/* A row as a file lists it: for hands of so many cards or more, or with 0 for any; or for
 * FREE_HANDS or DOUBLED_HANDS. */
struct listed_row {
    enum hand_kind kind;
    int total, cards;
};

static const int LEAST_TOTAL[HAND_KINDS] = {[HARD] = 4, [SOFT] = 12, [PAIR] = 2};
static const int MOST_TOTAL[HAND_KINDS] = {[HARD] = 21, [SOFT] = 21, [PAIR] = 11};

enum { LEAST_CHART_CARDS = 3, MOST_CHART_CARDS = 9 };

/* These stand for a number of cards: a split hand whose bet was free, and one that may be rescued
 * after its double, which a surrender does. */
enum {
    FREE_HANDS = MOST_CHART_CARDS + 1,
    DOUBLED_HANDS,
    CHART_LAYERS = DOUBLED_HANDS - LEAST_CHART_CARDS + 1
};

/* The last index is the up card, with the ace at 1. */
struct chart {
    uint8_t play[HAND_KINDS][BEST_TOTAL + 1][TEN + 1];

    /* For hard and soft hands of LEAST_CHART_CARDS cards or more, of one more, and so on. NO_PLAY
     * leaves the play as it is for fewer cards. */
    uint8_t from_cards[CHART_LAYERS][PAIR][BEST_TOTAL + 1][TEN + 1];
};

/* For a hand that has not bust, and is not played as a pair. */
static inline enum play play_with_cards(const struct chart *chart, struct hand hand, int cards,
                                        int up)
{
    const int is_soft = hand_is_soft(hand), total = hand_value(hand);
    enum play play = NO_PLAY;
    for (cards = cards < MOST_CHART_CARDS ? cards : MOST_CHART_CARDS;
         !play && cards >= LEAST_CHART_CARDS; cards--)
        play = chart->from_cards[cards - LEAST_CHART_CARDS][is_soft][total][up];
    return play ? play : chart->play[is_soft][total][up];
}

/* For FREE_HANDS or DOUBLED_HANDS. It may be NO_PLAY. */
static inline enum play special_play(const struct chart *chart, struct hand hand, int layer, int up)
{
    return chart->from_cards[layer - LEAST_CHART_CARDS][hand_is_soft(hand)][hand_value(hand)][up];
}

/* By up card. */
#define PLAYS_OF_ROW(chart, row)                                                                   \
    ((row).cards ? (chart)->from_cards[(row).cards - LEAST_CHART_CARDS][(row).kind][(row).total]   \
                 : (chart)->play[(row).kind][(row).total])

/* Steps through the hard rows, the soft ones, the pairs, and then those rows by the number of cards
 * that have a play. Start from a zeroed row. Returns false after the last. */
bool rf_next_row(const struct chart *chart, struct listed_row *row);

bool rf_plays_by_cards(const struct chart *chart);

enum { MOST_CHART_ROWS = sizeof(struct chart) / (TEN + 1) };

/* Charts put the ace last: the up card of column 0 to 9. */
static inline int up_card_of_column(int column)
{
    return (column + 1) % TEN + 1;
}

extern const char *const PLAY_CODES[PLAY_COUNT];
extern const char *const UP_CARD_NAMES[TEN + 1];

static inline bool play_draws(enum play play)
{
    return play == HIT || play == DOUBLE_OR_HIT || play == SURRENDER_OR_HIT;
}

/* What a bare double or surrender falls back on, and what a kind of hand without rows does. */
static inline bool usually_draws(struct chart_row row)
{
    if (row.kind == PAIR)
        return row.total < 9 || row.total == 11;
    return row.total < (row.kind == SOFT ? 18 : 17);
}

/* Hits below the two totals, and never splits. */
struct chart rf_threshold_chart(int stick_hard, int stick_soft);

struct row_name {
    char text[12];
};

/* "H16", "S18", "P10", "PA", "H16/4+", "H16/free" or "H16/doubled" */
struct row_name rf_listed_name(struct listed_row row);

static inline struct row_name rf_row_name(struct chart_row row)
{
    return rf_listed_name((struct listed_row){row.kind, row.total, 0});
}

enum { CHART_LINE_SIZE = 48 };

/* "H16,S,S,S,S,S,H,H,Rh,Rh,Rh" */
void rf_listed_line(const struct chart *chart, struct listed_row row, char line[CHART_LINE_SIZE]);

static inline void rf_chart_line(const struct chart *chart, struct chart_row row,
                                 char line[CHART_LINE_SIZE])
{
    rf_listed_line(chart, (struct listed_row){row.kind, row.total, 0}, line);
}

enum { MAX_CHART_BYTES = 1 << 20 };

/* Reads a chart as docs/charts.md describes, however little sense it makes. If `has_assumed` is not
 * NULL, it tells whether a row that matters was left out and filled in. */
bool rf_read_chart(const char *text, size_t size, struct chart *chart, bool *has_assumed,
                   riffle_error *error);
