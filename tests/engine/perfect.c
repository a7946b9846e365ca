/* Perfect play in both games: its values, its short cuts, and its rounds in the kernel. */
#include "blackjack/perfect.h"
#include "casino/perfect/player.h"
#include "casino/solve/solver.h"
#include "reference/judges/perfect_judge.h"
#include "support/test.h"

static int pick_at_random(void *random, int limit)
{
    return (int)random_below(random, (uint32_t)limit);
}

static void assert_no_fault(const char *fault)
{
    if (fault)
        fail_msg("%s", fault);
}

static struct analyser *analyser_for(const struct casino_rules *rules, bool finds_expectations)
{
    enum kernel kernel;
    assert_true(rf_choose_kernel(NULL, &kernel, NULL));
    struct analyser *analyser = rf_new_analyser(rules, kernel, finds_expectations, NULL, NULL);
    assert_non_null(analyser);
    return analyser;
}

static struct casino_table table;

/* From Eric Farmer's analyser, possibly-wrong/blackjack: with four hands, and with two. */
TEST(depleted_shoes_have_the_expectations_that_farmers_analyser_finds)
{
    static const struct {
        struct cards shoe;
        double of_hands[2];
    } FIGURES[] = {
        {{{0, 8, 4, 5, 3, 3, 4, 6, 7, 6, 32}, 78}, {0.081867285874, 0.072729489763}},
        {{{0, 5, 10, 6, 9, 4, 9, 12, 4, 12, 33}, 104}, {0.005164116558, 0.004249896225}},
        {{{0, 14, 10, 11, 9, 9, 10, 12, 13, 12, 56}, 156}, {0.035701594165, 0.033958293316}},
        {{{0, 13, 18, 19, 17, 19, 18, 16, 15, 16, 57}, 208}, {-0.031131896177, -0.031464275842}},
        {{{0, 21, 19, 18, 20, 18, 19, 21, 20, 21, 83}, 260}, {0.006411330453, 0.005817869436}}};
    usual_table(&table);
    for (int two = 0; two < 2; two++) {
        table.rules.max_hands = two ? 2 : 4;
        struct analyser *analyser = analyser_for(&table.rules, true);
        for (int i = 0; i < COUNT_OF(FIGURES); i += (int)case_step()) {
            struct casino_solution solution;
            double quickly;
            assert_true(rf_solve_shoe(&table.rules, FIGURES[i].shoe, NULL, &solution, NULL));
            assert_near(solution.by_cards, FIGURES[i].of_hands[two], 1e-11);
            rf_find_expectations(analyser, &FIGURES[i].shoe, 1, &quickly);
            assert_near(quickly, FIGURES[i].of_hands[two], 1e-5);
        }
        rf_free_analyser(analyser);
    }
}

TEST(values_on_small_shoes_are_those_of_every_order_of_the_cards)
{
    uint64_t random = 1;
    const struct chooser chooser = {pick_at_random, &random};
    for (unsigned rules = 0; rules < 24; rules += case_step()) {
        pick_table(&table, pick_at_random, &random);
        struct analyser *analyser = analyser_for(&table.rules, false);
        for (int i = 0; i < 200; i++) {
            assert_no_fault(hand_values_fault(analyser->valuer, chooser));
            assert_no_fault(contest_choice_fault(chooser));
            assert_no_fault(i < 4 ? round_value_fault(analyser->valuer, chooser) : NULL);
        }
        rf_free_analyser(analyser);
    }
}

SLOW_TEST(quick_expectations_are_near_the_solvers_and_the_same_on_every_kernel)
{
    uint64_t random = 2;
    for (unsigned rules = 0; rules < (is_thorough() && case_step() == 1 ? 60 : 5);
         rules += case_step()) {
        pick_table(&table, pick_at_random, &random);
        struct analyser *analyser = analyser_for(&table.rules, true);
        struct cards shoes[20];
        for (int i = 0; i < COUNT_OF(shoes); i++)
            shoes[i] = pick_shoe((struct chooser){pick_at_random, &random}, 2 + i * i / 2 + 3 * i,
                                 i % 3 == (int)rules % 3);
        assert_no_fault(expectations_fault(analyser, shoes, COUNT_OF(shoes)));
        rf_free_analyser(analyser);
    }
}

TEST(any_shoe_that_can_finish_a_round_has_a_chart_between_basic_and_the_best_play)
{
    uint64_t random = 3;
    for (unsigned i = 0; i < 24; i += case_step()) {
        pick_table(&table, pick_at_random, &random);
        const struct cards shoe =
            pick_shoe((struct chooser){pick_at_random, &random}, 10 + (int)i, true);
        struct casino_solution best, given;
        table.rules.max_hands = i % 2 ? table.rules.max_hands : 1;
        if (!rf_can_finish(&shoe, 0, table.rules.max_hands))
            continue;
        assert_true(rf_solve_shoe(&table.rules, shoe, NULL, &best, NULL));
        assert_true(rf_solve_shoe(&table.rules, shoe, &best.chart, &given, NULL));
        assert_near(given.by_chart, best.by_chart, 1e-12);
        assert_true(table.rules.max_hands > 1 || best.by_chart <= best.by_cards + 1e-12);
    }
}

