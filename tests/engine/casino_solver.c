/* The solver's short cuts agree with the long ways round. */
#include "casino/solve/action_values.h"
#include "casino/solve/solver.h"
#include "support/test.h"

/* Any plan will do. This one doubles whenever it may, to make the hands' values large. */
static void assert_short_cut_is_sound(const struct casino_rules *rules, struct cards shoe, int up)
{
    struct holding *holdings = rf_list_holdings(NULL);
    struct valuer *valuer = rf_new_valuer(rules, holdings, shoe, up, NULL);
    for (int i = 0; i < HOLDINGS; i++)
        valuer->plan[0][i] =
            !rules->peeks && hand_value(holdings[i].hand) < 17 ? DOUBLE_OR_HIT : DOUBLE_OR_STAND;
    for (int pair = ACE; pair <= TEN; pair++) {
        const int holding = holdings[holdings->with[pair]].with[pair];
        const double exact = rf_action_value(valuer, holding, SPLITS);
        assert_true(rf_split_beats(valuer, pair, exact - 1e-12));
        assert_false(rf_split_beats(valuer, pair, exact));
        assert_false(rf_split_beats(valuer, pair, exact + 1));
    }
    rf_free_valuer(valuer);
    free(holdings);
}

TEST(a_split_beats_exactly_what_is_below_its_value)
{
    static const int MOST_HANDS[] = {2, 3, 4, MAX_HANDS};
    /* Here resplits matter far more than in any whole shoe. */
    struct cards rich = full_shoe(1);
    rich.of[ACE] += 28, rich.of[8] += 28, rich.count += 56;
    for (int i = 0; i < COUNT_OF(MOST_HANDS); i++) {
        const struct casino_rules rules = {.max_hands = MOST_HANDS[i],
                                           .pays = 3,
                                           .per = 2,
                                           .peeks = i % 2,
                                           .doubles_after_split = true,
                                           .resplits_aces = i != 2,
                                           .hits_split_aces = i % 2};
        for (int up = 6; up <= TEN; up += 4) {
            assert_short_cut_is_sound(&rules, full_shoe(1), up);
            assert_short_cut_is_sound(&rules, full_shoe(MAX_DECKS), up);
            assert_short_cut_is_sound(&rules, rich, up);
        }
    }
}

/* Any plan in which a few holdings go against their total. */
static enum play some_play(const struct holding *holdings, int i, int limit)
{
    return (hand_value(holdings[i].hand) < limit) != (i % 37 == 0) ? DOUBLE_OR_HIT : STAND;
}

TEST(a_valuer_that_is_restocked_or_replanned_gives_what_a_new_one_does)
{
    const struct casino_rules rules = {
        .max_hands = 3, .pays = 3, .per = 2, .peeks = true, .doubles_after_split = true};
    struct holding *holdings = rf_list_holdings(NULL);
    struct valuer *used = rf_new_valuer(&rules, holdings, full_shoe(1), ACE, NULL);
    for (int round = 0; round < 12; round++) {
        const struct cards shoe = full_shoe(1 + round / 3);
        const int up = round < 6 ? ACE : 7, limit = 16 + round % 3;
        struct valuer *fresh = rf_new_valuer(&rules, holdings, shoe, up, NULL);
        for (int i = 0; i < HOLDINGS; i++)
            used->plan[0][i] = fresh->plan[0][i] = (uint8_t)some_play(holdings, i, limit);
        if (round % 3)
            rf_replan(used, limit - 1);
        else
            assert_true(rf_restock(used, shoe, up, NULL));
        for (int pair = ACE; pair <= TEN; pair++) {
            const int holding = holdings[holdings->with[pair]].with[pair];
            for (enum action action = STANDS; action < SURRENDERS; action++)
                assert_true(rf_action_value(used, holding, action) ==
                            rf_action_value(fresh, holding, action));
        }
        rf_free_valuer(fresh);
    }
    rf_free_valuer(used);
    free(holdings);
}

