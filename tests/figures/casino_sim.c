/* Simulation against the solver and against published figures. Each limit is four standard errors,
 * which a sound engine passes 99.99% of the time. */
#include "casino/solve/solver.h"
#include "reference/judges/samples.h"
#include "support/published.h"

#include <unistd.h>

static riffle_result *run_on_chart(riffle_casino_options options, const struct chart *chart,
                                   double shoes)
{
    char path[] = "/tmp/riffle-chart-XXXXXX";
    struct capture text = sample_chart(chart);
    int file = mkstemp(path);
    assert_int_equal(write(file, text.bytes, text.size), text.size);
    close(file);
    free(text.bytes);
    options.strategies = (const char *[]){path};
    options.strategy_count = 1;
    riffle_result *result = run_casino(riffle_casino_sim_new, options, shoes);
    unlink(path);
    return result;
}

/* Two runs on one seed share most of their luck, so the gap between them is known far better than
 * either: well enough to show that even the least of these options was not ignored. */
TEST(no_option_is_ignored_and_each_agrees_with_the_solver_on_a_fresh_shoe)
{
    static const riffle_casino_options OPTIONS[] = {{0},
                                                    {.decks = 1},
                                                    {.decks = 8},
                                                    {.h17 = true},
                                                    {.no_das = true},
                                                    {.doubling = "9-11"},
                                                    {.doubling = "10-11"},
                                                    {.max_hands = 1},
                                                    {.max_hands = 2},
                                                    {.max_hands = 8},
                                                    {.resplit_aces = true},
                                                    {.hit_split_aces = true},
                                                    {.surrender = "late"},
                                                    {.surrender = "early"},
                                                    {.no_peek = true},
                                                    {.no_peek = true, .surrender = "early"},
                                                    {.pays = "6:5"}};
    enum { SHOES = 30000000 };
    double usual_exact = 0, usual = 0;
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        riffle_casino_options options = OPTIONS[i];
        options.has_penetration = true;
        struct casino_rules rules = rules_of(options);
        struct casino_solution exact;
        assert_true(rf_solve_casino(&rules, NULL, &exact, NULL));
        riffle_result *result = run_on_chart(options, &exact.chart, SHOES);
        riffle_estimate ev = estimate_of(result, NULL, 0, "ev");
        assert_int_equal(count_of(result, NULL, 0, "rounds"), SHOES);
        assert_near(ev.mean, exact.by_chart, 4 * ev.se);
        if (i == 0) {
            usual_exact = exact.by_chart;
            usual = ev.mean;
        } else {
            assert_true(exact.by_chart != usual_exact && ev.mean != usual);
        }
        if (i > 0 && !options.decks && !options.no_peek)
            assert_near(ev.mean - usual, exact.by_chart - usual_exact, 0.00025);
        riffle_result_free(result);
    }
}

/* In billionths, from Eric Farmer's exact analyser, for at most two hands. */
TEST(a_rounds_results_come_as_often_as_published)
{
    static const struct {
        riffle_casino_options options;
        const char *chart;
        int rows, share[11];
        double sd;
    } TABLES[] = {{{.decks = 1},
                   ONE_DECK_S17,
                   10,
                   {207737, 1587922, 45477655, 431701398, 85091124, 322166769, 46492443, 64775222,
                    2051699, 448031},
                   1.15876},
                  {{.decks = 1, .h17 = true, .no_das = true},
                   ONE_DECK_H17,
                   6,
                   {46359770, 433848632, 85137088, 321537376, 46492443, 66624689},
                   1.14539},
                  {{.decks = 6},
                   SHOE_S17,
                   10,
                   {197803, 1710943, 42643194, 434165478, 87887007, 326320040, 45322988, 59181286,
                    2175592, 395670},
                   1.14639},
                  {{.h17 = true, .surrender = "late"},
                   SHOE_H17,
                   11,
                   {206273, 1753177, 44357381, 396226593, 52053082, 83848302, 312276953, 45322988,
                    61317331, 2228124, 409797},
                   1.13659}};
    enum { SHOES = 30000000 };
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        riffle_casino_options options = TABLES[i].options;
        options.has_penetration = true;
        options.max_hands = 2;
        struct chart chart = published_chart(TABLES[i].chart);
        riffle_result *result = run_on_chart(options, &chart, SHOES);
        for (int row = 0; row < TABLES[i].rows; row++) {
            double share = TABLES[i].share[row] / 1e9;
            assert_near(number_of(result, "results", row, "share"), share,
                        4 * sqrt(share * (1 - share) / SHOES));
        }
        assert_false(
            riffle_result_number(result, "results", (size_t)TABLES[i].rows, "share", &(double){0}));
        assert_near(number_of(result, NULL, 0, "sd"), TABLES[i].sd, 0.0005);
        riffle_result_free(result);
    }
}

/* House edges in percent, recorded in hhoppe/blackjack to within 0.001. One deck's is 0.044 without
 * a cut card, which is 19 of this test's standard errors away. */
TEST(a_cut_card_costs_what_is_published)
{
    static const struct {
        riffle_casino_options options;
        double shoes, edge;
    } TABLES[] = {{{.decks = 1, .h17 = true, .has_cut = true, .cut = 26}, 6e7, 0.170},
                  {{.h17 = true}, 1e7, 0.641},
                  {{.decks = 6}, 1e7, 0.427}};
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        riffle_result *result =
            run_casino(riffle_casino_sim_new, TABLES[i].options, TABLES[i].shoes);
        riffle_estimate edge = estimate_of(result, NULL, 0, "house_edge");
        assert_near(100 * edge.mean, TABLES[i].edge, 400 * edge.se);
        assert_true(100 * edge.se < 0.0067);
        riffle_result_free(result);
    }
}
