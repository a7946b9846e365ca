/* A counter's studies, against per-shoe rows of the reference and against each other. */
#include "casino/sim/tally.h"
#include "reference/judges/casino_judge.h"
#include "stats/normal.h"
#include "support/studies.h"

#include <stdio.h>

enum { SHOES = 1300 };

#define TABLE "decks=2 strategy=stick:15/18 "

static riffle_result *run_words(const char *command, const char *words, uint64_t shoes)
{
    return run_once(study_of(command, words), (riffle_run_options){.seed = 1, .packs = shoes});
}

struct rows_of_shoes {
    double net[SHOES], time[SHOES], of_seat[3][SHOES], hands_of_seat[3][SHOES];
    double squares, staked, all_time, left;
};

/* The ramp is 0:1,2:2x3,4:3x5. */
static void play_plainly(const struct casino *casino, int table_change, struct rows_of_shoes *rows)
{
    static struct reference_casino plain[1 + MAX_CASINO_PLAYERS];
    static struct reference_rounds played;
    const struct table_plan plan = {.seating = rf_seating_at(casino, 0, strategy_of(casino, 0))};
    reference_of_plan(&plan, plain);
    for (int shoe = 0, cards[MAX_SHOE]; shoe < SHOES; shoe++) {
        reference_shoe(1, (uint64_t)shoe, plain->decks, 0, cards);
        reference_play_shoe(plain, cards, 1, (uint64_t)shoe, &played);
        rows->all_time += rows->time[shoe] = played.rounds + played.has_left * table_change;
        rows->left += played.has_left;
        for (const struct reference_round *round = played.round;
             round < played.round + played.rounds; round++) {
            const int bet = round->is_watched   ? 0
                            : round->count >= 4 ? 5
                            : round->count >= 2 ? 3
                                                : 1;
            double net = 0;
            assert_int_equal(round->spots, 3 + bet / 2);
            for (int spot = 0; spot < round->spots; spot++) {
                net += round->seat[spot] == 1 ? bet * round->net[spot] : 0;
                rows->of_seat[round->seat[spot]][shoe] += round->net[spot];
                rows->hands_of_seat[round->seat[spot]][shoe]++;
            }
            rows->net[shoe] += net;
            rows->squares += net * net;
            rows->staked += bet > 0;
        }
    }
}

TEST(a_back_counter_of_several_hands_has_the_figures_of_its_rounds)
{
    static struct rows_of_shoes rows;
    double influence[SHOES];
    riffle_study *study = study_of(
        "casino sim", "decks=2 players=3 strategy=stick:17 strategy=stick:15/18 strategy=stick:12 "
                      "seat=2 count=hi-lo indices=illustrious-18 bets=0:1,2:2x3,4:3x5 wong-in=1 "
                      "wong-out=-2 table-change=7 no-variance-reduction");
    play_plainly((const struct casino *)study, 7, &rows);
    riffle_result *result = run_once(study, (riffle_run_options){.seed = 1, .packs = SHOES});
    const double rate = ratio_of_rows(rows.net, rows.time, SHOES, influence);
    assert_from_rows(rf_times(estimate_of(result, "bets", 0, "win_rate"), 0.01), rate, influence,
                     SHOES);
    assert_near(number_of(result, "bets", 0, "sd"),
                10 * sqrt(rows.squares / rows.all_time - rate * rate), 1e-9);
    assert_near(number_of(result, "bets", 0, "played_share"), rows.staked / rows.all_time, 1e-12);
    assert_near(number_of(result, "back_counting", 0, "left_share"), rows.left / SHOES, 1e-12);
    assert_near(number_of(result, "back_counting", 0, "moving_share"),
                7 * rows.left / rows.all_time, 1e-12);
    for (int seat = 0; seat < 3; seat++) {
        const double ev =
            ratio_of_rows(rows.of_seat[seat], rows.hands_of_seat[seat], SHOES, influence);
        assert_from_rows(estimate_of(result, "seats", seat, "ev"), ev, influence, SHOES);
    }
    assert_string_equal(riffle_result_text(result, "seats", 2, "strategy"), "stick:12");
    riffle_result_free(result);
}

TEST(a_studied_seat_has_the_figures_of_its_row_in_a_pooled_run)
{
    for (int luck = 0; luck < 2; luck++) {
        char words[128];
        snprintf(words, sizeof words, TABLE "players=3 variance-reduction=%d", luck);
        riffle_result *pooled = run_words("casino sim", words, SHOES);
        snprintf(words, sizeof words, TABLE "players=3 variance-reduction=%d seat=3", luck);
        riffle_result *alone = run_words("casino sim", words, SHOES);
        const riffle_estimate got = estimate_of(alone, NULL, 0, "ev"),
                              wanted = estimate_of(pooled, "seats", 2, "ev");
        assert_near(got.mean, wanted.mean, 1e-14);
        assert_near(got.se, wanted.se, 1e-14);
        riffle_result_free(pooled);
        riffle_result_free(alone);
    }
}

TEST(an_irc_shifts_the_counts_and_nothing_else)
{
    riffle_result *usual =
                      run_words("casino sim", TABLE "count=ko bets=0:1,2:5 wong-out=-7", SHOES),
                  *shifted = run_words("casino sim",
                                       TABLE "count=ko irc=96 bets=100:1,102:5 wong-out=93", SHOES);
    assert_int_equal(usual->tally_length, shifted->tally_length);
    assert_memory_equal(usual->tally, shifted->tally,
                        (size_t)usual->tally_length * sizeof *usual->tally);
    riffle_result_free(usual);
    riffle_result_free(shifted);
}

