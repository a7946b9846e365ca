/* A known chart in any layout that the manual allows: it reads back, or is refused at its one
 * fault. */
#include "table_text.h"

enum fault {
    NO_FAULT,
    UNKNOWN_PLAY,
    LOST_CELL,
    SPARE_CELL,
    EMPTY_CELL,
    NO_SUCH_HAND,
    NOTE_AMONG_ROWS,
    ROWS_DISAGREE,
    LOST_ROW,
    LOST_COLUMN,
    WRONG_KEY,
    NO_SUCH_CARDS,
    FAULTS
};

struct writer {
    struct table_text text;
    struct chart chart;
    int up[TEN + 1], columns;
    enum fault fault;
    bool has_assumed, has_kinds, is_list, is_transposed;
    int kind_style;
    int order; /* in a list, the position of the hand among its three cells */
    enum hand_kind section;
    uint64_t last_row_line;
};

static bool plants(struct writer *writer, enum fault fault)
{
    if (writer->fault != fault || writer->text.fault.line || pick(writer->text.picker, 2))
        return false;
    blame_line(&writer->text);
    return true;
}

static const char *play_name(struct writer *writer, struct chart_row first, int last, int up)
{
    static const char *const NAMES[PLAY_COUNT][4] = {
        [HIT] = {"H", "H", "Hit", "H"},
        [STAND] = {"S", "Stand", "Stay", "Stick"},
        [DOUBLE_OR_HIT] = {"Dh", "D/H", "Double/Hit", "double if allowed, else hit"},
        [DOUBLE_OR_STAND] = {"Ds", "B", "Dbl/Stand", "double down or stand"},
        [SURRENDER_OR_HIT] = {"Rh", "Uh", "Sur/H", "surrender or hit"},
        [SURRENDER_OR_STAND] = {"Rs", "Us", "R/S", "surrender otherwise stand"},
        [NO_SPLIT] = {"N", "N", "No", "no split"},
        [SPLIT] = {"P", "SP", "Y", "Split"},
        [SURRENDER_OR_SPLIT] = {"Rp", "R/P", "Usp", "surrender_or_split"},
        [SPLIT_OR_HIT] = {"Ph", "P/H", "QH", "H/P"},
        [SPLIT_OR_DOUBLE] = {"Pd", "P/D", "Pd", "Pd"},
        [SPLIT_OR_STAND] = {"Ps", "P/S", "Ps", "Ps"}};
    struct picker *picker = writer->text.picker;
    const enum play play = writer->chart.play[first.kind][first.total][up];
    const int stands_from = first.kind == HARD ? 17 : 18;
    const bool is_usual = play == DOUBLE_OR_HIT || play == SURRENDER_OR_HIT
                              ? last < stands_from
                              : first.total >= stands_from;
    if (first.kind != PAIR && play >= DOUBLE_OR_HIT && is_usual && pick(picker, 2))
        return play <= DOUBLE_OR_STAND ? PICK(picker, "D", "Double") : PICK(picker, "R", "Sr", "X");
    if (first.kind == PAIR && play >= SPLIT_OR_HIT && first.total == last) {
        const enum play by_total = last > TEN ? writer->chart.play[SOFT][12][up]
                                              : writer->chart.play[HARD][last + last][up];
        if (by_total == (play == SPLIT_OR_HIT     ? HIT
                         : play == SPLIT_OR_STAND ? STAND
                                                  : DOUBLE_OR_HIT))
            return "Y/N";
    }
    const bool takes_phrases = has_cells(&writer->text) && *writer->text.separator != ',';
    return NAMES[play][pick(picker, takes_phrases ? 4 : 3)];
}

static void put_play(struct writer *writer, struct chart_row first, int last, int up)
{
    struct table_text *text = &writer->text;
    if (pick(text->picker, 4) || !plants(writer, UNKNOWN_PLAY)) {
        put_cell(text, play_name(writer, first, last, up));
        return;
    }
    put_cell(text, PICK(text->picker, "Z", "Hh", "D/", "H/S", first.kind == PAIR ? "Pp" : "P"));
}

