/* Valid packs and strategies, played by every kernel and by the scorer, against the reference. */
#include "contest_text.h"
#include "core/dice.h"
#include "reference/judges/perfect_judge.h"

static struct chart read_chart(struct input *input, int hard, int soft)
{
    struct chart chart = rf_threshold_chart(hard, soft);
    for (int changes = read_between(input, 0, 31); changes; changes--) {
        int kind = read_between(input, HARD, SOFT),
            total = read_between(input, LEAST_TOTAL[kind], BEST_TOTAL);
        uint64_t up_cards = read_bytes(input, 2);
        for (int up = ACE; up <= TEN; up++)
            chart.play[kind][total][up] = up_cards >> up & 1 ? DOUBLE_OR_HIT : STAND;
    }
    return chart;
}

static struct twin_tables read_table(struct input *input)
{
    int players = read_between(input, 1, MAX_PLAYERS);
    struct twin_tables twins =
        twin_contest(players, MAX_GAMES - read_between(input, 0, MAX_GAMES - 1));
    int variety = read_between(input, 0, 2);
    for (int seat = 0; seat < players; seat++) {
        int hard = read_between(input, 1, BEST_TOTAL);
        int soft = variety ? read_between(input, 1, BEST_TOTAL) : hard;
        seat_stick(&twins, seat, hard, soft);
        if (variety == 2 && read_between(input, 0, 3)) {
            struct chart chart = read_chart(input, hard, soft);
            seat_chart(&twins, seat, &chart);
        }
    }
    return twins;
}

/* Zero dice give a sorted pack, so short inputs are stacked with aces and low cards. */
static void read_pack(struct input *input, char letters[PACK_SIZE + 1])
{
    uint8_t dice[PACK_SIZE], cards[PACK_SIZE];
    for (int t = 0; t < PACK_SIZE; t++)
        dice[t] = (uint8_t)read_between(input, 0, PACK_SIZE - 1 - t);
    rf_pack_from_dice(dice, cards);
    for (int t = 0; t < PACK_SIZE; t++)
        letters[t] = RANK_LETTERS[RIFFLE_RANK(cards[t]) - 1];
    letters[PACK_SIZE] = '\0';
}

/* The working of a scenario deals the pack's cards game by game, and adds up to its result. */
static void require_sound_working(const char *letters, int players)
{
    char text[128];
    const int size =
        snprintf(text, sizeof text, "%s\n%.*s\n", letters, 2 * players - 1, "a b c d e");
    struct scored told =
        score_text(riffle_blackjack_scorer_new, (riffle_score_options){.explain = true}, text,
                   (size_t)size, SIZE_MAX);
    struct reference_table table = reference_contest(players);
    struct reference_counts left = reference_blackjack(&table, letters);
    long next_card = 1;
    for (char *rest = told.results, *line, *end; (line = strsep(&rest, "\n"));) {
        if ((end = strstr(line, ", cards "))) {
            REQUIRE(strtol(end + strlen(", cards "), &end, 10) == next_card);
            next_card = 1 + strtol(end + strlen(" to "), NULL, 10);
            left.games--;
        }
        if ((end = strstr(line, ", from card ")))
            REQUIRE(strtol(end + strlen(", from card "), NULL, 10) == next_card);
        if ((end = strstr(line, ": scores ")))
            left.dealer_wins -= (int)strtol(end + strlen(": scores "), NULL, 10);
        if (strstr(line, ": wins"))
            left.seat[line[strspn(line, " ")] - 'a'].wins--;
        REQUIRE(!strstr(line, "busts: wins") && !strstr(line, "sticks: nobody"));
    }
    for (int seat = 0; seat < players; seat++)
        REQUIRE(left.seat[seat].wins == 0);
    REQUIRE(left.games == 0 && left.dealer_wins == 0);
    free(told.results);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = start_picking(data, size);
    struct input input = picker.input;
    struct twin_tables table = read_table(&input);
    int scenarios = read_between(&input, 1, BLOCK_PACKS);
    char letters[PACK_SIZE + 1];
    read_pack(&input, letters);

    /* Each lane gets another cut of the pack, so that only lanes 52 apart are alike. */
    struct lettered_packs packs = {0};
    for (size_t lane = 0; lane < BLOCK_PACKS; lane++) {
        size_t cut = lane % PACK_SIZE;
        memcpy(packs.pack[lane], letters + cut, PACK_SIZE - cut);
        memcpy(packs.pack[lane] + PACK_SIZE - cut, letters, cut);
    }
    /* A table that has these is played a card at a time. */
    table.table.perfect = is_large_case(picker.random, 16) ? kept_perfect_tables() : NULL;
    REQUIRE(first_misplayed(&table, &packs) == -1);
    if (!sometimes(&picker.random, 4))
        return 0;

    require_sound_working(letters, table.plain.players);
    struct capture text;
    open_capture(&text);
    for (int lane = 0; lane < scenarios; lane++)
        fprintf(text.stream, "%s\n%.*s\n", packs.pack[lane],
                1 + 2 * ((table.plain.players - 1 + (int)read_bytes(&input, 1)) % MAX_PLAYERS),
                "a b c d e");
    fputs("#\n", text.stream);
    close_capture(&text);
    check_contest_text(&BLACKJACK_CONTEST, text.bytes, text.size, SIZE_MAX, picker.random);
    free(text.bytes);
    return 0;
}
