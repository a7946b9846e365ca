/* Any deal, rules and players: every play is legal, and the built-in ones are the reference's. */
#include "fuzz.h"
#include "reference/samples.h"

/* The input's own player, which may break the rules. */
static riffle_cards choose(void *input, const riffle_gongzhu_view *view, riffle_error *error)
{
    (void)error;
    int skips = take_between(input, 0, 255);
    riffle_cards left = skips < 254 ? view->legal : skips == 254 ? view->hand : WHOLE_PACK;
    for (skips %= count_cards(left); skips; skips--)
        left &= left - 1;
    return lowest(left);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = {data, size};
    riffle_gongzhu_rules rules = {.scoring = (riffle_scoring)take_between(&input, 0, 2)};
    rules.lead = (riffle_lead)take_between(&input, 0, 2);
    rules.teams = take_between(&input, 0, 1);
    uint64_t seed = take_bytes(&input, 2), first = take_bytes(&input, 5),
             kinds = take_bytes(&input, 1);
    int lane = take_between(&input, 0, BLOCK_PACKS - 1), samples = take_between(&input, 1, 256);
    struct player players[GONGZHU_SEATS];
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        players[seat] = (struct player){(enum player_kind)(kinds >> 2 * seat & 3),
                                        samples == 256 ? 48 : 1, choose, .context = &input};

    riffle_gongzhu_table table;
    riffle_error error;
    lane += (int)(seed % (SPAN_PACKS / BLOCK_PACKS)) * BLOCK_PACKS;
    uint64_t number = first + (uint64_t)lane;
    if (!rf_play_deal(KERNEL_PORTABLE, rules, players, rf_seeded_deal(seed, number), &table,
                      &error)) {
        REQUIRE(strstr(error.message, "illegal") &&
                players[strstr(error.message, "seat ")[5] - '1'].kind == OUTSIDE_PLAYER);
        return 0;
    }
    REQUIRE(reference_agrees(seed, number, &table));
    if (kinds & 0xAA) /* a search or an outside player, which never plays in lanes */
        return 0;
    struct reference_deal plain = reference_deal(seed, number, REFERENCE_LEADS[rules.lead]);
    uint64_t won[GONGZHU_SEATS];
    plain.teams = rules.teams;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        plain.heuristic_seats |= (unsigned)(players[seat].kind == HEURISTIC_PLAYER) << seat;
    REQUIRE(reference_tricks(plain, NULL, won) && memcmp(won, table.won, sizeof won) == 0);
    FOR_EACH_KERNEL (kernel) {
        struct span_piles piles;
        REQUIRE(rf_play_deals(kernel, rules, players, seed, first, lane + 1, &piles, NULL));
        for (int seat = 0; seat < GONGZHU_SEATS; seat++)
            REQUIRE(piles.of[seat][lane] == pile_of(table.won[seat]));
    }
    return 0;
}
