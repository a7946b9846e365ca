/* Scenarios in every layout, for the readers in lanes, and some with one byte wrong. */
#include "contest_text.h"

#include <ctype.h>

static void write_pack(struct picker *picker, FILE *text)
{
    char letters[PACK_SIZE + 1];
    reference_letters(0, (uint64_t)pick(picker, 1 << 16), letters);
    const int layout = pick(picker, 16), gap = 1 + pick(picker, PACK_SIZE);
    for (int t = 0; t < PACK_SIZE; t++) {
        if (layout < 4 && t % gap == gap - 1)
            fputs(layout == 0 ? "\t" : layout == 1 ? "   " : " ", text);
        fputc_unlocked(layout % 4 == 3 ? tolower(letters[t]) : letters[t], text);
    }
}

static void write_name(struct picker *picker, FILE *text)
{
    static const char LETTERS[] =
        "Bartholomew~!Anastasia.Maximilian_Evangeline0123456789-Wolfeschlegelstein";
    const int kind = pick(picker, 16);
    if (kind == 15)
        fputs(PICK(picker, "#", "dealer", "明", "Zoë", "a\u200Db", "😀"), text);
    else
        fwrite(LETTERS, 1, 1 + (size_t)pick(picker, kind > 11 ? (int)strlen(LETTERS) : 8), text);
}

static void end_line(struct picker *picker, const char *line_end, FILE *text)
{
    const int layout = pick(picker, 32);
    if (layout > 28)
        fprintf(text, "%*s", pick(picker, layout > 30 ? 130 : 4), "");
    fputs(line_end, text);
    if (layout == 28)
        fputs(PICK(picker, "\n", " ", "\t\r\n", "\n\n  "), text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = start_picking(data, size);
    struct capture text;
    open_capture(&text);
    const char *line_end = PICK(&picker, "\n", "\r\n");
    const int most_players = 1 + pick(&picker, MAX_PLAYERS);
    for (int cases = 1 + pick(&picker, 6); cases; cases--) {
        write_pack(&picker, text.stream);
        end_line(&picker, line_end, text.stream);
        const int oddity = pick(&picker, 64);
        if (oddity == 63)
            write_pack(&picker, text.stream);
        const int names = oddity == 63   ? 0
                          : oddity == 62 ? MAX_PLAYERS + 1
                                         : most_players - pick(&picker, most_players) / 2;
        for (int seat = 0; seat < names; seat++) {
            fputs(!seat ? "" : oddity > 50 ? PICK(&picker, "  ", "\t", " ") : " ", text.stream);
            write_name(&picker, text.stream);
        }
        end_line(&picker, line_end, text.stream);
    }
    check_contest_cases(&BLACKJACK_CONTEST, &text, &picker);
    return 0;
}
