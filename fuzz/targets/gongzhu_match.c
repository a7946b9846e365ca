/* A match from any standing, most often one that the next deal brings to a limit or to a tie. That
 * deal is the reference's, card by card and in lanes, and so is how the match then stands. */
#include "fuzz.h"
#include "gongzhu/text/pbn.h"
#include "reference/judges/samples.h"

enum { LANES = 3 };

/* Sets the totals before the deal from those that are wanted after it. */
static void pick_totals(struct picker *picker, struct reference_match *match)
{
    static const int AFTER[] = {0, 0, 100, -500, -501, -499, -999, -1000, 24999, 25000};
    struct reference_match from_zero = *match;
    reference_next_deal(&from_zero);
    for (int seat = 0; match->deals && seat < GONGZHU_SEATS; seat++)
        match->total[seat] = AFTER[pick(picker, COUNT_OF(AFTER))] - from_zero.total[seat];
}

static void require_winners_named(const struct deal *deal, const riffle_gongzhu_table *table,
                                  const struct reference_match *after)
{
    struct capture text;
    struct output output;
    char line[80];
    REQUIRE(rf_open_output(&output, open_capture(&text), NULL));
    rf_explain_deal(deal, table, AS_NUMBERS, &output);
    REQUIRE(rf_finish_output(&output, NULL));
    const char *told = close_capture(&text);
    snprintf(line, sizeof line, ", deal %d\n", after->deals);
    REQUIRE(strstr(told, line));
    snprintf(line, sizeof line, "after %d deal%s", after->deals, after->deals > 1 ? "s: " : ": ");
    REQUIRE((told = strstr(told, line)));
    for (int side = 0; side < GONGZHU_SEATS; side++) {
        const bool is_side = side < 2 || !after->teams;
        const double share = after->is_over && is_side ? after->share[side] : 0;
        snprintf(line, sizeof line, " %s %d %+d", after->teams ? "team" : "seat", side + 1,
                 after->total[side] + after->teams * after->total[(side + 2) % 4]);
        REQUIRE((strstr(told, line) != NULL) == is_side);
        snprintf(line, sizeof line, "%s %d ", after->teams ? "Team" : "Seat", side + 1);
        const char *verdict = strstr(told, line);
        REQUIRE(share > 0 ? verdict && verdict[strlen(line)] == (share == 1 ? 'w' : 's')
                          : !verdict);
    }
    free(text.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = start_picking(data, size);
    struct reference_match plain = {picker.random, .number = LANES + (uint64_t)pick(&picker, 256)};
    plain.teams = pick(&picker, 2);
    plain.heuristic_seats = (unsigned)pick(&picker, 16);
    plain.exposure = pick(&picker, 2) ? (const int8_t *)&RF_HEURISTIC_EXPOSURE : NULL;
    plain.deals = pick_between(&picker, 0, MOST_DEALS - 1);
    plain.leader = plain.deals ? 1 + pick(&picker, GONGZHU_SEATS) : 0;
    pick_totals(&picker, &plain);

    struct match before = {plain.deals, .leader = plain.deals ? plain.leader - 1 : 0};
    struct player players[GONGZHU_SEATS] = {0};
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        before.total[seat] = plain.total[seat];
        players[seat].kind = plain.heuristic_seats >> seat & 1 ? HEURISTIC_PLAYER : RANDOM_PLAYER;
    }
    const riffle_gongzhu_rules rules = rules_of_deal(
        (riffle_gongzhu_rules){
            .scoring = RIFFLE_SCORING_COMMON, .teams = plain.teams, .expose = plain.exposure},
        before.deals);
    const struct deal deal = rf_next_in_match(plain.seed, plain.number, &before);
    riffle_gongzhu_table table;
    REQUIRE(rf_play_deal(KERNEL_PORTABLE, rules, players, deal, &table, NULL));
    const struct match after = match_after(before, &table);
    reference_next_deal(&plain);
    REQUIRE(after.deals == plain.deals && after.leader == plain.leader - 1 &&
            is_match_over(&after, plain.teams) == plain.is_over);
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        REQUIRE(after.total[seat] == plain.total[seat] &&
                share_of_win(&after, plain.teams, seat) ==
                    (int)(PARTS_OF_A_WIN * plain.share[seat] + 0.5));
    require_winners_named(&deal, &table, &plain);

    /* Players who differ in their rule for exposing do not play in lanes. */
    players->exposes_by_length = !rules.expose && pick(&picker, 2);
    if (is_match_over(&before, plain.teams) || !sometimes(&picker.random, 2))
        return 0;
    const struct match matches[LANES] = {{.deals = MOST_DEALS}, after, before};
    struct span_piles piles;
    FOR_EACH_KERNEL (kernel) {
        REQUIRE(rf_play_deals(kernel, rules, players, deal.seed, plain.number - (LANES - 1), LANES,
                              matches, &piles, NULL));
        for (int seat = 0; seat < GONGZHU_SEATS; seat++)
            REQUIRE(piles.of[seat][LANES - 1] == pile_of(table.won[seat]));
    }
    return 0;
}
