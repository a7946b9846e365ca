/* The errors of index plays, against their spread over seeds. */
#include "support/studies.h"

#include <stdio.h>

enum { SEEDS = 40 };

struct spread {
    double sum, squares, errors;
};

static void add_to(struct spread *spread, riffle_estimate estimate)
{
    spread->sum += estimate.mean;
    spread->squares += estimate.mean * estimate.mean;
    spread->errors += estimate.se * estimate.se;
}

static double spread_over_error(struct spread spread)
{
    return sqrt((spread.squares - spread.sum * spread.sum / SEEDS) / (SEEDS - 1) /
                (spread.errors / SEEDS));
}

static riffle_result *derive(int players, bool subtracts_luck, uint64_t seed, uint64_t shoes)
{
    static riffle_study *studies[8][2];
    riffle_study **study = &studies[players][subtracts_luck];
    char settings[128];
    snprintf(settings, sizeof settings,
             "strategy=stick:12 decks=2 max-hands=1 count=hi-lo players=%d %s", players,
             subtracts_luck ? "variance-reduction" : "");
    if (!*study)
        *study = study_of("casino indices", settings);
    return run(*study, (riffle_run_options){.seed = seed, .packs = shoes});
}

static int row_of_insurance(const riffle_result *result)
{
    int row = 0;
    while (strcmp(riffle_result_text(result, "indices", (size_t)row, "hand"), "insurance") != 0)
        row++;
    return row;
}

/* With honest errors each ratio leaves these bounds once in 2,000 sets of seeds. With occurrences
 * taken as independent, that of seven seats is over 2.3. */
TEST(insurance_has_the_error_of_its_spread_with_one_seat_and_with_seven)
{
    for (int players = 1; players <= 7; players += 6) {
        struct spread crossing = {0};
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            riffle_result *result = derive(players, false, seed, players == 1 ? 20000 : 30000);
            add_to(&crossing, estimate_of(result, "indices", row_of_insurance(result), "crossing"));
            riffle_result_free(result);
        }
        print_message("%d seats: %.2f\n", players, spread_over_error(crossing));
        assert_near(spread_over_error(crossing), 1.02, 0.4);
    }
}

TEST(so_it_has_with_the_luck_subtracted)
{
    for (int players = 1; players <= 7; players += 6) {
        struct spread crossing = {0};
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            riffle_result *result = derive(players, true, seed, 4000);
            add_to(&crossing, estimate_of(result, "indices", row_of_insurance(result), "crossing"));
            riffle_result_free(result);
        }
        print_message("%d seats: %.2f\n", players, spread_over_error(crossing));
        assert_near(spread_over_error(crossing), 1.02, 0.4);
    }
}
