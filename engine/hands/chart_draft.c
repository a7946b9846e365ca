/* A chart while it is read: its cells so far, and the rows that it leaves out. */
#include "hands/chart_draft.h"

#include "hands/chart_plays.h"

#include <inttypes.h>
#include <string.h>

bool rf_refuse_row(struct chart_draft *draft, struct chart_row row, riffle_error *error,
                   const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rf_vset_error(error, RIFFLE_BAD_INPUT, format, arguments);
    va_end(arguments);
    draft->file = draft->origin[row.kind][row.total].file;
    if (error) {
        error->line = draft->origin[row.kind][row.total].line;
        error->column = 1;
    }
    return false;
}

bool rf_is_number(const char *word)
{
    return !word[strspn(word, "0123456789+-.E%")] && strpbrk(word, "0123456789");
}

static const char *code_of(enum play play)
{
    return play == SPLIT_OR_BY_TOTAL ? "Y/N" : PLAY_CODES[play];
}

/* Some charts have A,A both among the soft hands, for when it cannot be split, and among the pairs.
 */
static void move_aces_to_soft(struct chart_draft *draft)
{
    const int aces = MOST_TOTAL[PAIR], twelve = LEAST_TOTAL[SOFT];
    uint8_t *plays = draft->chart.play[PAIR][aces];
    if (!draft->origin[PAIR][aces].is_under_soft_heading || draft->origin[SOFT][twelve].line)
        return;
    for (int up = ACE; up <= TEN; up++)
        if (plays[up] >= NO_SPLIT)
            return;
    memcpy(draft->chart.play[SOFT][twelve], plays, TEN + 1);
    memset(plays, 0, TEN + 1);
    draft->origin[SOFT][twelve] = draft->origin[PAIR][aces];
    draft->origin[PAIR][aces] = (struct row_origin){0};
}

static bool draft_cell(struct chart_draft *draft, struct listed_row row, int up,
                       struct row_origin origin, const struct line *line, const struct word *word,
                       riffle_error *error)
{
    if (row.cards && strcmp(word->text, PLAY_CODES[NO_PLAY]) == 0)
        return true;
    const enum play play = rf_play_in_cell(word->text, (struct chart_row){row.kind, row.total});
    if (!play && rf_is_number(word->text))
        return rf_refuse(error, line, word->source.start, NUMBERS_FOR_PLAYS);
    if (!play || (play >= NO_SPLIT && row.kind != PAIR))
        return rf_refuse(
            error, line, word->source.start,
            "'%.*s' is no play for %s against %s: write H, S, D, Dh, Ds, R, Rh or Rs%s",
            QUOTED(word), rf_listed_name(row).text, UP_CARD_NAMES[up],
            row.kind == PAIR ? ", or P, Ph, Pd, Ps, Rp, Y or N"
            : row.cards      ? ", or - to play as with fewer cards"
            : play           ? "; if this is a table of pairs, head it 'Pairs'"
                             : "");
    if (row.kind == PAIR && row.total == MOST_TOTAL[PAIR] && !origin.is_under_soft_heading)
        move_aces_to_soft(draft);
    uint8_t *cell = &PLAYS_OF_ROW(&draft->chart, row)[up];
    struct row_origin *first =
        row.cards ? &draft->origin_by_cards[row.cards - LEAST_CHART_CARDS][row.kind][row.total]
                  : &draft->origin[row.kind][row.total];
    if (*cell && *cell != play)
        return rf_refuse(
            error, line, word->source.start,
            "%s against %s is %s here, but already %s on line %" PRIu64 "%s%s",
            rf_listed_name(row).text, UP_CARD_NAMES[up], code_of(play), code_of(*cell), first->line,
            first->file == origin.file ? "" : " of another file",
            origin.is_guessed_hard || first->is_guessed_hard
                ? "; if one is in a soft table or one of pairs, head that 'Soft totals' or 'Pairs'"
                : "");
    *cell = (uint8_t)play;
    if (!first->line)
        *first = origin;
    return true;
}

