/* Reads both contest formats a word at a time. It judges their structure, not their characters. */
#include "reference/plain/reference.h"

#include <ctype.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 64 }; /* more than any valid line has */

struct reader {
    char *copy, *rest;
    uint64_t line;
    char *word[MOST_WORDS];
    int words;
    const char *start, *end, *fault; /* within the line */
    bool terminated;
    bool strict, is_misspelt;
};

/* A line as a statement allows it to be spelt. Its meaning is judged apart from this. */
enum form { PACK_LINE, NAMES_LINE, PILE_LINE, FORMS };

static bool has_form(const char *line, enum form form)
{
    static const char *const PATTERNS[FORMS] = {"^[^a-z \t]+\r?$", "^[^ \t\r]+( [^ \t\r]+)*\r?$",
                                                "^(0|[1-9][0-9]*)( +[SHDC][1-9][0-9]*)* *\r?$"};
    static regex_t compiled[FORMS];
    static bool is_compiled[FORMS];
    if (!is_compiled[form] && regcomp(&compiled[form], PATTERNS[form], REG_EXTENDED | REG_NOSUB))
        abort();
    is_compiled[form] = true;
    return strcmp(line, "\r") != 0 && regexec(&compiled[form], line, 0, NULL, 0) == 0;
}

static struct reader start_reading(const struct reference_reading *reading)
{
    char *copy = strndup(reading->size ? reading->text : "", reading->size);
    if (!copy)
        abort();
    return (struct reader){.copy = copy,
                           .rest = copy + (strncmp(copy, "\xEF\xBB\xBF", 3) ? 0 : 3),
                           .strict = reading->strict};
}

/* Splits the next line that is not blank into words. */
static bool next_line(struct reader *reader, enum form form)
{
    reader->words = 0;
    for (char *line; !reader->words && (line = strsep(&reader->rest, "\n")); reader->line++) {
        reader->start = line;
        reader->end = line + strcspn(line, "\r");
        if (reader->strict && (!has_form(line, form) || (!reader->line && line > reader->copy))) {
            reader->is_misspelt = true;
            reader->line++;
            break;
        }
        for (char *word; reader->words < MOST_WORDS && (word = strsep(&line, " \t\r"));)
            if (*word)
                reader->word[reader->words++] = word;
    }
    reader->fault = reader->end;
    return reader->words > 0;
}

static bool fault_at(struct reader *reader, const char *at)
{
    reader->fault = at;
    return false;
}

/* At the terminator. */
static bool may_end(struct reader *reader, int cases)
{
    reader->terminated = true;
    if (!reader->strict || (cases && (!reader->rest || !*reader->rest)))
        return true;
    reader->line += cases > 0;
    reader->is_misspelt = true;
    return false;
}

static bool read_pack(struct reader *reader, char letters[53])
{
    int cards = 0, held[256] = {0};
    const char *fifth = NULL, *spare = reader->end;
    for (int i = 0; i < reader->words; i++) {
        for (const char *at = reader->word[i]; *at; at++, cards++) {
            int letter = toupper((unsigned char)*at);
            if (!strchr("A23456789TJQK", letter))
                return fault_at(reader, at);
            fifth = ++held[letter] == 5 && !fifth ? at : fifth;
            spare = cards == 52 ? at : spare;
            letters[cards % 52] = (char)letter;
        }
    }
    letters[52] = '\0';
    return cards != 52 ? fault_at(reader, spare) : !fifth || fault_at(reader, fifth);
}

static void write_scenario(const struct reader *names, const char *letters,
                           const struct reference_reading *reading)
{
    struct reference_table table = reference_contest(names->words);
    struct reference_counts counts = reference_blackjack(&table, letters);
    for (int seat = 0; seat < names->words; seat++)
        fprintf(reading->results, "%s %d ", names->word[seat], counts.seat[seat].wins);
    fprintf(reading->results, "dealer %d\n", counts.dealer_wins);
    if (!reading->clean)
        return;
    fprintf(reading->clean, "%s\n", letters);
    for (int seat = 0; seat < names->words; seat++)
        fprintf(reading->clean, "%s%c", names->word[seat], seat + 1 < names->words ? ' ' : '\n');
}

