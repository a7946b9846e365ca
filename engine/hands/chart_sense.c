/* Finds a chart that was read by the rules, but surely not as it was meant. */
#include "hands/chart_sense.h"

enum trait { TRAIT_STANDS, TRAIT_DOUBLES, TRAIT_SPLITS };

/* What good charts share, whatever the rules: some rows have a trait against a run of up cards. */
static const struct habit {
    struct row_range rows;
    enum trait trait;
    int from, to;
} HABITS[] = {
    {{HARD, 9, 9, 0}, TRAIT_DOUBLES, 3, 6},      {{HARD, 10, 10, 0}, TRAIT_DOUBLES, 2, 9},
    {{HARD, 11, 11, 0}, TRAIT_DOUBLES, 2, 10},   {{HARD, 12, 12, 0}, TRAIT_STANDS, 4, 6},
    {{HARD, 13, 16, 0}, TRAIT_STANDS, 2, 6},     {{HARD, 17, 21, 0}, TRAIT_STANDS, ACE, TEN},
    {{SOFT, 13, 14, 0}, TRAIT_DOUBLES, 5, 6},    {{SOFT, 15, 16, 0}, TRAIT_DOUBLES, 4, 6},
    {{SOFT, 17, 17, 0}, TRAIT_DOUBLES, 3, 6},    {{SOFT, 18, 18, 0}, TRAIT_STANDS, 2, 8},
    {{SOFT, 19, 21, 0}, TRAIT_STANDS, ACE, TEN}, {{PAIR, 2, 3, 0}, TRAIT_SPLITS, 2, 7},
    {{PAIR, 4, 4, 0}, TRAIT_SPLITS, 5, 6},       {{PAIR, 6, 6, 0}, TRAIT_SPLITS, 2, 6},
    {{PAIR, 7, 7, 0}, TRAIT_SPLITS, 2, 7},
};

/* The first two are how a table is read with no header, and with one of 1 to 10. */
static const struct column_order_form {
    const char *header, *ace;
    int up[TEN];
} ORDERS[] = {
    {"2,3,4,5,6,7,8,9,10,A", "last", {2, 3, 4, 5, 6, 7, 8, 9, TEN, ACE}},
    {"A,2,3,4,5,6,7,8,9,10", "first", {ACE, 2, 3, 4, 5, 6, 7, 8, 9, TEN}},
    {"A,10,9,8,7,6,5,4,3,2", "first, and the others fall", {ACE, TEN, 9, 8, 7, 6, 5, 4, 3, 2}},
    {"10,9,8,7,6,5,4,3,2,A", "last, and the others fall", {TEN, 9, 8, 7, 6, 5, 4, 3, 2, ACE}},
};

static bool has_trait(enum play play, enum trait trait)
{
    return trait == TRAIT_STANDS    ? !play_draws(play)
           : trait == TRAIT_DOUBLES ? play == DOUBLE_OR_HIT || play == DOUBLE_OR_STAND
                                    : play >= SPLIT;
}

static bool is_usual_against(const struct habit *habit, int up)
{
    return up >= habit->from && up <= habit->to;
}

/* The cells of a row that break a habit, if its columns, read in one order, are in another. A row
 * that is alike throughout tells nothing. */
static int misfits_in_row(const uint8_t plays[TEN + 1], const struct habit *habit,
                          const int read[TEN], const int meant[TEN])
{
    int misfits = 0, with_trait = 0;
    for (int column = 0; column < TEN; column++) {
        const bool has = has_trait(plays[read[column]], habit->trait);
        with_trait += has;
        misfits += has != is_usual_against(habit, meant[column]);
    }
    return with_trait % TEN ? misfits : 0;
}