bool rf_draft_cells(struct chart_draft *draft, struct row_range rows, int up,
                    struct row_origin origin, const struct line *line, const struct word *word,
                    riffle_error *error)
{
    if (rows.cards &&
        (rows.kind == PAIR || rows.cards < LEAST_CHART_CARDS || rows.cards > DOUBLED_HANDS))
        return rf_refuse(error, line, word->source.start,
                         "a free row, a doubled one or one by the number of cards is for a hard or "
                         "soft total, from %d to %d "
                         "cards upwards: write H16/4+ for four cards or more",
                         LEAST_CHART_CARDS, MOST_CHART_CARDS);
    rows.first = rows.cards && rows.first < LEAST_TOTAL[HARD] ? LEAST_TOTAL[HARD] : rows.first;
    for (struct listed_row row = {rows.kind, rows.first, rows.cards}; row.total <= rows.last;
         row.total++)
        if (!draft_cell(draft, row, up, origin, line, word, error))
            return false;
    return true;
}

/* No chart splits fives or tens, so many leave them out. */
static bool may_be_a_gap(const struct chart_draft *draft, struct chart_row row)
{
    return row.kind == PAIR &&
           (row.total == 5 || row.total == TEN || draft->origin[PAIR][row.total].is_by_total);
}

static bool fill_in(struct chart_draft *draft, enum hand_kind kind, riffle_error *error)
{
    const struct row_origin *origin = draft->origin[kind];
    int first = LEAST_TOTAL[kind], last = MOST_TOTAL[kind];
    while (first <= last && !origin[first].line)
        first++;
    while (first <= last && !origin[last].line)
        last--;
    struct chart_row before = {kind, 0};
    for (struct chart_row row = {kind, LEAST_TOTAL[kind]}; row.total <= MOST_TOTAL[kind];
         row.total++) {
        if (origin[row.total].line) {
            before = row;
            continue;
        }
        if (row.total > first && row.total < last && !may_be_a_gap(draft, row))
            return rf_refuse_row(draft, before, error,
                                 "there is no row for %s, which should follow this one",
                                 rf_row_name(row).text);
        bool draws = first > last ? usually_draws(row) : row.total < first;
        memset(&draft->chart.play[kind][row.total][ACE],
               kind == PAIR ? NO_SPLIT
               : draws      ? HIT
                            : STAND,
               TEN);
        if (kind != PAIR)
            draft->has_assumed |=
                draws ? row.total > 11 + (kind == SOFT) : row.total < 17 + 2 * (kind == SOFT);
    }
    return true;
}

/* Only a chart with a line for each cell or each up card can leave a row unfinished. */
static bool finish_row(struct chart_draft *draft, struct chart_row row, riffle_error *error)
{
    for (int up = ACE; up <= TEN; up++) {
        uint8_t *cell = &draft->chart.play[row.kind][row.total][up];
        if (*cell == SPLIT_OR_BY_TOTAL) {
            const bool is_aces = row.total > TEN;
            *cell = (uint8_t)rf_split_or(
                draft->chart.play[is_aces][is_aces ? LEAST_TOTAL[SOFT] : 2 * row.total][up]);
            if (!*cell)
                return rf_refuse_row(
                    draft, row, error,
                    "Y/N cannot fall back on this pair's total: write Ph, Pd or Ps");
        }
        if (!*cell)
            return rf_refuse_row(draft, row, error, "%s has no play against %s",
                                 rf_row_name(row).text, UP_CARD_NAMES[up]);
    }
    return true;
}

bool rf_finish_draft(struct chart_draft *draft, riffle_error *error)
{
    struct chart *chart = &draft->chart;
    /* No hand has a hard total of 2 or 3. */
    memset(chart->play[HARD], 0, (size_t)LEAST_TOTAL[HARD] * sizeof **chart->play);
    if (memcmp(chart->play[HARD], (struct chart){0}.play[HARD], sizeof *chart->play) == 0) {
        draft->file = 0;
        return rf_fail(error, RIFFLE_BAD_INPUT,
                       "the chart has no row for a hard total, such as 16,S,S,S,S,S,H,H,H,H,H%s",
                       memcmp(chart, &(struct chart){0}, sizeof *chart) == 0
                           ? ""
                           : "; if this soft table or table of pairs is one of a chart's files, "
                             "give their folder");
    }
    for (struct chart_row row = {HARD, 0}; row.kind < HAND_KINDS; row.kind++) {
        if (!fill_in(draft, row.kind, error))
            return false;
        for (row.total = LEAST_TOTAL[row.kind]; row.total <= MOST_TOTAL[row.kind]; row.total++)
            if (!finish_row(draft, row, error))
                return false;
    }
    return true;
}
