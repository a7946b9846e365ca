/* Reads any bytes as a scenario, and mends whatever the statement would not allow. */
#include "blackjack/cases.h"
#include "blackjack/scenario.h"

/* A card keeps its place if the pack still has one of its rank. The ranks that are left over fill
 * the other places, so a changed byte swaps two cards. */
static void mend_pack(struct text line, uint8_t rank[PACK_SIZE])
{
    int held[RANKS + 1] = {0};
    memset(rank, 0, PACK_SIZE);
    for (size_t position = 0; position < PACK_SIZE && position < text_size(line); position++) {
        const char byte = line.start[position], *letter = memchr(RANK_LETTERS, byte, RANKS);
        const int wanted = 1 + (int)(letter ? letter - RANK_LETTERS : (uint8_t)byte % RANKS);
        if (held[wanted] < SUITS) {
            held[wanted]++;
            rank[position] = (uint8_t)wanted;
        }
    }
    for (int position = 0, spare = 1; position < PACK_SIZE; position++) {
        while (!rank[position] && held[spare] == SUITS)
            spare++;
        if (!rank[position])
            held[rank[position] = (uint8_t)spare]++;
    }
}

/* Names pass through byte for byte, so that a fuzzer can copy one from a comparison. What is not
 * printable ASCII is dropped. */
static void mend_names(struct text line, size_t longest, struct scenario_case *scenario)
{
    for (struct text word; scenario->players < MAX_PLAYERS && next_word(&line, &word);) {
        char *name = scenario->name[scenario->players];
        size_t size = 0;
        for (const char *at = word.start; at < word.end && size < longest; at++)
            if (*at > ' ' && *at <= '~')
                name[size++] = *at;
        if (size)
            scenario->players++;
    }
    if (!scenario->players)
        rf_name_plainly(scenario, scenario->players++);
}

/* riffle would take such names for a pack whose own names are missing. */
static bool names_spell_a_pack(const struct scenario_case *scenario)
{
    char letters[sizeof scenario->name], *end = letters;
    for (int seat = 0; seat < scenario->players; seat++)
        end = stpcpy(end, scenario->name[seat]);
    return end - letters == PACK_SIZE &&
           rf_read_pack(&(struct line){{letters, end}, 0}, &(struct scenario){0}, NULL);
}

void rf_mend_scenario(struct text *bytes, const riffle_settings *settings, void *test_case)
{
    struct scenario_case *scenario = test_case;
    const size_t longest = settings ? riffle_get_whole(settings, "longest-name") : 0;
    *scenario = (struct scenario_case){0};
    mend_pack(next_bare_line(bytes), scenario->rank);
    mend_names(next_bare_line(bytes), longest ? longest : LONGEST_NAME, scenario);
    if (names_spell_a_pack(scenario))
        **scenario->name = 'X';
}