static void put_kind(struct writer *writer, enum hand_kind kind)
{
    static const char *const KINDS[][HAND_KINDS] = {
        {"hard", "soft", "pair"}, {"H", "S", "P"}, {"Hard totals", "soft_hands", "split"}};
    if (writer->has_kinds && writer->kind_style == COUNT_OF(KINDS)) {
        put_cell(&writer->text, kind == SOFT ? "TRUE" : "FALSE");
        put_cell(&writer->text, kind == PAIR ? "1" : "0");
    } else if (writer->has_kinds) {
        put_cell(&writer->text, KINDS[writer->kind_style][kind]);
    }
}

static void write_row(struct writer *writer, struct chart_row first, int last)
{
    struct table_text *text = &writer->text;
    struct label label =
        label_of(text->picker, first, last, writer->has_kinds ? first.kind : writer->section);
    /* Where columns are taken by their position, a comma within a hand would need quotes. */
    char *comma = strchr(label.text, ',');
    if (comma && writer->is_list && (writer->order || writer->has_kinds) && !text->quotes)
        *comma = '+';
    if (plants(writer, NO_SUCH_HAND))
        label = as_label(PICK(text->picker, "H1", "H23", "S11", "S23", "P12", "A7-H19", "≥H8-"));
    writer->last_row_line = text->next.line;
    for (int column = 0; writer->is_list && column < TEN; column++) {
        put_kind(writer, first.kind);
        for (int position = 0; position < 3; position++) {
            const int part = (position + 3 - writer->order) % 3;
            if (part == 2)
                put_play(writer, first, last, writer->up[column]);
            else
                put_cell(text, part ? up_card_name(text->picker, writer->up[column]) : label.text);
        }
        end_row(text);
    }
    if (writer->is_list)
        return;
    put_cell(text, label.text);
    put_kind(writer, first.kind);
    const int columns = writer->columns - plants(writer, LOST_CELL) + plants(writer, SPARE_CELL);
    for (int column = 0; column < columns; column++) {
        if (column && has_empty_cells(text) && plants(writer, EMPTY_CELL))
            put_cell(text, "");
        put_play(writer, first, last, writer->up[column % writer->columns]);
    }
    end_row(text);
}

static void fill_rows(struct writer *writer, struct chart_row row, int last)
{
    for (int up = ACE; up <= TEN; up++) {
        const int play =
            HIT + pick(writer->text.picker, (row.kind == PAIR ? PLAY_COUNT : NO_SPLIT) - HIT);
        for (int total = row.total; total <= last; total++)
            writer->chart.play[row.kind][total][up] = (uint8_t)play;
    }
}

/* Rows that are left out, below `first` and above `last`. */
static void assume_rows(struct writer *writer, enum hand_kind kind, int first, int last)
{
    for (int total = LEAST_TOTAL[kind]; total <= MOST_TOTAL[kind]; total++)
        memset(&writer->chart.play[kind][total][ACE],
               kind == PAIR    ? NO_SPLIT
               : total < first ? HIT
                               : STAND,
               TEN);
    writer->has_assumed |=
        kind == HARD ? first > 12 || last < 16 : kind == SOFT && (first > 13 || last < 18);
}

static void write_transposed(struct writer *writer, enum hand_kind kind, int first, int last)
{
    struct table_text *text = &writer->text;
    put_cell(text, PICK(text->picker, "up", "", "Dealer"));
    for (struct chart_row row = {kind, first}; row.total <= last; row.total++) {
        fill_rows(writer, row, row.total);
        put_cell(text, rf_row_name(row).text);
    }
    end_row(text);
    for (int column = 0; column < TEN; column++) {
        put_cell(text, up_card_name(text->picker, writer->up[column]));
        const int end = last - plants(writer, LOST_CELL);
        for (struct chart_row row = {kind, first}; row.total <= end; row.total++)
            put_cell(text, play_name(writer, row, row.total, writer->up[column]));
        end_row(text);
    }
}