/* Of the rows of one file that were read in one order. `first` is the earliest of them. */
static int misfits_in_order(const struct chart_draft *draft, int file, enum column_order order,
                            const int meant[TEN], struct chart_row *first)
{
    int misfits = 0;
    uint64_t first_line = UINT64_MAX;
    for (const struct habit *habit = HABITS; habit < HABITS + COUNT_OF(HABITS); habit++) {
        struct chart_row row = {habit->rows.kind, habit->rows.first};
        for (; row.total <= habit->rows.last; row.total++) {
            const struct row_origin *origin = &draft->origin[row.kind][row.total];
            if (origin->file != file || origin->order != order)
                continue;
            misfits += misfits_in_row(draft->chart.play[row.kind][row.total], habit,
                                      ORDERS[order - NO_HEADER].up, meant);
            *first = origin->line < first_line ? row : *first;
            first_line = origin->line < first_line ? origin->line : first_line;
        }
    }
    return misfits;
}

static bool check_order(struct chart_draft *draft, int file, enum column_order order,
                        riffle_error *error)
{
    enum { CLEAR_GAIN = 6 }; /* a shift by one column spoils two cells of a row */
    const struct column_order_form *read = &ORDERS[order - NO_HEADER], *best = read;
    struct chart_row first = {HARD, 0};
    const int as_read = misfits_in_order(draft, file, order, read->up, &first);
    int least = as_read;
    for (const struct column_order_form *form = ORDERS; form < ORDERS + COUNT_OF(ORDERS); form++) {
        const int misfits = misfits_in_order(draft, file, order, form->up, &first);
        best = misfits < least ? form : best;
        least = misfits < least ? misfits : least;
    }
    return as_read - least < CLEAR_GAIN || 2 * least > as_read ||
           rf_refuse_row(draft, first, error,
                         "%s, the ace's column is taken to be %s, but these plays make sense only "
                         "if it is %s: head the table hand,%s, or hand,%s to keep it as it is",
                         order == NO_HEADER ? "with no header" : "under a header of 1 to 10",
                         read->ace, best->ace, best->header, read->header);
}

/* Only a soft hand doubles from 12 up. */
static bool suits(enum play play, struct chart_row row, int up)
{
    if (has_trait(play, TRAIT_DOUBLES))
        return row.kind == SOFT;
    bool stands = false;
    for (const struct habit *habit = HABITS; habit < HABITS + COUNT_OF(HABITS); habit++)
        stands |= habit->trait == TRAIT_STANDS && habit->rows.kind == row.kind &&
                  row.total >= habit->rows.first && row.total <= habit->rows.last &&
                  is_usual_against(habit, up);
    return stands == has_trait(play, TRAIT_STANDS);
}

static bool check_kind(struct chart_draft *draft, riffle_error *error)
{
    enum { CLEARLY_NOT_HARD = 8, FAR_FEWER = 4 };
    int misfits[PAIR] = {0}, first = 0;
    bool heeds_dealer = false; /* unlike a threshold, which may be any */
    for (int total = BEST_TOTAL; total >= LEAST_TOTAL[HARD]; total--) {
        const struct row_origin *origin = &draft->origin[HARD][total];
        const uint8_t *plays = draft->chart.play[HARD][total];
        if (draft->origin[SOFT][total].line ||
            (origin->line && (total < LEAST_TOTAL[SOFT] || !origin->is_guessed_hard)))
            return true;
        for (int up = ACE; origin->line && up <= TEN; up++) {
            first = total;
            heeds_dealer |= plays[up] != plays[ACE];
            for (enum hand_kind kind = HARD; kind < PAIR; kind++)
                misfits[kind] += !suits(plays[up], (struct chart_row){kind, total}, up);
        }
    }
    return !heeds_dealer || misfits[HARD] < CLEARLY_NOT_HARD ||
           FAR_FEWER * misfits[SOFT] > misfits[HARD] ||
           rf_refuse_row(draft, (struct chart_row){HARD, first}, error,
                         "this looks like a soft table, but a bare number is a hard total: if it "
                         "is one of a chart's files, give their folder; if it is hard, head it "
                         "'Hard totals'");
}

bool rf_check_chart_sense(struct chart_draft *draft, riffle_error *error)
{
    if (!check_kind(draft, error))
        return false;
    for (int file = 0; file < HAND_KINDS; file++)
        if (!check_order(draft, file, NO_HEADER, error) ||
            !check_order(draft, file, NUMBERED_FROM_ONE, error))
            return false;
    return true;
}
