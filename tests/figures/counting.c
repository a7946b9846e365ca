/* Counting against a separate simulation, the published indices and simulated bankrolls. */
#include "casino/casino.h"
#include "casino/indices.h"
#include "reference/casino_judge.h"
#include "support/studies.h"

/* Hi-Lo, six decks and basic strategy, by 40 million shoes of a scalar program that shares no code
 * or generator with riffle. */
TEST(the_table_by_count_agrees_with_a_separate_simulation)
{
    static const struct {
        int count;
        double share, mean, mean_square;
    } ROWS[] = {{-6, 0.012413, -0.03453, 1.4064}, {-5, 0.021231, -0.02816, 1.3916},
                {-4, 0.039005, -0.02194, 1.3768}, {-3, 0.067454, -0.01633, 1.3628},
                {-2, 0.124217, -0.01104, 1.3495}, {-1, 0.189438, -0.00612, 1.3377},
                {0, 0.266088, -0.00185, 1.3264},  {1, 0.117821, 0.00379, 1.3123},
                {2, 0.064784, 0.00845, 1.3000},   {3, 0.036718, 0.01297, 1.2880},
                {4, 0.020855, 0.01730, 1.2765},   {5, 0.011835, 0.02077, 1.2660},
                {6, 0.006449, 0.02546, 1.2549}};
    enum { SHOES = 10000000 };
    riffle_result *result =
        run_casino(riffle_casino_sim_new, (riffle_casino_options){.count = "hi-lo"}, SHOES);
    for (int i = 0, row = 0; i < COUNT_OF(ROWS); i++) {
        while (count_of(result, "by_count", row, "count") < ROWS[i].count)
            row++;
        riffle_estimate ev = estimate_of(result, "by_count", row, "ev");
        assert_near(ev.mean, ROWS[i].mean, 4 * ev.se * sqrt(1 + SHOES / 4e7));
        assert_near(number_of(result, "by_count", row, "share"), ROWS[i].share, 0.0002);
        assert_near(number_of(result, "by_count", row, "variance") + ev.mean * ev.mean,
                    ROWS[i].mean_square, 0.005);
    }
    assert_near(number_of(result, "counting", 0, "betting_correlation"), 0.97, 0.005);
    riffle_result_free(result);
}

struct agreement {
    int plays, close, lean;
};

static void hold_to_published(const riffle_result *result, const char *set,
                              struct agreement *agreement)
{
    struct indices derived = {0}, published = {0};
    struct capture file;
    const char *text = rf_published_indices(set, strlen(set));
    assert_true(riffle_result_write_indices(result, open_capture(&file), NULL));
    close_capture(&file);
    assert_true(rf_read_indices(file.bytes, file.size, &derived, NULL));
    assert_true(rf_read_indices(text, strlen(text), &published, NULL));
    for (int decision = 0; decision < DECISIONS; decision++) {
        struct index ours = derived.at[decision], theirs = published.at[decision];
        bool is_found = theirs.is_set && ours.is_set && ours.answer == theirs.answer;
        agreement->plays += theirs.is_set;
        agreement->close += is_found && abs(ours.count - theirs.count) <= 1;
        agreement->lean += is_found ? ours.count - theirs.count : 0;
    }
    free(file.bytes);
}

TEST(the_published_indices_come_out_and_insurance_crosses_at_three)
{
    struct agreement agreement = {0};
    riffle_casino_options options = {.count = "hi-lo"};
    riffle_result *result = run_casino(riffle_casino_indices_new, options, 2e6);
    hold_to_published(result, "illustrious-18", &agreement);
    int row = 0;
    while (strcmp(riffle_result_text(result, "indices", (size_t)row, "hand"), "insurance") != 0)
        row++;
    assert_int_equal(count_of(result, "indices", row, "index"), 3);
    riffle_estimate insurance = estimate_of(result, "indices", row, "crossing");
    assert_near(insurance.mean, 3.0, 0.15);
    assert_true(insurance.se < 0.06);
    riffle_result_free(result);

    options.surrender = "late";
    result = run_casino(riffle_casino_indices_new, options, 1e6);
    hold_to_published(result, "fab-4", &agreement);
    riffle_result_free(result);
    print_message("%d of %d within a point, leaning %+d in all\n", agreement.close, agreement.plays,
                  agreement.lean);
    assert_int_equal(agreement.plays, 22);
    assert_in_range(agreement.close, 20, 22);
    assert_near(agreement.lean / 22.0, 0, 0.3);
}