/* "17+ always stand", in place of the cells. */
static void write_phrase(struct writer *writer, struct chart_row first, int last)
{
    struct table_text *text = &writer->text;
    const bool stands = pick(text->picker, 2), is_after = pick(text->picker, 2);
    for (int total = first.total; total <= last; total++)
        memset(&writer->chart.play[first.kind][total][ACE], stands ? STAND : HIT, TEN);
    writer->last_row_line = text->next.line;
    put_cell(text, label_of(text->picker, first, last, writer->section).text);
    for (int i = 0; i < 2; i++)
        put_cell(text, i == is_after ? "always" : stands ? "stand" : "hit");
    end_row(text);
}

static void write_kind(struct writer *writer, enum hand_kind kind)
{
    static const char *const HEADINGS[HAND_KINDS][4] = {
        {"Hard totals", "## Hard", "HARD:", "1. Hard"},
        {"Soft totals (the ace counts 11)", "Player's soft hands", "# soft", "[soft]"},
        {"Pairs", "Splitting", "*Pair splits*", "<pairs>"}};
    struct table_text *text = &writer->text;
    if (kind != HARD && pick(text->picker, 4) == 0) {
        assume_rows(writer, kind, 18, 17);
        return;
    }
    /* A header of hands has three or more. */
    const int more = writer->is_transposed ? 2 : 0,
              first = pick_between(text->picker, LEAST_TOTAL[kind], MOST_TOTAL[kind] - more),
              end = pick_between(text->picker, first + more, MOST_TOTAL[kind]);
    assume_rows(writer, kind, first, end);
    if (pick(text->picker, 2))
        put_line(text, HEADINGS[writer->section = kind][pick(text->picker, 4)]);
    if (writer->is_transposed) {
        write_transposed(writer, kind, first, end);
        return;
    }
    for (int total = first, last, rows = writer->is_list ? 1 : 3; total <= end; total = last + 1) {
        last = !rows--                 ? end
               : pick(text->picker, 2) ? total
                                       : pick_between(text->picker, total, end);
        const struct chart_row row = {kind, total};
        if (total > first && plants(writer, NOTE_AMONG_ROWS))
            put_line(text, "Take no insurance");
        if (kind == PAIR && total > first && last == total && last < end && total % 5 == 0)
            continue;
        fill_rows(writer, row, last);
        if (total > first && last < end && plants(writer, LOST_ROW))
            text->fault.line = writer->last_row_line;
        else if (!writer->is_list && !writer->has_kinds && total > first &&
                 pick(text->picker, 8) == 7)
            write_phrase(writer, row, last);
        else
            write_row(writer, row, last);
        if (plants(writer, ROWS_DISAGREE)) {
            uint8_t *play = &writer->chart.play[kind][total][writer->up[0]];
            *play = *play == HIT ? STAND : HIT;
            write_row(writer, row, total);
        }
    }
}

static void write_row_by_cards(struct writer *writer, struct listed_row row)
{
    static const char *const SPELLINGS[][2] = {{"/", "+"},
                                               {" ", "+ cards"},
                                               {" (", "+)"},
                                               {" with ", " or more cards"},
                                               {" (", " cards or more)"}};
    struct table_text *text = &writer->text;
    const char *const *around = SPELLINGS[pick(text->picker, COUNT_OF(SPELLINGS))];
    char label[48];
    const int used = snprintf(label, sizeof label, "%s",
                              rf_row_name((struct chart_row){row.kind, row.total}).text);
    if (row.cards > MOST_CHART_CARDS)
        snprintf(label + used, sizeof label - (size_t)used, "%s",
                 row.cards == FREE_HANDS ? PICK(text->picker, "/free", " (Free)")
                                         : PICK(text->picker, "/doubled", " doubled"));
    else
        snprintf(label + used, sizeof label - (size_t)used, "%s%d%s", around[0],
                 plants(writer, NO_SUCH_CARDS) ? 2 + 8 * pick(text->picker, 2) : row.cards,
                 around[1]);
    for (int up = ACE; up <= TEN; up++)
        PLAYS_OF_ROW(&writer->chart, row)[up] = (uint8_t)pick(text->picker, NO_SPLIT);
    put_cell(text, label);
    put_kind(writer, row.kind);
    for (int column = 0; column < writer->columns; column++)
        put_cell(text, PLAY_CODES[PLAYS_OF_ROW(&writer->chart, row)[writer->up[column]]]);
    end_row(text);
}