TEST(the_normal_distribution_is_the_c_librarys_and_goes_beyond_its_range)
{
    for (int i = -300; i <= 80; i++) {
        const double z = i / 10.0, wanted = exp(-2) * erfc(-z * M_SQRT1_2) / 2;
        assert_near(rf_normal_below(z, -2), wanted, 1e-12 * wanted);
    }
    assert_near(rf_normal_below(-100, 5000), (1 - 1e-4) / 100 / sqrt(2 * M_PI), 1e-9);
}

static riffle_result *priced(const riffle_result *simulated, const char *words)
{
    riffle_error error;
    riffle_settings *settings = settings_of_words("casino bets", words);
    riffle_result *result = riffle_price(settings, simulated, &error);
    if (!result)
        fail_msg("%s", error.message);
    riffle_settings_free(settings);
    return result;
}

static const riffle_result *winning_game(void)
{
    static riffle_result *result;
    if (!result)
        result = run_words("casino sim", "decks=1 count=hi-lo variance-reduction", 4000);
    return result;
}

TEST(money_and_hours_follow_from_the_units_by_their_formulas)
{
    riffle_result *units = priced(winning_game(), "bets=0:1,2:4 bankroll=100"),
                  *money =
                      priced(winning_game(),
                             "bets=0:1,2:4 min-bet=25 bankroll=2500 rounds-per-hour=80 hours=50");
    const riffle_estimate rate = rf_times(estimate_of(units, "bets", 0, "win_rate"), 0.25);
    const double sd = 2.5 * number_of(units, "bets", 0, "sd"), n = 4000, reach = sd * sqrt(2 * n);
    assert_near(estimate_of(money, "money", 0, "win_per_hour").se, 80 * rate.se, 1e-9);
    assert_near(number_of(money, "money", 0, "sd_per_hour"), sd * sqrt(80), 1e-9);
    assert_near(estimate_of(money, "money", 0, "hours_to_n0").mean,
                estimate_of(units, "bets", 0, "n0").mean / 80, 1e-9);
    assert_near(estimate_of(money, "money", 0, "risk_of_ruin").mean,
                estimate_of(units, "bets", 0, "risk_of_ruin").mean, 1e-12);
    assert_near(estimate_of(money, "money", 0, "trip_risk").mean,
                erfc((2500 + rate.mean * n) / reach) / 2 +
                    exp(-5000 * rate.mean / sd / sd) * erfc((2500 - rate.mean * n) / reach) / 2,
                1e-12);
    assert_near(estimate_of(money, "over_time", 10, "range").high,
                2500 + rate.mean * n + 1.959964 * sd * sqrt(n), 0.01);
    assert_near(number_of(money, "steps", 1, "bet"), 100, 0);
    riffle_result_free(units);
    riffle_result_free(money);
}

SLOW_TEST(a_larger_bankroll_wins_more_in_whole_chips_and_the_least_one_is_as_said)
{
    double won = 0;
    riffle_result *none =
        priced(winning_game(), "min-bet=10 max-bet=80 chip=5 kelly=1 bankroll=100");
    const int needed = (int)ceil(estimate_of(none, "risk_limit", 0, "bankroll_needed").high);
    for (int bankroll = needed * 99 / 100; bankroll < 4 * needed;
         bankroll = bankroll < needed ? needed : bankroll + needed / 4) {
        char words[128];
        snprintf(words, sizeof words, "min-bet=10 max-bet=80 chip=5 kelly=1 bankroll=%d", bankroll);
        riffle_result *result = priced(winning_game(), words);
        assert_string_equal(riffle_result_text(result, "risk_limit", 0, "is_met"),
                            bankroll < needed ? "no" : "yes");
        assert_true((estimate_of(result, "money", 0, "risk_of_ruin").high <= exp(-2)) ==
                    (bankroll >= needed));
        /* The ramps are chosen on other shoes, so the order of two that are close may not hold. */
        const riffle_estimate win = estimate_of(result, "money", 0, "win_per_hour");
        assert_true(win.mean >= won - win.se / 10);
        won = win.mean;
        double bet;
        for (size_t step = 0; riffle_result_number(result, "steps", step, "bet", &bet); step++)
            assert_true(bet >= 10 && bet <= 80 && fmod(bet, 5) == 0);
        assert_null(riffle_result_note(result));
        riffle_result_free(result);
    }
    assert_true(won > 1.5 * estimate_of(none, "money", 0, "win_per_hour").mean);
    riffle_result_free(none);
}

TEST(under_a_flat_ramp_an_index_adds_its_flat_gain_times_the_bet)
{
    riffle_result *flat =
                      run_words("casino indices", "decks=1 count=hi-lo variance-reduction", 5000),
                  *staked =
                      run_words("casino indices",
                                "decks=1 count=hi-lo variance-reduction bets=0:3 top=4", 5000);
    double total = 0;
    for (int row = 0; row < 4; row++) {
        total += 300 * estimate_of(flat, "indices", row, "gain").mean;
        assert_near(estimate_of(staked, "indices", row, "total").mean, total, 1e-12);
    }
    assert_int_equal(count_of(staked, NULL, 0, "plays"), 4);
    assert_null(riffle_result_text(staked, "indices", 4, "hand"));
    riffle_result_free(flat);
    riffle_result_free(staked);
}
