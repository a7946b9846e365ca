/* Casino rounds. A stack runs: the player, the up card, the player, the hole card,
 * then the draws. */
#include "casino/play/trials.h"
#include "reference/judges/trial_judge.h"
#include "support/stacked.h"

static struct casino_table table;

static void one_round(void)
{
    usual_table(&table);
    table.rules.cut = 0;
    set_row(&table, HARD, 11, DOUBLE_OR_HIT);
    set_row(&table, HARD, 16, SURRENDER_OR_HIT);
    set_row(&table, PAIR, 8, SPLIT);
    set_row(&table, PAIR, 11, SPLIT);
}

static int pick_at_random(void *state, int limit)
{
    return (int)random_below(state, (uint32_t)limit);
}

TEST(every_kernel_equals_the_reference_shoe_for_shoe)
{
    for (uint64_t seed = 0, random = 1; seed < 400; seed++) {
        pick_table(&table, pick_at_random, &random);
        for (int count = SHOE_LANES - 1; seed % case_step() == 0 && count <= SHOE_LANES; count++)
            if (!shoes_agree(&table, seed,
                             (UINT64_C(1) << 32) - 8 - 2 * (uint64_t)(SHOE_LANES - count), count,
                             NULL))
                fail_msg("table %d differs", (int)seed);
    }
}

TEST(every_kernel_takes_the_references_luck_shoe_for_shoe)
{
    int judged = 0;
    for (uint64_t seed = 0, random = 2; seed < 200; seed++) {
        pick_table(&table, pick_at_random, &random);
        judged += table.has_count;
        if (!table.has_count || seed % case_step())
            continue;
        table.guesses = seed % 8 ? NONSENSE_GUESSES : REAL_GUESSES;
        table.pools_counts = seed % 3 == 0;
        if (!shoes_agree(&table, seed, UINT32_MAX - 8, SHOE_LANES - (int)seed % 2, NULL))
            fail_msg("table %d differs", (int)seed);
    }
    assert_true(judged > 120);
}

TEST(a_trial_gains_what_the_reference_does_with_the_answer_fixed)
{
    int judged = 0;
    for (uint64_t seed = 0, random = 3; seed < 1400; seed += case_step()) {
        pick_table(&table, pick_at_random, &random);
        if (!trials_agree(&table, seed, &judged))
            fail_msg("table %d differs", (int)seed);
    }
    assert_true(judged > 1000 / (int)case_step());
}

/* With an index on every decision, each answer is given at some count, so every hand is reached. */
TEST(the_moves_hold_the_most_nodes_that_a_strategy_can_need)
{
    int most_nodes = 0;
    for (int variant = 0; variant < 8; variant += (int)case_step()) {
        usual_table(&table);
        table.rules.peeks = variant & 1;
        table.rules.takes_first_bet_only = !table.rules.peeks;
        table.rules.doubles_after_split = !(variant & 2);
        table.rules.surrender = variant & 4 ? NO_SURRENDER : EARLY_SURRENDER;
        table.rules.hits_soft_17 = table.rules.pushes_22 = true;
        table.rules.resplits_aces = table.rules.hits_split_aces = true;
        table.rules.max_hands = MAX_HANDS;
        table.rules.doubling = DOUBLE_ANY_CARDS;
        table.rules.charlie = MOST_CHARLIE;
        table.has_count = table.has_indices = true;
        table.guesses = REAL_GUESSES;
        assert_true(rf_parse_tags("hi-lo", table.system.tag, NULL));
        rf_prepare_count(&table.system, &table.rules);
        /* As the count falls, each question in turn is answered no. */
        for (int number = 0; number < DECISIONS; number++)
            table.indices.at[number] =
                (struct index){true, true, (int16_t)(2 - (int)decision_numbered(number).question)};
        static struct casino_judge judge;
        assert_true(start_judge(&judge, &table) && judge_shoes(&judge, 1, 0, 4, NULL));
        const int nodes = (*judge.plan.moves)->nodes;
        most_nodes = nodes > most_nodes ? nodes : most_nodes;
        rf_free_plan(&judge.plan);
    }
    assert_in_range(most_nodes, MAX_NODES / 2, MAX_NODES * 3 / 4);
}

