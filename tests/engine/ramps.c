/* Reading ramps, and finding them. */
#include "reference/judges/ramp_judge.h"
#include "support/test.h"

static const struct count_system *hi_lo(void)
{
    static struct count_system system = {.card_step = 1};
    assert_true(rf_parse_tags("hi-lo", system.tag, NULL));
    rf_prepare_count(&system, &(struct casino_rules){.decks = 6});
    return &system;
}

TEST(a_ramps_end_bets_extend_outward)
{
    static const int WANTED[][2] = {{-99, 0}, {0, 0}, {1, 2}, {3, 2}, {4, 8}, {99, 8}};
    static const char *const WRONG[] = {"",      "1:1,1:2", "1:0",    "1:-1",  "1:1.5",
                                        "21:1",  "1-12",    "1:1x",   "1:0x2", "1:2x0",
                                        "1:8x1", "1:x2",    "1:2x2x2"};
    struct ramp ramp;
    const struct count_system *system = hi_lo();
    assert_true(rf_parse_ramp("4:8, -1:0, +1:2", system, MOST_BET, &ramp, NULL));
    for (int i = 0; i < COUNT_OF(WANTED); i++)
        assert_int_equal(ramp.bet[count_bucket(system, WANTED[i][0])], WANTED[i][1]);
    assert_string_equal(rf_ramp_text(&ramp, system).text, "0:0,1:2,4:8");
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        assert_false(rf_parse_ramp(WRONG[i], system, MOST_BET, &ramp, NULL));
}

TEST(a_step_may_have_several_hands)
{
    const struct count_system *system = hi_lo();
    struct ramp ramp;
    assert_true(rf_parse_ramp("0:1x3, 2:2 X 3, 5:3", system, MOST_BET, &ramp, NULL));
    assert_int_equal(ramp.more_hands[count_bucket(system, 4)], 1);
    assert_int_equal(ramp.bet[count_bucket(system, 4)], 3);
    assert_string_equal(rf_ramp_text(&ramp, system).text, "1:3,2:2x3,5:3");
}

static int pick_at_random(void *state, int limit)
{
    return (int)random_below(state, (uint32_t)limit);
}

TEST(each_search_finds_the_best_of_all_ramps)
{
    struct ramp_cases cases = {0};
    uint64_t random = 1;
    for (int trial = 0; trial < 3000; trial++)
        if (!ramps_agree(pick_at_random, &random, &cases))
            fail_msg("case %d differs", trial);
    assert_in_range(cases.winning, 2000, 2900);
    assert_true(cases.too_risky > 300 && cases.held_back > 100);
}

TEST(a_ramp_may_be_typed_as_a_book_prints_it)
{
    const struct count_system *system = hi_lo();
    struct ramp ramp;
    struct spread spread;
    assert_true(
        rf_parse_ramp("−1:0, 0:$10, 3+:40, +5+: 2x$50", system, 10 * MOST_BET, &ramp, NULL));
    assert_string_equal(rf_ramp_text(&ramp, system).text, "-1:0,0:10,3:40,5:2x50");
    /* As units, it would bet ten times the money that it names. */
    assert_false(rf_parse_ramp("0:$5,3:$40", system, 10 * MOST_BET, &ramp, NULL));
    assert_true(rf_parse_spread("1–12", &spread, NULL) && spread.least == 1 && spread.most == 12);
}