static struct perfect_record play_perfectly(int batches, int lanes, bool finds_loss)
{
    const struct seating seating =
        seating_of((struct casino_strategy){&table.rules, &table.chart, .is_perfect = true});
    struct table_plan plan;
    struct analyser *analyser = analyser_for(&table.rules, false);
    struct perfect_record record = {.finds_loss = finds_loss};
    assert_true(rf_plan_table(&seating, (struct plan_options){0}, &plan, NULL));
    for (int seed = 0; seed < batches; seed++)
        assert_no_fault(perfect_rounds_fault(&plan, analyser, (uint64_t)seed, lanes, &record));
    rf_free_analyser(analyser);
    rf_free_plan(&plan);
    return record;
}

TEST(the_kernel_plays_a_perfect_players_rounds_as_the_rules_have_them)
{
    uint64_t random = 4;
    for (unsigned i = 0; i < 40; i += case_step()) {
        pick_table(&table, pick_at_random, &random);
        memset(table.chart.from_cards, 0, sizeof table.chart.from_cards);
        assert_true(play_perfectly(1, 4, false).hands >= 4);
    }
}

/* On the estimates alone, one deck would lose 0.02 points and two decks 0.005. */
SLOW_TEST(the_short_cuts_lose_under_a_thousandth_of_a_point)
{
    for (int decks = 1; decks <= 6; decks += is_thorough() ? decks * decks : 6) {
        usual_table(&table);
        table.rules.decks = decks;
        table.rules.cut = decks * 39;
        assert_true(rf_basic_strategy(&table.rules, &table.chart, NULL));
        const struct perfect_record record =
            play_perfectly(is_thorough() && case_step() == 1 ? 200 / decks : 16, SHOE_LANES, true);
        assert_near(100 * record.loss / record.hands, 0, 0.001);
    }
}

TEST(the_freest_rules_leave_a_perfect_players_moves_room)
{
    const struct casino_rules rules = {8,
                                       1,
                                       MAX_HANDS,
                                       0,
                                       3,
                                       2,
                                       DOUBLE_ANY_CARDS,
                                       EARLY_SURRENDER,
                                       true,
                                       true,
                                       true,
                                       true,
                                       true,
                                       .charlie = MOST_CHARLIE};
    const struct chart chart = rf_threshold_chart(17, 18);
    struct moves *moves =
        rf_compile_moves((struct casino_strategy){&rules, &chart, .is_perfect = true},
                         (struct move_options){.keeps_up_cards_apart = true}, NULL);
    assert_in_range(moves->nodes, 1000, MAX_NODES * 3 / 4);
    free(moves);
}

TEST(the_unseen_cards_are_the_burnt_ones_the_hole_card_and_those_to_come)
{
    usual_table(&table);
    table.rules.burn = 5;
    static struct shoes shoes;
    rf_start_shoes(&shoes, &table.rules, 1, 0);
    rf_deal_to(&shoes, shoes.size);
    struct cards wanted = shoe_of(&table.rules);
    for (int t = 5; t < 99; t++)
        wanted = without(wanted, shoes.value[t][7]);
    const struct cards unseen =
        rf_unseen_from(&shoes, cursor_at(100, 7), &(struct hidden_cards){1, {cursor_at(99, 7)}});
    assert_memory_equal(&unseen, &wanted, sizeof wanted);
}

TEST(a_contest_player_cannot_tell_the_dealers_second_card)
{
    uint64_t random = 5;
    for (unsigned i = 0; i < 600; i += case_step())
        assert_no_fault(contest_game_fault((struct chooser){pick_at_random, &random}, 20));
}

TEST(a_perfect_count_is_the_expectation_of_the_last_cards_with_insurance)
{
    uint64_t random = 6;
    usual_table(&table);
    struct analyser *analyser = analyser_for(&table.rules, false);
    for (unsigned i = 0; i < 300; i += case_step())
        assert_no_fault(perfect_count_fault(analyser, (struct chooser){pick_at_random, &random}));
    rf_free_analyser(analyser);
}

/* Seat 1 has 16 against a ten. Only tens are unseen, so it would lose by sticking and by hitting,
 * unless the later seat's draw leaves the pack short. */
TEST(a_contest_player_counts_on_the_later_seats_cards)
{
    struct table contest = rf_contest_table(2);
    struct perfect_tables *tables = rf_new_perfect_tables(NULL);
    struct seats_view view = {
        0, TEN, {{16, false}, {12, false}}, {.of[6] = 1, .of[TEN] = 1, 2}, {.of[TEN] = 2, 2}};
    contest.perfect = tables;
    contest.strategy->objective = BEST_MARGIN;
    assert_true(rf_draws_perfectly(&contest, &view));
    view.hand[1].hard_total = 18;
    assert_false(rf_draws_perfectly(&contest, &view));
    rf_free_perfect_tables(tables);
}