TEST(basic_strategy_has_the_charts_that_version_0_1_solved)
{
    static const uint32_t SIGNATURES[] = {
        0x3906A7A6, 0xD62A4000, 0xD07657A4, 0xDFA14A42, 0x720489C6, 0xC157A0FF,
        0xDC85299E, 0x08155D04, 0xE1C2C889, 0xD43C8500, 0x321B8DAB, 0xD07657A4,
        0x17F5FD44, 0x720489C6, 0xABEBB980, 0xAFF0AFC5, 0x08829D0B, 0x3AB61E35,
        0x08EE1762, 0xFF4C8824, 0xC8C0DBA4, 0x17F5FD44, 0x9B7B397D, 0x6CA508FD};
    for (int i = 0; i < COUNT_OF(SIGNATURES); i += (int)case_step()) {
        uint32_t signature = 0;
        const struct casino_rules rules = {.decks = 1 + i % 8,
                                           .max_hands = 1 + i % 7 + i / 21 * 5,
                                           .pays = 3,
                                           .per = 2,
                                           .doubling = (enum doubling)(i % 3),
                                           .surrender = (enum surrender)(i / 3 % 3),
                                           .hits_soft_17 = i / 2 % 2,
                                           .peeks = i % 5 > 0,
                                           .doubles_after_split = i / 4 % 2,
                                           .resplits_aces = i / 8 % 2,
                                           .hits_split_aces = i % 5 % 2};
        struct chart chart;
        assert_true(rf_basic_strategy(&rules, &chart, NULL));
        for (size_t cell = 0; cell < sizeof chart.play; cell++)
            signature = 31 * signature + ((const uint8_t *)chart.play)[cell];
        assert_int_equal(signature, SIGNATURES[i]);
    }
}

/* The dealer draws each card in turn. `ends` gets the chances of 17 to 21, a natural and a bust. */
static void draw_plainly(struct cards left, int total, bool has_ace, int held, bool hits_soft_17,
                         double chance, double ends[7])
{
    const bool is_soft = has_ace && total <= 11;
    const int value = is_soft ? total + 10 : total;
    if (value > 17 || (value == 17 && !(is_soft && hits_soft_17))) {
        ends[value > 21 ? 6 : value == 21 && held == 2 ? 5 : value - 17] += chance;
        return;
    }
    left.count--;
    for (int card = 1; card <= 10; card++) {
        const int had = left.of[card]--;
        if (had > 0)
            draw_plainly(left, total + card, has_ace || card == 1, held + 1, hits_soft_17,
                         chance * had / (left.count + 1), ends);
        left.of[card]++;
    }
}

TEST(each_shoe_of_a_batch_has_the_dealers_odds_of_drawing_card_by_card)
{
    uint64_t random = 1;
    for (int round = 0; round < 2 * TEN; round++) {
        const int up = ACE + round / 2, shoes = DEALER_BATCH - round % DEALER_BATCH;
        const struct cards most = full_shoe(round % 3 ? MAX_DECKS : 1);
        struct dealer_hands *hands =
            rf_dealer_hands(up, (struct dealer_rules){.hits_soft_17 = round % 2}, &most, NULL);
        struct cards left[DEALER_BATCH] = {0};
        struct dealer_odds odds[DEALER_BATCH], again[DEALER_BATCH];
        for (int shoe = 0; shoe < shoes; shoe++) {
            for (int value = ACE; value <= TEN; value++) {
                left[shoe].of[value] =
                    (int)random_below(&random, 2 + 2 * (uint32_t)shoe) % (most.of[ACE] + 1);
                left[shoe].of[value] += value == TEN ? 2 : 0;
                left[shoe].count += left[shoe].of[value];
            }
        }
        rf_dealer_odds(hands, left, shoes, odds);
        FOR_EACH_KERNEL (kernel) {
            KERNEL_PICK(kernel, rf_sum_dealer_hands)(hands, NULL, left, shoes, again);
            assert_memory_equal(again, odds, (size_t)shoes * sizeof *odds);
        }
        for (int shoe = 0; shoe < shoes; shoe++) {
            double ends[DEALER_ENDS] = {0};
            draw_plainly(left[shoe], up, up == ACE, 1, round % 2, 1, ends);
            for (int end = 0; end < DEALER_ENDS; end++)
                assert_near(odds[shoe].of[end], ends[end], 1e-12);
        }
        free(hands);
    }
}
