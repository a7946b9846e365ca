/* The numbers that the Black Jack simulation reports. */
#include "support/studies.h"

enum { PACKS = 5003 };
enum { ONE, GAMES, DEALER, WINS, LOSSES, TIES, BOTH_BUST, BUSTS, NET, KINDS };

static double rows[KINDS][PACKS];

static void fill_rows(const struct reference_table *table, int seat)
{
    for (int i = 0; i < PACKS; i++) {
        char letters[PACK_SIZE + 1];
        reference_letters(1, (uint64_t)i, letters);
        struct reference_counts counts = reference_blackjack(table, letters);
        rows[ONE][i] = 1;
        rows[GAMES][i] = counts.games;
        rows[DEALER][i] = counts.dealer_wins;
        rows[WINS][i] = counts.seat[seat].wins;
        rows[LOSSES][i] = counts.seat[seat].losses;
        rows[TIES][i] = counts.seat[seat].ties;
        rows[BOTH_BUST][i] = counts.seat[seat].both_bust;
        rows[BUSTS][i] = counts.seat[seat].busts;
        rows[NET][i] = rows[WINS][i] - rows[LOSSES][i];
    }
}

static const struct {
    const char *table, *count, *estimate;
    int top, bottom;
} FIGURES[] = {
    {"seats", "wins", "win_rate", WINS, GAMES},
    {"seats", "losses", "loss_rate", LOSSES, GAMES},
    {"seats", "ties", "tie_rate", TIES, GAMES},
    {"seats", "both_bust", "both_bust_rate", BOTH_BUST, GAMES},
    {"seats", "busts", "bust_rate", BUSTS, GAMES},
    {"seats", NULL, "margin", NET, GAMES},
    {"seats", NULL, "wins_per_pack", WINS, ONE},
    {"dealer", "wins", "wins_per_game", DEALER, GAMES},
    {"dealer", NULL, "wins_per_pack", DEALER, ONE},
    {NULL, "games", "games_per_pack", GAMES, ONE},
};

static void assert_figures(const riffle_result *result, int seat)
{
    for (int f = 0; f < COUNT_OF(FIGURES); f++) {
        static double influence[PACKS];
        const double *top = rows[FIGURES[f].top];
        int row = FIGURES[f].top >= WINS ? seat : 0;
        double mean = ratio_of_rows(top, rows[FIGURES[f].bottom], PACKS, influence), sum = 0;
        assert_from_rows(estimate_of(result, FIGURES[f].table, row, FIGURES[f].estimate), mean,
                         influence, PACKS);
        for (int i = 0; i < PACKS; i++)
            sum += top[i];
        if (FIGURES[f].count)
            assert_int_equal(count_of(result, FIGURES[f].table, row, FIGURES[f].count), (int)sum);
    }
}

TEST(every_count_mean_and_standard_error_equals_one_from_per_pack_rows)
{
    static const char *const NAMES[] = {"stick:17", "stick:15/18", "stick:12", "stick:21",
                                        "stick:19/13"};
    static const int LIMITS[][2] = {{17, 17}, {15, 18}, {12, 12}, {21, 21}, {19, 13}};
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        struct reference_table table = {.players = players};
        for (int seat = 0; seat < players; seat++)
            table.strategy[seat] = reference_stick(LIMITS[seat][0], LIMITS[seat][1]);
        riffle_result *result =
            run_once(new_sim((riffle_blackjack_sim_options){
                         .players = players, .strategies = NAMES, .strategy_count = players}),
                     (riffle_run_options){.seed = 1, .packs = PACKS});
        for (int seat = 0; seat < players; seat++) {
            fill_rows(&table, seat);
            assert_figures(result, seat);
        }
        riffle_result_free(result);
    }
}

TEST(an_event_that_did_not_happen_has_no_spread_but_an_upper_bound)
{
    const char *names[] = {"stick:13", "stick:12"};
    riffle_study *study = new_sim((riffle_blackjack_sim_options){
        .players = 2, .strategies = names, .strategy_count = 2, .max_games = 2});
    int without_events = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        riffle_result *result = run(study, (riffle_run_options){.seed = seed, .packs = 100});
        riffle_estimate rare = estimate_of(result, "seats", 0, "both_bust_rate");
        without_events += rare.mean == 0;
        assert_true((rare.se == 0) == (rare.mean == 0) && rare.high > rare.mean + 0.01);
        assert_true(estimate_of(result, "seats", 1, "bust_rate").high == 0);
        riffle_result_free(result);
    }
    assert_true(without_events > 0);
    riffle_study_free(study);
}
