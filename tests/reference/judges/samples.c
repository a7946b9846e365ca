/* Seeded texts and positions. */
#include "reference/judges/samples.h"

#include <string.h>

struct capture sample_scenarios(int count, const char *line_end)
{
    static const char *const NAMES[] = {"Al",    "Wei",   "Olu",    "John",    "Maria",
                                        "Sally", "Peter", "Ingrid", "Siobhan", "Bartholomew"};
    struct capture text;
    uint64_t random = 1;
    open_capture(&text);
    for (int i = 0; i < count; i++) {
        char letters[PACK_SIZE + 1];
        reference_letters(1, (uint64_t)i, letters);
        fprintf(text.stream, "%s%s", letters, line_end);
        for (uint32_t left = 1 + random_below(&random, MAX_PLAYERS); left; left--)
            fprintf(text.stream, "%s%s", NAMES[random_below(&random, COUNT_OF(NAMES))],
                    left > 1 ? " " : line_end);
    }
    fprintf(text.stream, "#%s", line_end);
    close_capture(&text);
    return text;
}

struct reference_card card_of_bit(int bit)
{
    static const struct reference_card OTHERS[] = {{'H', 1}, {'S', 12}, {'D', 11}, {'C', 10}};
    return bit < 12 ? (struct reference_card){'H', bit + 2} : OTHERS[bit - 12];
}

riffle_pile pile_of_won(uint64_t won)
{
    int pile = 0;
    for (int bit = 0; bit < 16; bit++)
        pile |= ((won & reference_bit(card_of_bit(bit))) != 0) << bit;
    return (riffle_pile)pile;
}

struct capture sample_deals(int count, const char *line_end)
{
    struct capture text;
    uint64_t random = 1;
    open_capture(&text);
    for (int i = 0; i <= count; i++) {
        int pile[4][16], held[4] = {0};
        for (int bit = 0; i < count && bit < 16; bit++) {
            uint32_t seat = random_below(&random, 4);
            pile[seat][held[seat]++] = bit;
        }
        for (int seat = 0; seat < 4; seat++) {
            fprintf(text.stream, "%d", held[seat]);
            for (int left = held[seat]; left > 0; left--) {
                int *drawn = &pile[seat][random_below(&random, (uint32_t)left)];
                fprintf(text.stream, " %c%d", card_of_bit(*drawn).suit, card_of_bit(*drawn).number);
                *drawn = pile[seat][left - 1];
            }
            fputs(line_end, text.stream);
        }
    }
    close_capture(&text);
    return text;
}

struct capture sample_chart(const struct chart *chart)
{
    struct capture text;
    open_capture(&text);
    for (struct chart_row row = {HARD, 0}; row.kind < HAND_KINDS; row.kind++) {
        for (row.total = LEAST_TOTAL[row.kind]; row.total <= MOST_TOTAL[row.kind]; row.total++) {
            char line[CHART_LINE_SIZE];
            rf_chart_line(chart, row, line);
            fprintf(text.stream, "%s\n", line);
        }
    }
    close_capture(&text);
    return text;
}

const char *const REFERENCE_LEADS[] = {"rotate", "S2", "C2"};

bool reference_agrees(uint64_t seed, uint64_t number, const riffle_gongzhu_table *table)
{
    struct reference_card plays[PACK_SIZE];
    uint64_t won[4];
    for (int i = 0; i < PACK_SIZE; i++)
        plays[i] = (struct reference_card){BIT_NAME(table->bit_of_play[i])};
    struct reference_deal deal = reference_deal(seed, number, REFERENCE_LEADS[table->rules.lead]);
    deal.exposed = all_exposed(table);
    return reference_tricks(deal, plays, won) && memcmp(won, table->won, sizeof won) == 0;
}
