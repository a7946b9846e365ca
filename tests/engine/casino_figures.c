/* The solver against Eric Farmer's exact analyser (possibly-wrong/blackjack 7.6). */
#include "casino/solve/action_values.h"
#include "casino/solve/shoe.h"
#include "support/one_deck.h"
#include "support/published.h"

/* In percent. The tolerance is a five-hundredth of the 0.0005 points that would be enough. */
SLOW_TEST(published_charts_have_their_published_expectations_and_the_solvers_is_no_worse)
{
    static const struct {
        riffle_casino_options options;
        const char *chart;
        double by_chart, by_cards;
    } TABLES[] = {{{.decks = 1, .no_das = true}, ONE_DECK_S17, 0.0030576, 0.0412516},
                  {{.decks = 1}, ONE_DECK_S17, 0.1440657, 0.1819343},
                  {{.decks = 1, .max_hands = 2}, ONE_DECK_S17, 0.1151678, 0.1531200},
                  {{.decks = 1, .h17 = true, .pays = "6:5"}, ONE_DECK_H17, -1.4387505, -1.4035080},
                  {{.decks = 2, .h17 = true}, TWO_DECKS_H17, -0.3916505, -0.3804451},
                  {{.decks = 6}, SHOE_S17, -0.4059224, -0.4028702},
                  {{.max_hands = 2}, SHOE_S17, -0.4599356, -0.4568863},
                  {{.resplit_aces = true, .surrender = "late"}, SHOE_S17, -0.2643489, -0.2614014},
                  {{.h17 = true, .surrender = "late"}, SHOE_H17, -0.5298466, -0.5271915},
                  {{.decks = 8}, SHOE_S17, -0.4324777, -0.4305806}};
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        struct casino_rules rules = rules_of(TABLES[i].options);
        struct chart chart = published_chart(TABLES[i].chart);
        struct casino_solution given, own;
        assert_true(rf_solve_casino(&rules, &chart, &given, NULL));
        assert_near(100 * given.by_chart, TABLES[i].by_chart, 1e-6);
        assert_near(100 * given.by_cards, TABLES[i].by_cards, 1e-6);
        assert_true(rf_solve_casino(&rules, NULL, &own, NULL));
        assert_true(own.by_chart >= given.by_chart - 1e-12 && own.by_chart <= own.by_cards);
    }
}

TEST(the_dealer_ends_as_published)
{
    struct casino_rules rules = rules_of((riffle_casino_options){.decks = 1});
    struct casino_solution solution;
    assert_true(rf_solve_casino(&rules, NULL, &solution, NULL));
    for (int end = 0; end < DEALER_ENDS; end++)
        for (int up = ACE; up <= TEN; up++)
            assert_near(solution.dealer[up].of[end], DEALER_ENDINGS[end][up - ACE] / 1e7, 1e-7);
}

/* The published splits reuse the play that is best for a hand that was not split. */
static double split_with_play_reused(const struct casino_rules *rules, const struct cards *hand,
                                     int up)
{
    struct holding *holdings = rf_list_holdings(NULL);
    struct valuer *valuer = rf_new_valuer(rules, holdings, full_shoe(1), up, NULL);
    struct cards left;
    int pair = 0;
    rf_prepare_every_stand(valuer);
    for (int i = HOLDINGS - 1; holdings[i].cards.count >= 2; i--) {
        pair = memcmp(&holdings[i].cards, hand, sizeof *hand) ? pair : i;
        valuer->plan[0][i] = STAND;
        if (hand_value(holdings[i].hand) == BEST_TOTAL ||
            !subtract_cards(&valuer->whole.shoe, &holdings[i].cards, &left))
            continue;
        const double stands = rf_action_value(valuer, i, STANDS),
                     hits = rf_action_value(valuer, i, HITS);
        if (holdings[i].cards.count == 2 &&
            rf_action_value(valuer, i, DOUBLES) > fmax(stands, hits))
            valuer->plan[0][i] = hits > stands ? DOUBLE_OR_HIT : DOUBLE_OR_STAND;
        else
            valuer->plan[0][i] = hits > stands ? HIT : STAND;
    }
    const double value = rf_action_value(valuer, pair, SPLITS) / rf_no_natural(valuer, pair);
    rf_free_valuer(valuer);
    free(holdings);
    return value;
}