static void write_header(struct writer *writer)
{
    static const char *const HEADS[3][3] = {{"hand", "player_total", "Player's hand"},
                                            {"up", "dealer_card", "Dealer's hand"},
                                            {"play", "action", "best-move"}};
    struct table_text *text = &writer->text;
    if (writer->is_list) {
        writer->kind_style = pick(text->picker, 4);
        if (writer->has_kinds && writer->kind_style == 3)
            put_cell(text, "usable_ace");
        if (writer->has_kinds)
            put_cell(text, writer->kind_style == 3 ? "isPair" : "type");
        writer->order = pick(text->picker, 3);
        for (int position = 0; position < 3; position++)
            put_cell(text, HEADS[(position + 3 - writer->order) % 3][pick(text->picker, 3)]);
        end_row(text);
        return;
    }
    for (int i = 1; i < TEN; i++) {
        const int other = pick(text->picker, i + 1), up = writer->up[i];
        writer->up[i] = writer->up[other];
        writer->up[other] = up;
    }
    writer->up[TEN] = TEN;
    writer->columns += pick(text->picker, 4) == 3;
    put_cell(text, PICK(text->picker, "hand", "", "Player/Dealer"));
    for (int column = writer->columns == TEN && plants(writer, LOST_COLUMN);
         column < writer->columns; column++)
        put_cell(text, column == TEN ? "K" : up_card_name(text->picker, writer->up[column]));
    end_row(text);
}

static void write_chart(struct writer *writer, struct picker *picker)
{
    struct table_text *text = &writer->text;
    start_table(text, picker);
    writer->fault = (enum fault)(pick(picker, 2) ? pick(picker, FAULTS) : NO_FAULT);
    writer->is_list = has_cells(text) && pick(picker, 8) == 7;
    writer->has_kinds = has_cells(text) && pick(picker, 4) == 3;
    for (writer->columns = 0; writer->columns < TEN; writer->columns++)
        writer->up[writer->columns] = up_card_of_column(writer->columns);
    if (pick(picker, 2))
        put_line(text, PICK(picker, "Basic strategy", "H17 no surrender", "6 decks, S17, DAS",
                            "H = hit, S = stand, D = double, P = split, R = surrender"));
    writer->is_transposed = !writer->is_list && pick(picker, 8) == 7;
    if (writer->is_list || (!writer->is_transposed && pick(picker, 4)))
        write_header(writer);
    for (enum hand_kind kind = HARD; kind < HAND_KINDS; kind++)
        write_kind(writer, kind);
    for (int cards = LEAST_CHART_CARDS;
         !writer->is_list && !writer->is_transposed && cards <= DOUBLED_HANDS; cards++) {
        if (pick(picker, 4) < 3)
            continue;
        const enum hand_kind kind = (enum hand_kind)pick(picker, PAIR);
        write_row_by_cards(
            writer,
            (struct listed_row){kind, pick_between(picker, LEAST_TOTAL[kind], BEST_TOTAL), cards});
    }
    if (plants(writer, WRONG_KEY))
        put_line(text, "Key: S = split");
    else if (pick(picker, 4) == 3)
        put_line(text, PICK(picker, "Never take insurance.", "Key: P = split, Dh = double"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct writer writer;
    struct picker picker = start_picking(data, size);
    memset(&writer.chart, 0, sizeof writer - offsetof(struct writer, chart));
    write_chart(&writer, &picker);

    struct chart chart;
    riffle_error error;
    bool has_assumed;
    size = writer.text.size;
    char *padded = padded_to_limit(&writer.text, 1 << 20, &size);
    const bool is_read =
        rf_read_chart(padded ? padded : writer.text.bytes, size, &chart, &has_assumed, &error);
    free(padded);
    if (is_judged_whole(&writer.text, size > 1 << 20, is_read, &error))
        REQUIRE_OF(&writer.text, has_assumed == writer.has_assumed &&
                                     memcmp(&chart, &writer.chart, sizeof chart) == 0);
    return 0;
}