static bool read_scenarios(struct reader *reader, const struct reference_reading *reading)
{
    for (int cases = 0;; cases++) {
        char letters[53], other[53];
        if (!next_line(reader, PACK_LINE))
            return cases > 0 && !reading->strict;
        if (reader->words == 1 && strcmp(reader->word[0], "#") == 0)
            return may_end(reader, cases);
        if (!read_pack(reader, letters) || !next_line(reader, NAMES_LINE))
            return false;
        if (reader->words > 5 || read_pack(reader, other))
            return fault_at(reader, reader->word[reader->words > 5 ? 5 : 0]);
        write_scenario(reader, letters, reading);
    }
}

static long whole_number(const char *word)
{
    return *word && !word[strspn(word, "0123456789")] ? strtol(word, NULL, 10) : -1;
}

struct deal {
    struct reference_card card[52];
    int cards, first_of[5];
};

static bool read_pile(struct reader *reader, bool strict, struct deal *deal)
{
    const long promised = whole_number(reader->word[0]);
    for (int i = 1; promised >= 0 && i < reader->words; i++) {
        struct reference_card card = reference_card_named(reader->word[i]);
        if (!card.number || (strict && reference_pile(&card, 1, "p1148") == 0))
            return fault_at(reader, reader->word[i]);
        for (int j = 0; j < deal->cards; j++)
            if (deal->card[j].suit == card.suit && deal->card[j].number == card.number)
                return fault_at(reader, reader->word[i]);
        deal->card[deal->cards++] = card;
    }
    return promised == reader->words - 1 || fault_at(reader, reader->word[0]);
}

static void write_deal(const struct deal *deal, const struct reference_reading *reading)
{
    for (int seat = 0; seat < 4; seat++) {
        const struct reference_card *pile = &deal->card[deal->first_of[seat]];
        int held = deal->first_of[seat + 1] - deal->first_of[seat];
        int score = reference_pile(pile, held, reading->scoring ? reading->scoring : "p1148");
        fprintf(reading->results, "%s%d%c", score > 0 ? "+" : "", score, seat < 3 ? ' ' : '\n');
        if (!reading->clean)
            continue;
        fprintf(reading->clean, "%d", held);
        for (int i = 0; i < held; i++)
            fprintf(reading->clean, " %c%d", pile[i].suit, pile[i].number);
        fputc('\n', reading->clean);
    }
}

static bool read_deals(struct reader *reader, const struct reference_reading *reading)
{
    for (int cases = 0;; cases++) {
        struct deal deal = {0};
        for (int seat = 0; seat < 4; seat++) {
            if (!next_line(reader, PILE_LINE))
                return seat == 0 && cases > 0 && !reading->strict;
            if (!read_pile(reader, reading->strict, &deal))
                return false;
            deal.first_of[seat + 1] = deal.cards;
        }
        if (deal.cards == 0)
            return may_end(reader, cases);
        if (reading->strict && deal.cards < 16)
            return false;
        write_deal(&deal, reading);
    }
}

static uint64_t finish_reading(struct reader *reader, bool is_valid,
                               const struct reference_reading *reading, const char *terminator)
{
    if (reading->clean)
        fputs(terminator, reading->clean);
    uint64_t column = 1;
    for (const char *at = reader->start; at < reader->fault; at++)
        column += (*at & 0xC0) != 0x80;
    if (reading->ending)
        *reading->ending = (struct reference_ending){
            reader->words < MOST_WORDS && !reader->is_misspelt ? column : 0,
            is_valid && reader->terminated};
    free(reader->copy);
    return is_valid ? 0 : reader->line;
}

uint64_t reference_blackjack_text(const struct reference_reading *reading)
{
    struct reader reader = start_reading(reading);
    return finish_reading(&reader, read_scenarios(&reader, reading), reading, "#\n");
}

uint64_t reference_gongzhu_text(const struct reference_reading *reading)
{
    struct reader reader = start_reading(reading);
    return finish_reading(&reader, read_deals(&reader, reading), reading, "0\n0\n0\n0\n");
}
