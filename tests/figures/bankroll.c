/* The formulas of risk, against bankrolls that the reference plays. */
#include "casino/setup/casino.h"
#include "reference/judges/casino_judge.h"
#include "support/studies.h"

#include <stdio.h>

enum { SHOES = 200000, BANKROLL = 150, TRIP_ROUNDS = 2000 };

#define GAME "decks=1 count=hi-lo cut=36 bets=0:1,1:4,2:2x5"

/* What a shoe does to a bankroll: in the end, and at its worst. */
static struct swing {
    double net, worst;
    int rounds;
} swings[SHOES];

/* Bankrolls draw their shoes from those that the formulas are given, so the luck of those shoes
 * drops out. */
static const riffle_result *play_and_price(void)
{
    static struct reference_casino plain[1 + MAX_CASINO_PLAYERS];
    static struct reference_rounds played;
    static riffle_result *priced;
    if (priced)
        return priced;
    riffle_study *study = study_of("casino sim", GAME " no-variance-reduction");
    const struct casino *casino = (const struct casino *)study;
    const struct table_plan plan = {.seating = rf_seating_at(casino, 0, strategy_of(casino, 0))};
    reference_of_plan(&plan, plain);
    for (struct swing *swing = swings; swing < swings + SHOES; swing++) {
        int cards[MAX_SHOE];
        reference_shoe(1, (uint64_t)(swing - swings), 1, 0, cards);
        reference_play_shoe(plain, cards, 1, (uint64_t)(swing - swings), &played);
        for (; swing->rounds < played.rounds; swing->rounds++) {
            const struct reference_round *round = &played.round[swing->rounds];
            swing->net += (round->net[0] + round->net[1]) * (round->count >= 2   ? 5
                                                             : round->count == 1 ? 4
                                                                                 : 1);
            swing->worst = fmin(swing->worst, swing->net);
        }
    }
    riffle_result *result = run_once(study, (riffle_run_options){.seed = 1, .packs = SHOES});
    riffle_settings *settings =
        settings_of_words("casino bets", "bankroll=150 hours=20 rounds-per-hour=100");
    priced = riffle_price(settings, result, NULL);
    riffle_settings_free(settings);
    riffle_result_free(result);
    return priced;
}

static int play_shoe(double *bankroll, uint64_t *random)
{
    const struct swing swing = swings[random_below(random, SHOES)];
    *bankroll += *bankroll + swing.worst > 0 ? swing.net : swing.worst;
    return swing.rounds;
}

/* The limit is five standard errors. One that has tripled is then ruined with the chance cubed,
 * which is allowed for. */
TEST(the_risk_of_ruin_is_that_of_simulated_bankrolls)
{
    enum { SAFE = 3 * BANKROLL, LIVES = 16000 };
    const double risk = estimate_of(play_and_price(), "bets", 0, "risk_of_ruin").mean;
    int ruined = 0;
    for (uint64_t life = 0, random = 1; life < LIVES; life++) {
        double bankroll = BANKROLL;
        while (bankroll > 0 && bankroll < SAFE)
            play_shoe(&bankroll, &random);
        ruined += bankroll <= 0;
    }
    const double early = (double)ruined / LIVES;
    print_message("formula %.4f, simulated %.4f\n", risk, early + (1 - early) * pow(risk, 3));
    assert_true(risk > 0.2 && risk < 0.8);
    assert_near(early + (1 - early) * pow(risk, 3), risk, 0.02);
}

TEST(so_are_a_trips_risk_and_its_chance_of_ending_ahead)
{
    enum { TRIPS = 40000 };
    const riffle_result *priced = play_and_price();
    const double risk = estimate_of(priced, "money", 0, "trip_risk").mean,
                 chance = estimate_of(priced, "money", 0, "chance_ahead").mean;
    double ruined = 0, ahead = 0;
    for (uint64_t trip = 0, random = 2; trip < TRIPS; trip++) {
        double bankroll = BANKROLL;
        for (int rounds = 0; bankroll > 0 && rounds < TRIP_ROUNDS;)
            rounds += play_shoe(&bankroll, &random);
        ruined += bankroll <= 0;
        ahead += bankroll > BANKROLL;
    }
    print_message("formulas %.4f and %.4f, simulated %.4f and %.4f\n", risk, chance, ruined / TRIPS,
                  ahead / TRIPS);
    assert_true(risk > 0.2 && risk < 0.9 * estimate_of(priced, "money", 0, "risk_of_ruin").mean);
    assert_near(ruined / TRIPS, risk, 0.02);
    assert_near(ahead / TRIPS, chance, 0.02);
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

TEST(the_bankroll_for_a_trip_has_the_risk_that_was_asked_for)
{
    const riffle_result *priced = play_and_price();
    char words[64];
    const double needed = estimate_of(priced, "money", 0, "trip_bankroll").mean;
    assert_true(needed < estimate_of(priced, "money", 0, "bankroll_for_risk").mean);
    for (int more = 0; more <= 1; more++) {
        snprintf(words, sizeof words, "bankroll=%d hours=20 rounds-per-hour=100",
                 (int)needed + more);
        riffle_settings *settings = settings_of_words("casino bets", words);
        riffle_result *again = riffle_price(settings, priced, NULL);
        assert_int_equal(estimate_of(again, "money", 0, "trip_risk").mean < 0.05, more);
        riffle_settings_free(settings);
        riffle_result_free(again);
    }
}

/* With the luck subtracted, most of these errors come from the variance. A standard deviation over
 * 100 seeds is good to 7%. */
TEST(a_trips_error_bars_match_the_scatter_between_seeds)
{
    enum { SEEDS = 100 };
    static const char *const NAMES[] = {"trip_risk", "trip_bankroll", "chance_ahead"};
    riffle_study *study = study_of("casino sim", GAME " variance-reduction=true");
    riffle_settings *settings =
        settings_of_words("casino bets", "bankroll=150 hours=1 rounds-per-hour=100");
    double sum[3] = {0}, squares[3] = {0}, claimed[3] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        const riffle_run_options run = {sizeof run, .seed = seed, .packs = 4000, .threads = 1};
        riffle_result *result = riffle_run(study, &run, NULL),
                      *priced = riffle_price(settings, result, NULL);
        for (int i = 0; i < COUNT_OF(NAMES); i++) {
            const riffle_estimate figure = estimate_of(priced, "money", 0, NAMES[i]);
            sum[i] += figure.mean;
            squares[i] += figure.mean * figure.mean;
            claimed[i] += figure.se * figure.se / SEEDS;
        }
        riffle_result_free(priced);
        riffle_result_free(result);
    }
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const double ratio =
            sqrt((squares[i] - sum[i] * sum[i] / SEEDS) / (SEEDS - 1) / claimed[i]);
        print_message("%s scatters %.2f times its error\n", NAMES[i], ratio);
        assert_near(ratio, 1, 0.25);
    }
    riffle_settings_free(settings);
    riffle_study_free(study);
}
