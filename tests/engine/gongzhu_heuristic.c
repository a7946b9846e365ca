/* The heuristic player against its reference: move by move, and in lanes. */
#include "reference/judges/samples.h"
#include "support/test.h"

enum { ALL_SEATS = 15 };

static riffle_gongzhu_rules rules_of(uint64_t number)
{
    return (riffle_gongzhu_rules){
        .lead = (riffle_lead)(number % 3), .teams = number / 3 % 2, number % 5 < 2};
}

/* `seats` has a bit for each heuristic player. The others play at random. */
static void seat_players(unsigned seats, struct player players[GONGZHU_SEATS])
{
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        players[seat] =
            (struct player){.kind = seats >> seat & 1 ? HEURISTIC_PLAYER : RANDOM_PLAYER};
}

static riffle_gongzhu_table played(enum kernel kernel, uint64_t number, unsigned seats)
{
    struct player players[GONGZHU_SEATS];
    riffle_gongzhu_table table;
    seat_players(seats, players);
    assert_true(
        rf_play_deal(kernel, rules_of(number), players, rf_seeded_deal(1, number), &table, NULL));
    return table;
}

/* The reference makes the table's first `given` plays, and then its own. */
static void play_plainly(uint64_t number, const riffle_gongzhu_table *table, int given,
                         unsigned seats, uint64_t won[GONGZHU_SEATS])
{
    struct reference_deal deal = reference_deal(1, number, REFERENCE_LEADS[table->rules.lead]);
    struct reference_card plays[PACK_SIZE] = {0};
    deal.teams = table->rules.teams;
    deal.heuristic_seats = seats;
    deal.exposed = given ? all_exposed(table)
                   : table->rules.expose
                       ? reference_exposure(&deal, (const int8_t *)&RF_HEURISTIC_EXPOSURE)
                       : 0;
    for (int i = 0; i < given; i++)
        plays[i] = (struct reference_card){BIT_NAME(table->bit_of_play[i])};
    assert_true(reference_tricks(deal, plays, won));
}

/* Random neighbours bring about positions that four heuristic players seldom reach. */
TEST(every_kernel_chooses_the_references_cards)
{
    for (uint64_t number = 0; number < 6000; number += case_step()) {
        const unsigned seats = 1 + (unsigned)(number / 6 % ALL_SEATS);
        uint64_t won[GONGZHU_SEATS];
        play_plainly(number, &(riffle_gongzhu_table){.rules = rules_of(number)}, 0, seats, won);
        FOR_EACH_KERNEL (kernel) {
            const riffle_gongzhu_table table = played(kernel, number, seats);
            assert_memory_equal(table.won, won, sizeof won);
        }
    }
}

/* The reference sees one hand, so this also shows that the lanes use no hidden card. */
TEST(lanes_finish_a_deal_from_any_position_as_the_reference_does)
{
    for (uint64_t number = 0; number < 3000; number += case_step()) {
        const int given = (int)(number / 6 % PACK_SIZE);
        const riffle_gongzhu_table whole = played(KERNEL_PORTABLE, number, 0),
                                   start = table_before(&whole, given);
        uint64_t won[GONGZHU_SEATS];
        play_plainly(number, &whole, given + 1, ALL_SEATS, won);
        FOR_EACH_KERNEL (kernel) {
            struct open_deal deal = {.card = UINT64_C(1) << whole.bit_of_play[given]};
            struct span_piles piles;
            for (int i = given; i < PACK_SIZE; i++)
                deal.hands[whole.seat_of_play[i]] |= UINT64_C(1) << whole.bit_of_play[i];
            KERNEL_PICK(kernel, rf_play_out)(&start, whole.seat_of_play[given], &deal, 1, &piles);
            for (int seat = 0; seat < GONGZHU_SEATS; seat++)
                assert_int_equal(piles.of[seat][0], pile_of_won(won[seat]));
        }
    }
}

/* A search's stand-in for a random player. Its luck moves on at every play, whoever makes it. */
static riffle_cards lucky_card(riffle_cards legal, uint64_t *luck)
{
    *luck ^= *luck << 13;
    legal = prefer(legal, *luck);
    *luck ^= *luck >> 7;
    legal = prefer(legal, *luck >> 3 | *luck << 61);
    *luck ^= *luck << 17;
    return lowest(prefer(legal, *luck >> 29 | *luck << 35));
}

static riffle_gongzhu_table finished(riffle_gongzhu_table table, struct open_deal deal)
{
    for (riffle_cards card = deal.card;;) {
        lay_card(&table, card);
        if (table.plays == PACK_SIZE)
            return table;
        const int seat = seat_to_play(&table);
        const riffle_cards hand = deal.hands[seat] & ~table.played;
        const riffle_gongzhu_view view = {&table, seat, hand, .legal = legal_cards(&table, hand)};
        card = lucky_card(view.legal, &deal.luck);
        if (!(deal.random_seats >> seat & 1))
            KERNEL_PICK(KERNEL_PORTABLE, rf_heuristic)(&view, 1, &card);
    }
}

TEST(each_open_deal_has_its_own_hands_card_luck_and_random_seats)
{
    enum { DEALS = SPAN_PACKS - 1, SEAT = 2 };
    static struct open_deal deals[DEALS];
    static riffle_gongzhu_table ends[DEALS];
    const riffle_gongzhu_table start = {.rules.teams = true, .winner = SEAT};
    for (uint64_t i = 0; i < DEALS; i++) {
        const struct deal deal = rf_seeded_deal(1, i);
        deals[i] = (struct open_deal){.random_seats = i % 16, (i + 1) * 0x9E3779B97F4A7C15};
        memcpy(deals[i].hands, deal.hands, sizeof deal.hands);
        deals[i].card = lucky_card(deal.hands[SEAT], &deals[i].luck);
        ends[i] = finished(start, deals[i]);
    }
    FOR_EACH_KERNEL (kernel) {
        struct span_piles piles;
        KERNEL_PICK(kernel, rf_play_out)(&start, SEAT, deals, DEALS, &piles);
        for (int i = 0; i < DEALS; i++)
            for (int seat = 0; seat < GONGZHU_SEATS; seat++)
                assert_int_equal(piles.of[seat][i], pile_of(ends[i].won[seat]));
    }
}

/* Each mix of seats meets some rules, and four heuristic players meet them all. */
TEST(every_lane_of_a_span_plays_its_pack_as_the_reference_does)
{
    for (uint64_t round = 0; round < ALL_SEATS + 5; round += case_step()) {
        const unsigned seats = round < ALL_SEATS ? 1 + (unsigned)round : ALL_SEATS;
        const riffle_gongzhu_table start = {.rules = rules_of(round)};
        const uint64_t first = 1001 * round;
        struct player players[GONGZHU_SEATS];
        uint64_t won[SPAN_PACKS][GONGZHU_SEATS];
        seat_players(seats, players);
        for (uint64_t i = 0; i < SPAN_PACKS; i++)
            play_plainly(first + i, &start, 0, seats, won[i]);
        FOR_EACH_KERNEL (kernel) {
            struct span_piles piles;
            assert_true(rf_play_deals(kernel, start.rules, players, 1, first, SPAN_PACKS, NULL,
                                      &piles, NULL));
            for (int i = 0; i < SPAN_PACKS; i++)
                for (int seat = 0; seat < GONGZHU_SEATS; seat++)
                    assert_int_equal(piles.of[seat][i], pile_of_won(won[i][seat]));
        }
    }
}
