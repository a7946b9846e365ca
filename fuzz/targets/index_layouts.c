/* Known index plays in any layout that the manual allows: they read back, or are refused at their
 * one fault. */
#include "casino/indices/index_text.h"
#include "table_text.h"

enum part { HAND, UP, ACTION, INDEX, KIND, USUAL, NOTE, PARTS };
enum fault {
    NO_FAULT,
    INDEX_TOO_LARGE,
    NO_SUCH_HAND,
    NO_SUCH_CARD,
    NO_SUCH_ACTION,
    SPLITS_NO_PAIR,
    BOTH_SIDES,
    PLAYS_DISAGREE,
    FAULTS
};

struct writer {
    struct table_text text;
    struct index wanted[DECISIONS];
    enum part order[PARTS];
    int columns;
    bool is_below, has_deviations, has[PARTS];
};

static void write_header(struct writer *writer)
{
    static const char *const HEADS[PARTS][3] = {
        {"hand", "Player", "Situation"}, {"up", "upcard", "Dealer's card"},
        {"action", "Decision", "play"},  {"index", "TC", "True count"},
        {"type", "kind", "class"},       {"basic", "usual", "Basic strategy"},
        {"note", "rank", "source"}};
    struct table_text *text = &writer->text;
    for (enum part part = KIND; has_cells(text) && part < PARTS; part++)
        if ((writer->has[part] = pick(text->picker, 4) == 3))
            writer->order[writer->columns++] = part;
    for (int i = 1; has_cells(text) && i < writer->columns; i++) {
        const int other = i - pick(text->picker, 2) * pick(text->picker, i + 1);
        const enum part part = writer->order[i];
        writer->order[i] = writer->order[other];
        writer->order[other] = part;
    }
    const int side = pick(text->picker, 6);
    writer->is_below = side == 0;
    writer->has_deviations = side == 2 || (side > 2 && writer->has[USUAL]);
    const char *deviation = has_cells(text)
                                ? PICK(text->picker, "Deviation", "Deviation (from this index)")
                                : "Deviation";
    for (int i = 0; i < writer->columns; i++)
        put_cell(text, writer->order[i] == USUAL && side == 1 && pick(text->picker, 2)
                           ? "action_below"
                       : writer->order[i] == ACTION && side < 3
                           ? (const char *[]){"action_below", "action_at_or_above", deviation}[side]
                           : HEADS[writer->order[i]][pick(text->picker, has_cells(text) ? 3 : 2)]);
    end_row(text);
}

/* Writes when the action is taken, and returns what that means. */
static struct index spell_index(struct writer *writer, bool is_yes, struct label *cell)
{
    static const struct {
        const char *before, *after;
        bool is_below;
        int shift; /* from the number to the least count of the upper side */
    } SIDES[] = {
        {">= ", "", false, 0},        {"TC ≥ ", "", false, 0},      {"", "+", false, 0},
        {"", " or higher", false, 0}, {">", "", false, 1},          {"above ", "", false, 1},
        {"< ", "", true, 0},          {"TC<", "", true, 0},         {"≤", "", true, 1},
        {"", " or lower", true, 1},   {"at or below ", "", true, 1}};
    struct picker *picker = writer->text.picker;
    const int side = pick(picker, 2 * COUNT_OF(SIDES)), has_side = side < COUNT_OF(SIDES),
              count = pick(picker, 8) ? pick(picker, 13) - 6
                                      : pick_between(picker, -999, 999 - has_side);
    const char *sign = count < 0 ? PICK(picker, "-", "−", "–") : PICK(picker, "", "+");
    snprintf(cell->text, sizeof cell->text, "%s%s%d%s%s", has_side ? SIDES[side].before : "", sign,
             abs(count), PICK(picker, "", "", ".0"), has_side ? SIDES[side].after : "");
    const bool is_below =
        has_side ? SIDES[side].is_below
                 : writer->is_below || (writer->has_deviations && !is_yes && count <= 0);
    return (struct index){true, is_yes != is_below,
                          (int16_t)(count + (has_side ? SIDES[side].shift : 0))};
}

static void spoil(struct picker *picker, enum fault fault, struct label cells[PARTS])
{
    if (fault == INDEX_TOO_LARGE)
        cells[INDEX] = as_label(PICK(picker, "1000", "-1000", "1.5", "+"));
    if (fault == NO_SUCH_HAND)
        cells[HAND] = as_label(PICK(picker, "H21", "S21", "H3", "S11", "P12"));
    if (fault == NO_SUCH_CARD)
        cells[UP] = as_label(PICK(picker, "0", "12", "Z"));
    if (fault == NO_SUCH_ACTION)
        cells[ACTION] = as_label(PICK(picker, "wait", "no stand"));
    if (fault == BOTH_SIDES)
        cells[INDEX] = as_label("< 3+");
    if (fault == SPLITS_NO_PAIR) {
        cells[HAND] = as_label("H16");
        cells[KIND] = as_label("hard");
        cells[ACTION] = as_label("split");
        cells[USUAL] = as_label("hit");
    }
}

