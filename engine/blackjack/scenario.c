/* Reads the two lines of a scenario, however they are spaced, and names what is wrong with them. */
#include "blackjack/scenario.h"

/* Returns 0 for anything else. */
static int rank_of_letter(char letter)
{
    static const uint8_t RANK_OF[UINT8_MAX + 1] = {
        ['A'] = 1,  ['2'] = 2, 3,          4,          5,          6,
        7,          8,         9,          ['T'] = 10, ['J'] = 11, ['Q'] = 12,
        ['K'] = 13, ['a'] = 1, ['t'] = 10, ['j'] = 11, ['q'] = 12, ['k'] = 13};
    return RANK_OF[(uint8_t)letter];
}

static bool refuse_card(const struct line *line, const char *at, riffle_error *error)
{
    int size = 1;
    while (at + size < line->text.end && continues_character(at[size]))
        size++;
    const char *hint = "a pack is 52 of A, 2 to 9, T, J, Q and K";
    if (*at == '#')
        hint = "the terminator is # alone on its line";
    else if (*at == '1' && at + 1 < line->text.end && at[1] == '0')
        hint = "write a ten as T";
    return rf_refuse(error, line, at, "unknown card '%.*s': %s", size, at, hint);
}

bool rf_read_pack(const struct line *line, struct scenario *scenario, riffle_error *error)
{
    int held[RANKS + 1] = {0}, cards = 0;
    const char *fifth = NULL, *past_the_end = line->text.end;
    for (const char *at = line->text.start; at < line->text.end; at++) {
        if (is_blank(*at))
            continue;
        int rank = rank_of_letter(*at);
        if (!rank)
            return refuse_card(line, at, error);
        if (++held[rank] > SUITS && !fifth)
            fifth = at;
        if (cards < PACK_SIZE) {
            scenario->rank[cards] = (uint8_t)rank;
            scenario->value[cards] = rank_value(rank);
        } else if (cards == PACK_SIZE) {
            past_the_end = at;
        }
        cards++;
    }
    if (cards != PACK_SIZE)
        return rf_refuse(error, line, past_the_end, "the pack is too %s: it has %d card%s, not 52",
                         cards < PACK_SIZE ? "short" : "long", cards, cards == 1 ? "" : "s");
    if (fifth)
        return rf_refuse(error, line, fifth,
                         "this is the pack's fifth %c: it must hold four of each value",
                         upper_case(*fifth));
    return true;
}

bool rf_read_names(const struct line *line, struct scenario *scenario, riffle_error *error)
{
    struct text rest = line->text, name;
    for (scenario->players = 0; next_word(&rest, &name); scenario->players++) {
        if (scenario->players == MAX_PLAYERS)
            return rf_refuse(error, line, name.start,
                             "more than five names: a table has 1 to 5 players");
        scenario->name[scenario->players] = name;
    }
    /* Blank lines are skipped, so without this a pack with no names would take the next as one. */
    struct scenario other;
    if (text_size(line->text) >= PACK_SIZE && rf_read_pack(line, &other, NULL))
        return rf_refuse(error, line, scenario->name[0].start,
                         "no names for the pack above: this line is another pack");
    return true;
}
