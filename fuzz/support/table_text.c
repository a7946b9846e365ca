/* Writes a table in the spellings of docs/charts.md. */
#include "table_text.h"

#include <ctype.h>

static void put(struct table_text *text, const char *part)
{
    REQUIRE(text->size + strlen(part) < sizeof text->bytes);
    for (; *part; part++) {
        text->bytes[text->size++] = (char)(text->is_lower_case ? tolower((uint8_t)*part) : *part);
        text->next.line += *part == '\n';
        text->next.column = *part == '\n' ? 1 : text->next.column + ((*part & 0xC0) != 0x80);
    }
}

void start_table(struct table_text *text, struct picker *picker)
{
    text->picker = picker;
    text->separator = PICK(picker, ",", ", ", ";", "\t", "| ", " ", "   ");
    text->line_end = PICK(picker, "\n", "\r\n");
    text->quotes = pick(picker, 4) == 3 && !strchr(text->separator, ' ');
    text->is_lower_case = pick(picker, 4) == 3;
    text->size = 0;
    text->cells = 0;
    put(text, PICK(picker, "", "", "\xEF\xBB\xBF"));
    text->next = (struct reference_text_position){1, 1};
    text->fault = (struct reference_text_position){0};
}

void put_cell(struct table_text *text, const char *cell)
{
    const bool is_markdown = *text->separator == '|';
    const char *mark = text->quotes ? "\""
                       : is_markdown && *cell && pick(text->picker, 16) > 13
                           ? PICK(text->picker, "**", "`")
                           : "";
    put(text, text->cells++ || is_markdown ? text->separator : "");
    put(text, mark);

    put(text, cell);
    put(text, mark);
}

void end_row(struct table_text *text)
{
    const int extra = pick(text->picker, 16);
    put(text, *text->separator == '|' ? " |" : extra == 15 && !text->quotes ? " # see; below" : "");
    put(text, text->line_end);
    text->cells = 0;
    if (extra == 14)
        put_line(text, PICK(text->picker, "", " ", ",,,", "|---|:-:|", "=====", "```", "# H16 S"));
}

void put_line(struct table_text *text, const char *line)
{
    put(text, line);
    put(text, text->line_end);
}

/* Only the plainest spellings may end a range. */
static struct label spelling(struct picker *picker, struct chart_row row, enum hand_kind bare,
                             bool is_plain)
{
    static const char *const FORMS[HAND_KINDS][10] = {
        {"H#", "H#", "hard #", "#H", "Hard_#", "# hard", "# (hard)", "H-#", "H#.0", "H#:"},
        {"S#", "A@", "soft #", "#S", "A,@", "A-@", "A+@", "A,@ (#)", "# soft", "@,A"},
        {"P@", "@@", "pair @", "@,@", "@-@", "@/@", "@s", "@'s", "pair of @s", "@ + @"}};
    const char *form = FORMS[row.kind][pick(picker, is_plain ? 2 : 10)];
    const int card = row.kind == SOFT ? row.total - 11 : row.total;
    if (row.kind == SOFT && card == ACE)
        form = "S#";
    if (row.kind == bare && pick(picker, 2))
        form = row.kind == PAIR ? "@" : "#";
    char digit[4], total[4];
    snprintf(digit, sizeof digit, "%d", card);
    snprintf(total, sizeof total, "%d", row.total);
    const char *name = card > TEN ? "A" : card == TEN ? PICK(picker, "10", "T", "K") : digit;
    struct label label = {""};
    for (char *end = label.text; *form; form++)
        end = stpcpy(end, *form == '#' ? total : *form == '@' ? name : (char[]){*form, 0});
    return label;
}

struct label as_label(const char *text)
{
    struct label label;
    REQUIRE(snprintf(label.text, sizeof label.text, "%s", text) < (int)sizeof label.text);
    return label;
}

struct label label_of(struct picker *picker, struct chart_row first, int last, enum hand_kind bare)
{
    const struct label from = spelling(picker, first, bare, last > first.total);
    if (last == first.total)
        return from;
    const struct label to = spelling(picker, (struct chart_row){first.kind, last}, bare, true);
    const char *before = "", *between, *one = from.text, *other = "";
    if (last == MOST_TOTAL[first.kind] && pick(picker, 2)) {
        between = PICK(picker, "", "+", " or more", " and up");
        before = *between ? "" : PICK(picker, "≥", ">=", ">= ");
    } else if (first.total == LEAST_TOTAL[first.kind] && pick(picker, 2)) {
        one = to.text;
        between = PICK(picker, "", "-", " or less", " and under");
        before = *between ? "" : PICK(picker, "≤", "<=", "≤ ");
    } else {
        between = last == first.total + 1 && pick(picker, 2) ? PICK(picker, " and ", " or ")
                                                             : PICK(picker, " to ", " - ", "..");
        const bool falls = pick(picker, 4) == 3;
        one = falls ? to.text : from.text;
        other = falls ? from.text : to.text;
    }
    struct label label;
    snprintf(label.text, sizeof label.text, "%s%.16s%s%.16s", before, one, between, other);
    return label;
}

const char *up_card_name(struct picker *picker, int up)
{
    static const char *const NAMES[TEN + 1][4] = {{""},
                                                  {"A", "11", "1", "Ace"},
                                                  {"2", "2", "2.0", "Two"},
                                                  {"3", "3", "3.0", "Three"},
                                                  {"4", "4", "4.0", "Four"},
                                                  {"5", "5", "5.0", "Five"},
                                                  {"6", "6", "6.0", "Six"},
                                                  {"7", "7", "7.0", "Seven"},
                                                  {"8", "8", "8.0", "Eight"},
                                                  {"9", "9", "9.0", "Nine"},
                                                  {"10", "T", "10/J/Q/K", "Ten"}};
    return NAMES[up][pick(picker, 4)];
}

char *padded_to_limit(struct table_text *text, size_t limit, size_t *size)
{
    enum { LINE = 50000 };
    if (text->fault.line || random_below(&text->picker->random, 1024))
        return NULL;
    *size = limit + random_below(&text->picker->random, 2);
    char *padded = malloc(*size);
    REQUIRE(padded);
    memset(padded, ' ', *size);
    memcpy(padded, text->bytes, text->size);
    for (size_t at = LINE; at < *size; at += LINE)
        padded[at] = '\n';
    return padded;
}

bool is_judged_whole(const struct table_text *text, bool is_too_large, bool is_read,
                     const riffle_error *error)
{
    const bool is_fair =
        is_read ? !text->fault.line && !is_too_large
                : (text->fault.line || is_too_large) && error->line == text->fault.line;
    if (!is_fair)
        fprintf(stderr, "The fault is on line %d, and the reader says: %d: %s\n",
                (int)text->fault.line, is_read ? 0 : (int)error->line,
                is_read ? "" : error->message);
    REQUIRE_OF(text, is_fair);
    if (!is_read)
        require_refusal_at(error, text->size, text->fault);
    return is_read;
}