static void write_cells(struct writer *writer, const struct label cells[PARTS])
{
    for (int i = 0; i < writer->columns; i++)
        put_cell(&writer->text, cells[writer->order[i]].text);
    end_row(&writer->text);
}

static void write_play(struct writer *writer, struct decision decision, enum fault fault)
{
    static const char *const ACTIONS[QUESTIONS][2][3] = {
        {{"no-insure", "decline", "no insurance"}, {"insure", "take", "Take insurance"}},
        {{"no-surrender", "no surrender", "don't surrender"}, {"surrender", "R", "Sur"}},
        {{"no-split", "no split", "don't split"}, {"split", "P", "SP"}},
        {{"no-double", "no double", "don't double"}, {"double", "D", "Double down"}},
        {{"hit", "H", "Hit"}, {"stand", "S", "Stay"}}};
    struct picker *picker = writer->text.picker;
    const struct chart_row row = decision.row;
    const bool is_yes = pick(picker, 2), insures = decision.question == ASK_INSURE;
    const int top = row.kind == PAIR ? MOST_TOTAL[PAIR] : BEST_TOTAL - 1,
              last = insures || pick(picker, 4) ? row.total : pick_between(picker, row.total, top);
    struct label cells[PARTS] = {{"insurance"}, [KIND] = {"other"}, [NOTE] = {"rare"}};
    if (!insures) {
        cells[HAND] = label_of(picker, row, last, writer->has[KIND] ? HAND_KINDS : HARD);
        cells[KIND] = as_label((const char *[]){"hard", "soft", "pair"}[row.kind]);
    }
    if (writer->has[KIND] && !insures)
        snprintf(cells[HAND].text, sizeof cells->text, last > row.total ? "%d to %d" : "%d",
                 row.total, last);
    cells[UP] = as_label(up_card_name(picker, decision.up));
    cells[ACTION] = as_label(ACTIONS[decision.question][is_yes][pick(picker, 3)]);
    cells[USUAL] = as_label(*ACTIONS[decision.question][!is_yes]);
    const struct index index = spell_index(writer, is_yes, &cells[INDEX]);
    for (; decision.row.total <= last; decision.row.total++)
        writer->wanted[decision_number(decision)] = index;
    if (fault == PLAYS_DISAGREE) {
        cells[INDEX] = as_label(">= 7");
        write_cells(writer, cells);
        cells[INDEX] = as_label(PICK(picker, "> 7", "< 7"));
    }
    if (fault) {
        blame_line(&writer->text);
        spoil(picker, fault, cells);
    }
    write_cells(writer, cells);
}

static void write_plays(struct writer *writer, struct picker *picker)
{
    start_table(&writer->text, picker);
    for (writer->columns = 0; writer->columns <= INDEX; writer->columns++)
        writer->order[writer->columns] = (enum part)writer->columns;
    if (pick(picker, 2))
        put_line(&writer->text,
                 PICK(picker, "The Illustrious 18", "Hi-Lo, 6 decks", "# 16,10,S,0"));
    if (pick(picker, 4))
        write_header(writer);
    if (pick(picker, 4) == 3)
        write_play(writer, INSURANCE, NO_FAULT);
    const enum fault fault = (enum fault)(pick(picker, 2) ? pick(picker, FAULTS) : NO_FAULT);
    /* Each has an up card of its own, so no two plays meet. */
    for (int plays = 1 + pick(picker, 3), up = pick(picker, TEN); plays--; up++) {
        struct decision decision = {{(enum hand_kind)pick(picker, HAND_KINDS), 0},
                                    .up = ACE + up % TEN};
        const bool is_pair = decision.row.kind == PAIR;
        decision.row.total = pick_between(picker, LEAST_TOTAL[decision.row.kind],
                                          is_pair ? MOST_TOTAL[PAIR] : BEST_TOTAL - 1);
        decision.question = (enum question[]){ASK_SURRENDER, ASK_DOUBLE, ASK_STAND,
                                              ASK_SPLIT}[pick(picker, 3 + is_pair)];
        write_play(writer, decision, plays ? NO_FAULT : fault);
    }
    if (pick(picker, 4) == 3)
        put_line(&writer->text, PICK(picker, "For six decks.", "From a book of 1997"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct writer writer;
    static struct indices indices;
    struct picker picker = start_picking(data, size);
    memset(writer.wanted, 0, sizeof writer - offsetof(struct writer, wanted));
    memset(&indices, 0, sizeof indices);
    write_plays(&writer, &picker);

    riffle_error error;
    size = writer.text.size;
    char *padded = padded_to_limit(&writer.text, 1 << 20, &size);
    const bool is_read =
        rf_read_indices(padded ? padded : writer.text.bytes, size, &indices, &error);
    free(padded);
    if (is_judged_whole(&writer.text, size > 1 << 20, is_read, &error))
        REQUIRE_OF(&writer.text, memcmp(indices.at, writer.wanted, sizeof indices.at) == 0);
    return 0;
}
