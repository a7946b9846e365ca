/* A sweep's differences, against those worked out from each pack played alone. */
#include "support/studies.h"

#include <stdio.h>

enum { PACKS = 300 };

struct pair {
    const char *command, *settings, *name, *values[2];
    const char *table, *headline;
    const char *bottom; /* a count at the top level; or NULL for the packs */
};

static const struct pair PAIRS[] = {
    {"blackjack sim", "", "players", {"4", "2"}, "seats", "win_rate", "games"},
    {"gongzhu sim", "strategy=heuristic", "lead", {"C2", "rotate"}, "seats", "score", NULL},
    {"casino sim",
     "strategy=stick:17 decks=1 players=2 no-variance-reduction",
     "pays",
     {"3:2", "6:5"},
     NULL,
     "ev",
     "rounds"},
    {"casino sim",
     "strategy=stick:17 decks=2 no-variance-reduction",
     "cut",
     {"90", "30"},
     NULL,
     "ev",
     "rounds"},
    {"casino sim",
     "strategy=stick:17 decks=1 count=hi-lo no-variance-reduction",
     "bets",
     {"0:1,1:2", "0:9000,1:10000"},
     "bets",
     "win_rate",
     "rounds"},
};

static double ratio_alone(const struct pair *pair, int point, double influence[PACKS])
{
    char words[200];
    double top[PACKS], bottom[PACKS];
    snprintf(words, sizeof words, "%s %s=%s", pair->settings, pair->name, pair->values[point]);
    riffle_study *study = study_of(pair->command, words);
    for (uint64_t pack = 0; pack < PACKS; pack++) {
        riffle_result *alone =
            run(study, (riffle_run_options){.seed = 5, .first = pack, .packs = 1});
        bottom[pack] = pair->bottom ? (double)count_of(alone, NULL, 0, pair->bottom) : 1;
        top[pack] = estimate_of(alone, pair->table, 0, pair->headline).mean * bottom[pack];
        riffle_result_free(alone);
    }
    riffle_study_free(study);
    return ratio_of_rows(top, bottom, PACKS, influence);
}

SLOW_TEST(a_difference_has_the_error_of_its_packs_differences)
{
    for (const struct pair *pair = PAIRS; pair < PAIRS + COUNT_OF(PAIRS); pair++) {
        char words[200];
        double first[PACKS], second[PACKS];
        const double mean = ratio_alone(pair, 1, second) - ratio_alone(pair, 0, first);
        for (int pack = 0; pack < PACKS; pack++)
            second[pack] -= first[pack];
        snprintf(words, sizeof words, "%s vary=%s=%s;%s", pair->settings, pair->name,
                 pair->values[0], pair->values[1]);
        riffle_result *sweep = run_once(study_of(pair->command, words),
                                        (riffle_run_options){.seed = 5, .packs = PACKS});
        riffle_estimate difference = estimate_of(sweep, "points", 1, "difference");
        assert_near(difference.mean, mean, 1e-9 * (1 + fabs(mean)));
        assert_from_rows(difference, difference.mean, second, PACKS);
        assert_true(difference.low < mean && mean < difference.high);
        riffle_result_free(sweep);
    }
}

TEST(with_the_luck_subtracted_a_difference_is_that_of_a_comparison)
{
    const riffle_run_options options = {.seed = 5, .packs = 2000};
    riffle_result *
        sweep =
           run_once(study_of("casino sim",
                             "decks=1 pays=6:5 variance-reduction vary=strategy=stick:17,stick:15"),
                    options),
       *compared = run_once(
           study_of("casino compare",
                    "decks=1 pays=6:5 variance-reduction strategy=stick:17 strategy=stick:15"),
           options);
    const riffle_estimate got = estimate_of(sweep, "points", 1, "difference"),
                          wanted = estimate_of(compared, "strategies", 1, "difference");
    assert_near(got.mean, wanted.mean, 1e-12);
    assert_near(got.se, wanted.se, 1e-9 * wanted.se);
    assert_near(estimate_of(riffle_result_point(sweep, 1), NULL, 0, "ev").mean,
                estimate_of(compared, "strategies", 1, "ev").mean, 1e-12);
    assert_null(riffle_result_point(sweep, 2));
    riffle_result_free(sweep);
    riffle_result_free(compared);
}
