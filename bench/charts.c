/* Reading a chart, and solving for the best one. */
#include "blackjack/solver.h"
#include "suite.h"

#include <math.h>

static void chart_parse(struct bench *bench, int variant)
{
    (void)variant;
    struct chart chart = rf_threshold_chart(15, 18), read = {0};
    struct capture text = sample_chart(&chart);
    while (bench_next_batch(bench))
        rf_read_chart(text.bytes, text.size, &read, NULL, NULL);
    CHECK(bench, memcmp(&read, &chart, sizeof chart) == 0);
    bench_count(bench, 1, (int64_t)text.size);
    free(text.bytes);
}
JOB(chart_parse, .has_no_kernel = true)

static void blackjack_solve(struct bench *bench, int variant)
{
    (void)variant;
    struct solution best = {0};
    while (bench_next_batch(bench))
        rf_solve_first_game(MOST_WINS, NULL, &best, NULL);
    CHECK(bench, fabs(best.by_cards.win - 0.4346107561) < 1e-9);
    bench_count(bench, 1, 0);
}
JOB(blackjack_solve, .has_no_kernel = true)
