/* The whole Black Jack simulation. An item is a pack. */
#include "blackjack/solver.h"
#include "plain/plain.h"
#include "studies.h"

#include <math.h>

enum { PACKS = 500000, PLAIN_PACKS = 20000, CHECKED_PACKS = 4000 };

/* The first seat's rate by the reference has a standard error below this fifth. */
static const double SLACK = 5 * 0.004;

static double reference_rate(const struct reference_table *table)
{
    double wins = 0, games = 0;
    for (uint64_t pack = 0; pack < CHECKED_PACKS; pack++) {
        char letters[PACK_SIZE + 1];
        reference_letters(0, pack, letters);
        struct reference_counts counts = reference_blackjack(table, letters);
        wins += counts.seat[0].wins;
        games += counts.games;
    }
    return wins / games;
}

static void simulate_plainly(struct bench *bench, int players)
{
    struct plain_wins wins = {0};
    uint64_t random = 1;
    int values[PACK_SIZE];
    plain_sorted_values(values);
    while (bench_next_batch(bench)) {
        for (int pack = 0; pack < PLAIN_PACKS; pack++) {
            plain_shuffle(&random, values);
            plain_play(values, players, &wins);
        }
    }
    struct reference_table table = reference_contest(players);
    CHECK(bench, fabs((double)wins.of[0] / (double)wins.games - reference_rate(&table)) < SLACK);
    bench_count(bench, PLAIN_PACKS, 0);
}

static void simulate(struct bench *bench, int variant, int players, int threads, int times)
{
    if (variant == PLAIN) {
        simulate_plainly(bench, players);
        return;
    }
    riffle_blackjack_sim_options options = {sizeof options, .players = players};
    riffle_result *result = time_study(bench, variant, riffle_blackjack_sim_new(&options, NULL),
                                       PACKS * (uint64_t)times, threads);
    struct reference_table table = reference_contest(players);
    CHECK(bench, is_close(result, "seats", "win_rate", reference_rate(&table), SLACK));
    riffle_result_free(result);
}

/* It plays one strategy a pack, where the comparison plays nine. */
static void lone_player(struct bench *bench, int variant)
{
    simulate(bench, variant, 1, 1, 1);
}
BASELINE(blackjack_sim, lone_player)
BASELINE(blackjack_compare, lone_player)

static void blackjack_table(struct bench *bench, int variant)
{
    simulate(bench, variant, (int)bench_argument(bench), 1, 1);
}
JOB(blackjack_table, "players", {2, 3, 4, 5})

static void blackjack_spread(struct bench *bench, int variant)
{
    simulate(bench, variant, 1, (int)bench_argument(bench), 10);
}
JOB(blackjack_spread, "threads", {1, 2}, .real_time = true, .has_no_baseline = true)

static void blackjack_long(struct bench *bench, int variant)
{
    simulate(bench, variant, 1, 1, (int)bench_argument(bench));
}
JOB(blackjack_long, "input", {1, 10}, .has_no_baseline = true)

/* The baseline sticks at 17. */
static void blackjack_chart(struct bench *bench, int variant)
{
    int players = (int)bench_argument(bench);
    struct solution best;
    if (variant == PLAIN || !rf_solve_first_game(MOST_WINS, NULL, &best, NULL)) {
        simulate_plainly(bench, players);
        return;
    }
    riffle_blackjack_sim_options options = {sizeof options, players, (const char *[]){"best:alone"},
                                            .strategy_count = 1};
    riffle_result *result =
        time_study(bench, variant, riffle_blackjack_sim_new(&options, NULL), PACKS, 1);
    struct twin_tables twins = twin_contest(players, MAX_GAMES);
    for (int seat = 0; seat < players; seat++)
        seat_chart(&twins, seat, &best.chart);
    CHECK(bench, is_close(result, "seats", "win_rate", reference_rate(&twins.plain), SLACK));
    riffle_result_free(result);
}
JOB(blackjack_chart, "players", {1, 5})
