/* The casino studies' estimates, against per-shoe rows of the reference. */
#include "casino/setup/casino.h"
#include "casino/sim/tally.h"
#include "reference/judges/casino_judge.h"
#include "result/study/result.h"
#include "support/studies.h"

#include <stdio.h>

enum { SHOES = 1300 };

struct rows_of_shoes {
    double net[SHOES], rounds[SHOES], influence[SHOES], mean, variance;
};

static int flat(int count)
{
    (void)count;
    return 1;
}

static int ramp(int count)
{
    return count < -1 ? 0 : count < 2 ? 1 : count < 4 ? 3 : 8;
}

static int only_at_2(int count)
{
    return count == 2;
}

/* Each bet is placed in turn, as a player would. */
static void play_plainly(const riffle_study *study, int strategy, int (*bet)(int),
                         struct rows_of_shoes *rows)
{
    static struct reference_casino plain[1 + MAX_CASINO_PLAYERS];
    static struct reference_rounds played;
    double squares = 0, rounds = 0;
    const struct casino *casino = (const struct casino *)study;
    const struct seating seating = seating_of(strategy_of(casino, strategy));
    struct table_plan plan;
    assert_true(rf_plan_table(&seating, (struct plan_options){.wants_luck = casino->subtracts_luck},
                              &plan, NULL));
    reference_of_plan(&plan, plain);
    for (int shoe = 0, cards[MAX_SHOE]; shoe < SHOES; shoe++) {
        reference_shoe(1, (uint64_t)shoe, plain->decks, 0, cards);
        reference_play_shoe(plain, cards, 1, (uint64_t)shoe, &played);
        rows->net[shoe] = 0;
        rounds += rows->rounds[shoe] = played.rounds * plain->players;
        for (int i = 0; i < played.rounds * plain->players; i++) {
            const int round = i / plain->players, seat = i % plain->players;
            const double stake = bet(played.round[round].count),
                         net = stake * played.round[round].net[seat];
            rows->net[shoe] += net - stake * ldexp((double)played.round[round].luck[seat], -21);
            squares += net * net;
        }
    }
    rf_free_plan(&plan);
    rows->mean = ratio_of_rows(rows->net, rows->rounds, SHOES, rows->influence);
    rows->variance = squares / rounds - rows->mean * rows->mean;
}

SLOW_TEST(a_priced_ramp_equals_the_same_ramp_played_standard_error_included)
{
    static struct rows_of_shoes rows;
    for (int players = 1; players <= 3; players += 2) {
        riffle_casino_options options = {sizeof options,
                                         .players = players,
                                         .surrender = "late",
                                         .count = "hi-lo",
                                         .indices = (const char *[]){"both"},
                                         .index_count = 1};
        riffle_study *study = with_luck_left_in(riffle_casino_sim_new(&options, NULL));
        riffle_result *result = run(study, (riffle_run_options){.seed = 1, .packs = SHOES});
        play_plainly(study, 0, flat, &rows);
        assert_from_rows(estimate_of(result, NULL, 0, "ev"), rows.mean, rows.influence, SHOES);
        assert_near(number_of(result, NULL, 0, "sd"), sqrt(rows.variance), 1e-12);

        riffle_casino_bets_options bets = {sizeof bets, .bets = "-2:0,-1:1,2:3,4:8"};
        riffle_result *priced = riffle_casino_bets(result, &bets, NULL);
        play_plainly(study, 0, ramp, &rows);
        assert_from_rows(rf_times(estimate_of(priced, "bets", 0, "win_rate"), 0.01), rows.mean,
                         rows.influence, SHOES);
        assert_near(number_of(priced, "bets", 0, "sd"), 10 * sqrt(rows.variance), 1e-9);
        riffle_result_free(priced);
        riffle_result_free(result);
        riffle_study_free(study);
    }
}

TEST(a_comparison_is_paired_by_shoe)
{
    static struct rows_of_shoes first, second;
    riffle_casino_options options = {sizeof options, (const char *[]){"stick:17", "stick:15/18"}, 2,
                                     .decks = 2};
    riffle_study *study = with_luck_left_in(riffle_casino_compare_new(&options, NULL));
    riffle_result *result = run(study, (riffle_run_options){.seed = 1, .packs = SHOES});
    play_plainly(study, 0, flat, &first);
    play_plainly(study, 1, flat, &second);
    for (int shoe = 0; shoe < SHOES; shoe++)
        first.influence[shoe] -= second.influence[shoe];
    assert_from_rows(estimate_of(result, "pairs", 0, "difference"), first.mean - second.mean,
                     first.influence, SHOES);
    riffle_result_free(result);
    riffle_study_free(study);
}