SLOW_TEST(every_action_of_every_opening_hand_has_its_published_value)
{
    struct casino_rules rules = rules_of((riffle_casino_options){.decks = 1});
    double values[TEN + 1][ACTIONS] = {0};
    for (int i = 0; i < COUNT_OF(HAND_VALUES); i++) {
        struct cards hand;
        hand = (struct cards){0};
        assert_true(rf_read_cards(HAND_VALUES[i].hand, "a hand", &hand, NULL));
        for (int up = ACE; up <= TEN; up++) {
            if (HAND_VALUES[i].action == STANDS)
                assert_true(rf_solve_hand(&rules, full_shoe(1), &hand, up, values[up], NULL));
            const double published = HAND_VALUES[i].value[up - ACE] / 1e7;
            if (HAND_VALUES[i].action != SPLITS) {
                assert_near(values[up][HAND_VALUES[i].action], published, 1e-7);
                continue;
            }
            assert_near(split_with_play_reused(&rules, &hand, up), published, 1e-7);
            assert_true(values[up][SPLITS] >= published - 1e-7);
        }
    }
}

/* From a separate recursion, in which each of the two hands is played at its best. */
TEST(split_hands_are_played_at_their_best)
{
    static const struct {
        int decks, pair;
        double percent;
    } PAIRS[] = {{1, 7, -73.599743}, {8, 3, -64.193126}};
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        const struct casino_rules rules = rules_of((riffle_casino_options){
            .decks = PAIRS[i].decks, .max_hands = 2, .no_peek = true, .no_das = true});
        struct cards hand = {.count = 2};
        double values[ACTIONS];
        hand.of[PAIRS[i].pair] = 2;
        assert_true(rf_solve_hand(&rules, full_shoe(rules.decks), &hand, TEN, values, NULL));
        assert_near(100 * values[SPLITS], PAIRS[i].percent, 1e-6);
    }
}

TEST(removing_a_whole_deck_leaves_the_values_of_one_deck)
{
    static const char DECK[] = "AAAA22223333444455556666777788889999TTTTJJJJQQQQKKKK";
    riffle_casino_options options = {sizeof options, .decks = 2};
    riffle_result *result = riffle_casino_solve_hand(&options, "8,8", "10", DECK, NULL);
    options.decks = 1;
    riffle_result *one = riffle_casino_solve_hand(&options, "8,8", "10", NULL, NULL);
    assert_near(number_of(result, "actions", SPLITS, "ev"), number_of(one, "actions", SPLITS, "ev"),
                1e-12);
    assert_near(number_of(result, "actions", HITS, "ev"), number_of(one, "actions", HITS, "ev"),
                1e-12);
    riffle_result_free(one);
    riffle_result_free(result);
}

static double best_play_in_percent(struct casino_rules rules)
{
    struct casino_solution solution;
    assert_true(rf_solve_casino(&rules, NULL, &solution, NULL));
    return 100 * solution.by_cards;
}

/* From the Wizard of Odds' table of rule variations for eight decks, as realonlinegambling.com
 * reprints it. Its Charlie does not win after a split, which is worth a little. */
TEST(the_rarer_rules_are_worth_what_is_published)
{
    const struct casino_rules usual = rules_of((riffle_casino_options){.decks = 8});
    const double base = best_play_in_percent(usual);
    struct casino_rules rules = usual;
    rules.charlie = 5;
    assert_near(best_play_in_percent(rules) - base, 1.46, 0.07);
    rules.charlie = 6;
    assert_near(best_play_in_percent(rules) - base, 0.16, 0.015);
    rules = usual;
    rules.surrender = EARLY_BUT_FOR_ACE;
    assert_near(best_play_in_percent(rules) - base, 0.24, 0.01);
    rules = usual;
    rules.peeks = false;
    rules.takes_first_bet_only = true;
    assert_near(best_play_in_percent(rules) - base, 0, 1e-12);
}

/* The sum over every deal of the best action's value, in a shoe that is spelt out here. */
TEST(a_spanish_shoe_lacks_four_tens_of_each_deck)
{
    struct casino_rules rules =
        rules_of((riffle_casino_options){.decks = 1, .max_hands = 1, .no_peek = true});
    const struct cards shoe = {{0, 4, 4, 4, 4, 4, 4, 4, 4, 4, 12}, 48};
    double sum = 0, values[ACTIONS];
    for (int deal = 0; deal < TEN * TEN * TEN; deal++) {
        const int up = ACE + deal / 100, first = ACE + deal / 10 % 10, second = ACE + deal % 10;
        if (first > second)
            continue;
        struct cards hand = {.count = 2};
        hand.of[first]++, hand.of[second]++;
        assert_true(rf_solve_hand(&rules, shoe, &hand, up, values, NULL));
        sum += fmax(fmax(values[STANDS], values[HITS]), values[DOUBLES]) * shoe.of[up] *
               without(shoe, up).of[first] * without(without(shoe, up), first).of[second] *
               (first < second ? 2 : 1);
    }
    rules.has_spanish_decks = true;
    assert_near(best_play_in_percent(rules), 100 * sum / (48 * 47 * 46), 1e-10);
}