/* A round that runs past the cards finds zeros, and is played to its end before it is discarded. */
TEST(a_card_of_zero_ends_every_hand_at_a_stake)
{
    struct table_plan plan;
    one_round();
    table.rules.peeks = false;
    table.rules.takes_first_bet_only = true;
    assert_true(plan_for(&table, NULL, &plan));
    const struct moves *moves = *plan.moves;
    for (int node = FIRST_HAND; node < moves->nodes; node++)
        for (int card = 0; moves->node[node].kind == DRAWS && card <= TEN; card++)
            assert_in_range(moves->leap[node][card] / LEAP_A_NODE, FIRST_STAKE, FIRST_HAND - 1);
    rf_free_plan(&plan);
}

TEST(every_tried_decision_has_room)
{
    static struct tried_decisions tried;
    rf_list_tried_decisions(&(struct casino_rules){.surrender = EARLY_SURRENDER}, &tried);
    assert_in_range(tried.count, MOST_TRIED - 64, MOST_TRIED);
}

/* About one word in 100,000 is drawn again, and these have 4 million. */
TEST(every_kernel_deals_the_references_shoes)
{
    static struct shoes shoes;
    for (uint64_t first = 0; first < 20000; first += (uint64_t)SHOE_LANES * case_step()) {
        int cards[SHOE_LANES][MAX_SHOE], wrong = 0;
        for (int lane = 0; lane < SHOE_LANES; lane++)
            reference_shoe(5, first + (uint64_t)lane, MAX_DECKS, 0, cards[lane]);
        FOR_EACH_KERNEL (kernel) {
            shoes.kernel = kernel;
            rf_start_shoes(&shoes, &(struct casino_rules){.decks = MAX_DECKS}, 5, first);
            rf_deal_to(&shoes, MAX_SHOE);
            for (int at = 0; at < MAX_SHOE * SHOE_LANES; at++)
                wrong += shoes.value[at / SHOE_LANES][at % SHOE_LANES] % 10 !=
                         cards[at % SHOE_LANES][at / SHOE_LANES] % 10;
        }
        assert_int_equal(wrong, 0);
    }
}

/* These are a stored format. */
TEST(a_seed_stands_for_the_same_shoes_for_ever)
{
    int cards[MAX_SHOE];
    char letters[PACK_SIZE + 1] = "";
    reference_shoe(1, 0, 6, 0, cards);
    for (int t = 0; t < PACK_SIZE; t++)
        letters[t] = "23456789TA"[cards[t] - 2];
    assert_string_equal(letters, "9T7352837TTTT83266522AT284T697T9TT5TTT4ATTT93TT48T87");
}

TEST(a_fresh_shoe_is_dealt_only_as_far_as_its_round_goes)
{
    static struct shoes shoes;
    static struct wide_column columns[LUCK];
    struct table_plan plan;
    one_round();
    assert_true(plan_for(&table, NULL, &plan));
    struct winnings winnings = {columns,
                                0,
                                (int64_t[MOST_OUTCOMES]){0},
                                (int64_t[ACTIONS]){0},
                                &(int64_t){0},
                                .buckets = 1,
                                .variables = LUCK};
    start_for(&plan, &shoes, 1, 0);
    rf_play_shoes_portable(&plan, &shoes, SHOE_LANES, &winnings);
    assert_in_range(shoes.dealt, CARDS_A_BLOCK, 3 * CARDS_A_BLOCK);
    rf_free_plan(&plan);
}

TEST(play_stops_at_a_dealer_natural)
{
    one_round();
    assert_net(&table, "6A5T T", -1);
    assert_told(&table, "8T8A", "8 8, does not play\n");
}

TEST(without_a_hole_card_a_natural_takes_doubles_and_splits)
{
    one_round();
    table.rules.peeks = false;
    assert_net(&table, "6A5 T T", -2);
    assert_net(&table, "8T8 3T T A", -3);
}

TEST(two_naturals_push)
{
    one_round();
    assert_net(&table, "ATTA", 0);
    assert_net(&table, "ATT9", 1.5);
    table.rules.peeks = false;
    assert_net(&table, "ATTA", 0);
}

TEST(twenty_one_after_a_split_is_no_natural)
{
    one_round();
    assert_net(&table, "ATAT T T", 2);
    assert_net(&table, "ATA6 T T 5", 0);
}