enum { RUIN_SHOES = 300000 };

/* What a shoe does to a bankroll: in the end, and at its worst. */
struct swing {
    double net, worst;
};

static void play_swings(const riffle_study *study, struct swing swings[RUIN_SHOES])
{
    static struct reference_casino plain;
    static struct reference_rounds played;
    const struct casino_strategy strategy = strategy_of((const struct casino *)study, 0);
    reference_of_strategy(&strategy, &plain);
    for (uint64_t shoe = 0; shoe < RUIN_SHOES; shoe++) {
        int cards[MAX_SHOE];
        reference_shoe(1, shoe, 1, cards);
        reference_play_shoe(&plain, cards, 1, shoe, &played);
        for (int i = 0; i < played.rounds; i++) {
            const int count = played.round[i].count;
            swings[shoe].net += played.round[i].net[0] * (count >= 2 ? 8 : count == 1 ? 4 : 1);
            swings[shoe].worst = fmin(swings[shoe].worst, swings[shoe].net);
        }
    }
}

/* Bankrolls draw their shoes from those that the formula is given, so the luck of those shoes drops
 * out. The limit is five standard errors. One that has tripled is then ruined with the chance
 * cubed, which is allowed for. */
TEST(the_risk_of_ruin_is_that_of_simulated_bankrolls)
{
    enum { BANKROLL = 150, SAFE = 3 * BANKROLL, LIVES = 16000 };
    static struct swing swings[RUIN_SHOES];
    riffle_casino_options options = {sizeof options,        .decks = 1,      .count = "hi-lo",
                                     .bets = "0:1,1:4,2:8", .has_cut = true, .cut = 36};
    riffle_study *study = riffle_casino_sim_new(&options, NULL);
    play_swings(study, swings);
    int ruined = 0;
    for (uint64_t life = 0, random = 1; life < LIVES; life++) {
        double bankroll = BANKROLL;
        while (bankroll > 0 && bankroll < SAFE) {
            const struct swing swing = swings[random_below(&random, RUIN_SHOES)];
            bankroll += bankroll + swing.worst > 0 ? swing.net : swing.worst;
        }
        ruined += bankroll <= 0;
    }
    riffle_result *result = run(study, (riffle_run_options){.seed = 1, .packs = RUIN_SHOES}),
                  *priced = riffle_casino_bets(
                      result,
                      &(riffle_casino_bets_options){sizeof(riffle_casino_bets_options),
                                                    .bankroll = BANKROLL},
                      NULL);
    double risk = estimate_of(priced, "bets", 0, "risk_of_ruin").mean,
           early = (double)ruined / LIVES;
    print_message("formula %.4f, simulated %.4f\n", risk, early + (1 - early) * pow(risk, 3));
    assert_true(risk > 0.2 && risk < 0.8);
    assert_near(early + (1 - early) * pow(risk, 3), risk, 0.02);
    riffle_result_free(priced);
    riffle_result_free(result);
    riffle_study_free(study);
}

TEST(the_figures_of_risk_follow_their_formulas_and_carry_the_interval)
{
    riffle_result *result =
        run_casino(riffle_casino_sim_new, (riffle_casino_options){.decks = 1, .count = "zen"}, 1e5);
    riffle_casino_bets_options bets = {sizeof bets, .spread = "1-6", .bankroll = 300, .risk = 0.01};
    riffle_result *priced = riffle_casino_bets(result, &bets, NULL);
    riffle_estimate win = estimate_of(priced, "bets", 0, "win_rate");
    double variance = pow(number_of(priced, "bets", 0, "sd"), 2);
    assert_true(win.low > 0);
    assert_near(estimate_of(priced, "bets", 0, "n0").mean, 100 * variance / pow(win.mean, 2), 1e-6);
    assert_near(estimate_of(priced, "bets", 0, "n0").high, 100 * variance / pow(win.low, 2), 1e-6);
    assert_near(estimate_of(priced, "bets", 0, "score").low, 1e4 * pow(win.low, 2) / variance,
                1e-9);
    assert_near(estimate_of(priced, "bets", 0, "risk_of_ruin").low, exp(-600 * win.high / variance),
                1e-12);
    assert_near(
        exp(-2 * win.mean * estimate_of(priced, "bets", 0, "bankroll_for_risk").mean / variance),
        0.01, 1e-12);
    riffle_result_free(priced);
    riffle_result_free(result);
}