static double cost_of_pushing_22(bool hits_soft_17)
{
    struct casino_rules rules = rules_of((riffle_casino_options){.h17 = hits_soft_17});
    const double usual = best_play_in_percent(rules);
    rules.pushes_22 = true;
    return usual - best_play_in_percent(rules);
}

/* The Wizard of Odds gives 6.91 points, but no soft-17 rule, which moves the cost by 0.12. His
 * newsletter of 11 July 2019, as sonofdave.com reprints it, has 12 against 4 in an infinite shoe.
 */
TEST(a_dealers_22_that_pushes_costs_what_is_published)
{
    const double if_stands = cost_of_pushing_22(false), if_hits = cost_of_pushing_22(true);
    assert_true(if_stands < 6.91 && 6.91 < if_hits);
    assert_near((if_stands + if_hits) / 2, 6.91, 0.04);
    struct casino_rules rules = rules_of((riffle_casino_options){.h17 = true, .max_hands = 1});
    const struct cards twelve = {{[2] = 1, [TEN] = 1}, 2};
    double values[ACTIONS];
    rules.pushes_22 = true;
    assert_true(rf_solve_hand(&rules, full_shoe(1000000), &twelve, 4, values, NULL));
    assert_near(values[STANDS], -0.301161, 1e-6);
    assert_near(values[HITS], -0.279823, 1e-6);
}

TEST(doubling_on_any_number_of_cards_gains_what_farmers_analyser_finds)
{
    assert_near(best_play_in_percent(rules_of((riffle_casino_options){.doubling = "any-cards"})) -
                    best_play_in_percent(rules_of((riffle_casino_options){0})),
                0.229, 0.0005);
}

/* No card busts 2, 3, 4, so the dealer's hand does not matter. */
TEST(a_double_that_makes_a_charlie_wins_two_bets)
{
    struct casino_rules rules = rules_of((riffle_casino_options){.doubling = "any-cards"});
    double values[ACTIONS];
    rules.charlie = 4;
    assert_true(rf_solve_hand(&rules, shoe_of(&rules), &(struct cards){{0, 0, 1, 1, 1}, 3}, TEN,
                              values, NULL));
    assert_near(values[HITS], 1, 1e-12);
    assert_near(values[DOUBLES], 2, 1e-12);
}

TEST(basic_strategy_draws_for_a_charlie_and_heeds_the_number_of_cards_for_nothing_else)
{
    struct casino_rules rules = rules_of((riffle_casino_options){.doubling = "any-cards"});
    struct casino_solution found, given;
    assert_true(rf_basic_strategy(&rules, &found.chart, NULL));
    assert_false(rf_plays_by_cards(&found.chart));
    for (rules.charlie = 5; rules.charlie <= 6; rules.charlie++, rules.doubling = DOUBLE_ANY) {
        assert_true(rf_solve_casino(&rules, NULL, &found, NULL));
        assert_near(100 * found.by_chart, 100 * found.by_cards, 0.003);
        assert_true(rf_solve_casino(&rules, &found.chart, &given, NULL));
        assert_near(given.by_chart, found.by_chart, 1e-15);
        /* Hard 8 hits with any number of cards, so it needs no such cell. */
        assert_int_equal(found.chart.from_cards[0][HARD][8][TEN], NO_PLAY);
    }
}

/* It is the best known of the plays that go by the number of cards. */
TEST(standing_on_16_of_three_cards_against_a_ten_gains_under_the_usual_rules)
{
    const struct casino_rules rules = rules_of((riffle_casino_options){0});
    struct casino_solution basic, finer;
    assert_true(rf_solve_casino(&rules, NULL, &basic, NULL));
    basic.chart.from_cards[0][HARD][16][TEN] = STAND;
    assert_true(rf_solve_casino(&rules, &basic.chart, &finer, NULL));
    assert_true(finer.by_chart > basic.by_chart + 1e-5 && finer.by_chart < basic.by_cards);
}
