/* The errors of index plays, against their spread over seeds. */
#include "figures/spread.h"
#include "support/studies.h"

#include <stdio.h>

enum { SEEDS = 40 };

static riffle_result *derive(int players, bool subtracts_luck, uint64_t seed, uint64_t shoes)
{
    static riffle_study *studies[8][2];
    riffle_study **study = &studies[players][subtracts_luck];
    char settings[128];
    snprintf(settings, sizeof settings,
             "strategy=stick:12 decks=2 max-hands=1 count=hi-lo players=%d %s", players,
             subtracts_luck ? "" : "no-variance-reduction");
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
        struct spread_over_seeds crossing = {0};
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            riffle_result *result = derive(players, false, seed, players == 1 ? 20000 : 30000);
            add_seed(&crossing,
                     estimate_of(result, "indices", row_of_insurance(result), "crossing"));
            riffle_result_free(result);
        }
        print_message("%d seats: %.2f\n", players, spread_over_error(crossing));
        assert_near(spread_over_error(crossing), 1.02, 0.4);
    }
}

TEST(so_it_has_with_the_luck_subtracted)
{
    for (int players = 1; players <= 7; players += 6) {
        struct spread_over_seeds crossing = {0};
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            riffle_result *result = derive(players, true, seed, 4000);
            add_seed(&crossing,
                     estimate_of(result, "indices", row_of_insurance(result), "crossing"));
            riffle_result_free(result);
        }
        print_message("%d seats: %.2f\n", players, spread_over_error(crossing));
        assert_near(spread_over_error(crossing), 1.02, 0.4);
    }
}
