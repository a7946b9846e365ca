/* Reads both contest formats, trusting that they are valid. */
#include "reference/reference.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct reader {
    char *copy, *rest;
    char *word[64];
    int words;
};

static struct reader start_reading(const char *text, size_t size)
{
    char *copy = strndup(size ? text : "", size);
    if (!copy)
        abort();
    return (struct reader){.copy = copy, .rest = copy + (strncmp(copy, "\xEF\xBB\xBF", 3) ? 0 : 3)};
}

/* Splits the next line that is not blank into words. */
static bool next_line(struct reader *reader)
{
    reader->words = 0;
    for (char *line; !reader->words && (line = strsep(&reader->rest, "\n"));)
        for (char *word; reader->words < 64 && (word = strsep(&line, " \t\r"));)
            if (*word)
                reader->word[reader->words++] = word;
    return reader->words > 0;
}

void reference_blackjack_text(const char *text, size_t size, FILE *results, FILE *clean)
{
    struct reader reader = start_reading(text, size);
    while (next_line(&reader) && reader.word[0][0] != '#') {
        char letters[53] = "";
        int cards = 0;
        for (int i = 0; i < reader.words; i++)
            for (const char *at = reader.word[i]; *at && cards < 52; at++)
                letters[cards++] = (char)toupper((unsigned char)*at);
        if (!next_line(&reader) || reader.words > 5)
            abort();

        struct reference_table table = reference_contest(reader.words);
        struct reference_counts counts = reference_blackjack(&table, letters);
        for (int seat = 0; seat < reader.words; seat++)
            fprintf(results, "%s %d ", reader.word[seat], counts.seat[seat].wins);
        fprintf(results, "dealer %d\n", counts.dealer_wins);
        if (!clean)
            continue;
        fprintf(clean, "%s\n", letters);
        for (int seat = 0; seat < reader.words; seat++)
            fprintf(clean, "%s%c", reader.word[seat], seat + 1 < reader.words ? ' ' : '\n');
    }
    if (clean)
        fputs("#\n", clean);
    free(reader.copy);
}

static struct reference_card read_card(const char *word)
{
    struct reference_card card = {(char)toupper(word[0]), (int)strtol(word + 1, NULL, 10)};
    for (int number = 1; number <= 13; number++)
        if (toupper(word[1]) == "A--------TJQK"[number - 1])
            card.number = number;
    return card;
}

void reference_gongzhu_text(const char *text, size_t size, const char *scoring, FILE *results,
                            FILE *clean)
{
    struct reader reader = start_reading(text, size);
    for (;;) {
        int score[4], cards = 0;
        for (int seat = 0; seat < 4; seat++) {
            struct reference_card pile[64];
            int held = next_line(&reader) ? reader.words - 1 : 0;
            for (int i = 0; i < held; i++)
                pile[i] = read_card(reader.word[i + 1]);
            score[seat] = reference_pile(pile, held, scoring);
            cards += held;
            if (!clean)
                continue;
            fprintf(clean, "%d", held);
            for (int i = 0; i < held; i++)
                fprintf(clean, " %c%d", pile[i].suit, pile[i].number);
            fputc('\n', clean);
        }
        if (!cards)
            break;
        for (int seat = 0; seat < 4; seat++)
            fprintf(results, "%s%d%c", score[seat] > 0 ? "+" : "", score[seat],
                    seat < 3 ? ' ' : '\n');
    }
    free(reader.copy);
}