SLOW_TEST(a_count_with_all_tags_zero_changes_nothing)
{
    riffle_result *plain =
        run_casino(riffle_casino_sim_new, (riffle_casino_options){.decks = 2}, SHOES);
    riffle_result *counted = run_casino(
        riffle_casino_sim_new,
        (riffle_casino_options){.decks = 2, .count = "0,0,0,0,0,0,0,0,0,0", .bets = "0:1,1:9"},
        SHOES);
    const riffle_estimate wanted = estimate_of(plain, NULL, 0, "ev"),
                          got[] = {estimate_of(counted, NULL, 0, "ev"),
                                   estimate_of(counted, "by_count", 0, "ev"),
                                   rf_times(estimate_of(counted, "bets", 0, "win_rate"), 0.01)};
    for (int i = 0; i < COUNT_OF(got); i++) {
        assert_near(got[i].mean, wanted.mean, 1e-15);
        assert_near(got[i].se, wanted.se, 1e-15);
    }
    assert_int_equal(count_of(counted, "by_count", 0, "rounds"),
                     count_of(plain, NULL, 0, "rounds"));
    riffle_result_free(plain);
    riffle_result_free(counted);
}

static const char *const LUCKY[] = {"", "decks=1 players=7 penetration=1 no-peek surrender=early",
                                    "players=2 count=ko bets=0:1,2:4",
                                    "count=hi-lo indices=both surrender=late"};

static riffle_result *run_with_luck(const char *settings, bool is_subtracted,
                                    riffle_run_options options)
{
    char all[128];
    snprintf(all, sizeof all, "%s variance-reduction=%s", settings,
             is_subtracted ? "true" : "false");
    return run_once(study_of("casino sim", all), options);
}

SLOW_TEST(subtracting_the_luck_leaves_real_play_as_it_was_to_the_bit)
{
    for (int i = 0; i < COUNT_OF(LUCKY); i++) {
        const riffle_run_options options = {.seed = 1, .packs = SHOES};
        riffle_result *plain = run_with_luck(LUCKY[i], false, options),
                      *adjusted = run_with_luck(LUCKY[i], true, options);
        const riffle_estimate wanted = estimate_of(plain, NULL, 0, "ev"),
                              raw = estimate_of(adjusted, NULL, 0, "raw_ev"),
                              ev = estimate_of(adjusted, NULL, 0, "ev");
        assert_memory_equal(&raw, &wanted, sizeof raw);
        assert_true(number_of(plain, NULL, 0, "sd") == number_of(adjusted, NULL, 0, "sd"));
        assert_true(number_of(plain, "results", 3, "share") ==
                    number_of(adjusted, "results", 3, "share"));
        if (i >= 2)
            assert_true(number_of(plain, "by_count", 9, "variance") ==
                        number_of(adjusted, "by_count", 9, "variance"));
        assert_near(number_of(adjusted, NULL, 0, "variance_ratio"), pow(raw.se / ev.se, 2), 1e-9);
        assert_true(raw.se > (i == 1 ? 3 : 10) * ev.se);
        riffle_result_free(plain);
        riffle_result_free(adjusted);
    }
}

SLOW_TEST(adjusted_figures_are_those_of_the_references_rows)
{
    static struct rows_of_shoes rows;
    riffle_study *study =
        study_of("casino sim", "players=2 count=hi-lo indices=both variance-reduction");
    riffle_result *result = run(study, (riffle_run_options){.seed = 1, .packs = SHOES});
    /* The rows know nothing of the count's luck, so it is taken for none, as in an older result. */
    memset(result->tally + cell_at(&study->shape, COUNT_LUCK, 0, 0), 0,
           (size_t)study->shape.may_be_absent * sizeof *result->tally);
    assert_true(rf_report_tally(result, study, NULL));
    riffle_casino_bets_options bets = {sizeof bets, .bets = "-2:0,-1:1,2:3,4:8"};
    riffle_result *priced = riffle_casino_bets(result, &bets, NULL);
    int row = 0;
    while (count_of(result, "by_count", row, "count") < 2)
        row++;
    const struct {
        int (*bet)(int);
        riffle_estimate got;
    } figures[] = {{flat, estimate_of(result, NULL, 0, "ev")},
                   {ramp, rf_times(estimate_of(priced, "bets", 0, "win_rate"), 0.01)},
                   {only_at_2, rf_times(estimate_of(result, "by_count", row, "ev"),
                                        number_of(result, "by_count", row, "share"))}};
    for (int i = 0; i < COUNT_OF(figures); i++) {
        /* The reference's luck is not rounded. */
        play_plainly(study, 0, figures[i].bet, &rows);
        double squares = 0;
        for (int shoe = 0; shoe < SHOES; shoe++)
            squares += rows.influence[shoe] * rows.influence[shoe];
        assert_near(figures[i].got.mean, rows.mean, 0.2 * sqrt(squares));
        if (figures[i].bet != only_at_2)
            assert_near(figures[i].got.se, sqrt(squares), 0.01 * sqrt(squares));
    }
    riffle_result_free(priced);
    riffle_result_free(result);
    riffle_study_free(study);
}