TEST(split_aces_take_one_card)
{
    one_round();
    assert_told(&table, "ATA7 2 A 8", "Hand 1: A 2, stands\n      Hand 2: A A, stands\n");
    table.rules.hits_split_aces = true;
    assert_told(&table, "ATA7 2 8 9", "Hand 1: A 2, hits 8 (soft 21), stands\n");
    table.rules.resplits_aces = true;
    assert_told(&table, "ATA7 A 9", "Hand 1: A A, splits again: A 9, stands\n");
}

TEST(a_split_hand_is_finished_before_the_next_gets_its_second_card)
{
    one_round();
    assert_told(&table, "8T87 2 T 9",
                "Hand 1: 8 2, hits 10 (20), stands\n      Hand 2: 8 9, stands\n");
}

TEST(all_split_hands_face_one_dealer_hand)
{
    one_round();
    assert_net(&table, "868T T T 5 TTT", -2);
    assert_net(&table, "868T T T T 5", 2);
}

TEST(the_dealer_does_not_draw_without_a_live_hand)
{
    one_round();
    table.rules.cut = 6;
    assert_told(&table, "T253 T", "Round 2, from card 6\n");
    assert_told(&table, "A2T3", "Round 2, from card 5\n");
    table.rules.surrender = LATE_SURRENDER;
    assert_told(&table, "T263", "Round 2, from card 5\n");
    table.rules.surrender = NO_SURRENDER;
    table.rules.peeks = false;
    assert_told(&table, "T25 T", "Round 2, from card 5\n");
}

TEST(late_surrender_comes_after_the_peek_and_early_before_it)
{
    one_round();
    table.rules.surrender = LATE_SURRENDER;
    assert_net(&table, "TA6T", -1);
    assert_net(&table, "TA69", -0.5);
    assert_told(&table, "TT2T 4 5", "hits 4 (16), hits 5 (21)");
    table.rules.max_hands = 2;
    assert_told(&table, "8T8T 8 5", "Hand 1: 8 8, hits 5 (21)");
    table.rules.surrender = EARLY_SURRENDER;
    assert_net(&table, "TA6T", -0.5);
}

TEST(seven_players_can_empty_a_single_deck_within_a_round)
{
    static struct reference_casino plain;
    static struct reference_rounds played;
    one_round();
    table.rules.decks = 1;
    table.rules.players = MAX_CASINO_PLAYERS;
    table.rules.cut = PACK_SIZE;
    const struct casino_strategy strategy = strategy_at(&table);
    reference_of_strategy(&strategy, &plain);
    int reshuffles = 0;
    for (uint64_t number = 0; number < 200; number++) {
        int cards[MAX_SHOE];
        reference_shoe(1, number, 1, 0, cards);
        reference_play_shoe(&plain, cards, 1, number, &played);
        reshuffles += played.reshuffles;
        assert_true(shoes_agree(&table, 1, number, 1, NULL));
    }
    assert_in_range(reshuffles, 180, 200);
}

TEST(shoes_that_have_never_been_dealt_may_run_out_in_a_deal)
{
    static struct shoes shoes;
    static struct sitting sitting;
    struct table_plan plan;
    usual_table(&table);
    table.rules.decks = 1;
    table.rules.players = MAX_CASINO_PLAYERS;
    table.rules.cut = PACK_SIZE;
    assert_true(plan_for(&table, NULL, &plan));
    start_for(&plan, &shoes, 1, 0);
    rf_sit_down(&sitting, &plan, &shoes, SHOE_LANES, NULL);
    rf_set_cut(&sitting, &table.rules);
    int late = 0;
    for (const struct rounds *rounds; (rounds = rf_next_rounds(&sitting));)
        for (int row = 0; row < rounds->count; row++)
            late += position_of(rounds->start[row]) > PACK_SIZE - 3;
    assert_true(late > 0);
    rf_free_plan(&plan);
}

TEST(a_first_round_that_empties_the_shoe_goes_on_with_new_decks)
{
    one_round();
    table.rules.decks = 1;
    table.rules.players = MAX_CASINO_PLAYERS;
    table.chart = rf_threshold_chart(21, 21);
    assert_int_equal(play_stacked(&table, "2222222222222222222222222222222222222222222222222222")
                         ->played.reshuffles,
                     1);
}
