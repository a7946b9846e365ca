/* Subtracting the luck leaves no bias, and an honest error bar. Each limit is four standard errors,
 * which a sound engine passes 99.99% of the time. */
#include "casino/play/trials.h"
#include "casino/setup/casino.h"
#include "casino/solve/solver.h"
#include "reference/judges/casino_judge.h"
#include "support/studies.h"

#include <stdio.h>

static riffle_study *adjusted_study(const char *command, const char *settings)
{
    char all[256];
    snprintf(all, sizeof all, "variance-reduction %s", settings);
    return study_of(command, all);
}

static double exact_value(const struct casino_rules *rules, const struct chart *chart)
{
    struct casino_solution exact;
    assert_true(rf_solve_casino(rules, chart, &exact, NULL));
    return exact.by_chart;
}

static double exact_value_of(const riffle_study *study, int strategy)
{
    const struct casino *casino = (const struct casino *)study;
    return exact_value(&casino->rules, &casino->strategies.of[strategy].chart);
}

TEST(on_a_fresh_shoe_every_rule_agrees_with_the_solver)
{
    static const char *const RULES[] = {"",
                                        "decks=1",
                                        "decks=8",
                                        "h17",
                                        "no-das",
                                        "double=9-11",
                                        "double=10-11",
                                        "max-hands=1",
                                        "max-hands=2",
                                        "max-hands=8",
                                        "resplit-aces",
                                        "hit-split-aces",
                                        "surrender=late",
                                        "surrender=early",
                                        "no-peek",
                                        "no-peek surrender=early",
                                        "pays=6:5",
                                        "strategy=stick:17",
                                        "surrender=es10",
                                        "no-peek surrender=es10 burn=1"};
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        char settings[64];
        snprintf(settings, sizeof settings, "penetration=0 %s", RULES[i]);
        riffle_study *study = adjusted_study("casino sim", settings);
        const double exact = exact_value_of(study, 0);
        riffle_result *result = run_once(study, (riffle_run_options){.seed = 1, .packs = 5000000});
        const riffle_estimate ev = estimate_of(result, NULL, 0, "ev");
        assert_near(ev.mean, exact, 4 * ev.se);
        assert_true(ev.se < (i == 1 ? 4e-5 : 1e-5));
        riffle_result_free(result);
    }
}

TEST(so_do_the_rarer_rules)
{
    static const char *const RULES[] = {"penetration=0 charlie=5",
                                        "penetration=0 charlie=4 no-peek decks=2",
                                        "penetration=0 obo",
                                        "penetration=0 obo charlie=6 surrender=early",
                                        "penetration=0 push-22",
                                        "penetration=0 double=any-cards",
                                        "penetration=0 push-22 double=any-cards charlie=5 no-das"};
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        riffle_study *study = adjusted_study("casino sim", RULES[i]);
        const double exact = exact_value_of(study, 0);
        riffle_result *result = run_once(study, (riffle_run_options){.seed = 1, .packs = 3000000});
        const riffle_estimate ev = estimate_of(result, NULL, 0, "ev");
        assert_near(ev.mean, exact, 4 * ev.se);
        assert_true(ev.se < (i == 1 ? 4e-5 : 2e-5));
        riffle_result_free(result);
    }
}

TEST(so_does_a_difference)
{
    riffle_study *study =
        adjusted_study("casino compare", "penetration=0 strategy=stick:17 strategy=stick:17/18");
    const double exact = exact_value_of(study, 0) - exact_value_of(study, 1);
    riffle_result *result = run_once(study, (riffle_run_options){.seed = 1, .packs = 2000000});
    const riffle_estimate difference = estimate_of(result, "pairs", 0, "difference");
    assert_near(difference.mean, exact, 4 * difference.se);
    assert_true(difference.se < 1e-5);
    riffle_result_free(result);
}

static struct casino_table table;

static void counted_table(int decks, int players, int cut)
{
    usual_table(&table);
    table.rules.decks = decks;
    table.rules.players = players;
    table.rules.cut = cut;
    table.has_count = true;
    assert_true(rf_basic_strategy(&table.rules, &table.chart, NULL));
    assert_true(rf_parse_tags("hi-lo", table.system.tag, NULL));
    rf_prepare_count(&table.system, &table.rules);
}

/* Sums a shoe, in bets. */
struct means {
    riffle_estimate raw, luck, adjusted;
};

/* A guess peeks if it takes another count's table just when its card is a ten. */
static struct means play(bool is_nonsense, bool peeks, uint64_t count)
{
    static struct shoes shoes;
    static struct wide_column columns[MOST_SHOE_VARIABLES];
    int64_t moments[9] = {0};
    struct table_plan plan;
    table.guesses = is_nonsense ? NONSENSE_GUESSES : REAL_GUESSES;
    assert_true(plan_for(&table, NULL, &plan));
    assert_true(rf_choose_kernel(NULL, &shoes.kernel, NULL));
    struct winnings winnings = {columns,
                                0,
                                (int64_t[MOST_OUTCOMES]){0},
                                (int64_t[ACTIONS]){0},
                                &(int64_t){0},
                                .buckets = 1,
                                MOST_SHOE_VARIABLES};
    static struct wide_column by_seat[MAX_CASINO_PLAYERS * MOST_SHOE_VARIABLES];
    winnings.by_seat = table.rules.players > 1 ? by_seat : NULL;
    for (uint64_t first = 0; first < count; first += SHOE_LANES) {
        start_for(&plan, &shoes, 1, first);
        if (peeks)
            rf_deal_to(&shoes, shoes.size);
        for (int at = 0; peeks && at < shoes.size * SHOE_LANES; at++)
            shoes.bucket[at / SHOE_LANES][at % SHOE_LANES] =
                (uint8_t)(table.system.counts / 2 +
                          9 * (shoes.value[at / SHOE_LANES][at % SHOE_LANES] == TEN));
        KERNEL_PICK(shoes.kernel, rf_play_shoes)(&plan, &shoes, SHOE_LANES, &winnings);
        KERNEL_PICK(shoes.kernel, rf_add_wide_moments)(columns, MOST_SHOE_VARIABLES, moments);
    }
    rf_free_plan(&plan);
    const struct sample sample = {moments, MOST_SHOE_VARIABLES, count, USUAL_CONFIDENCE};
    const struct measure raw = rf_scaled(rf_mean(&sample, UNITS), 1.0 / units_a_bet(&table.rules)),
                         luck = rf_scaled(rf_mean(&sample, LUCK), 1.0 / LUCK_PARTS);
    return (struct means){rf_estimate(&sample, raw), rf_estimate(&sample, luck),
                          rf_estimate(&sample, rf_minus(raw, luck))};
}

/* Nonsense changes wildly with the count, so it shows the least leak of a card. */
TEST(the_luck_alone_averages_zero_unless_a_guess_peeks)
{
    static const struct {
        int decks, players, cut;
        bool has_indices, peeks;
    } TABLES[] = {{6, 1, 234, false, true},
                  {2, 1, 78, true, true},
                  {1, 3, 52, true, false}, /* nearly every last round reshuffles */
                  {1, 7, 52, true, true},
                  {6, 7, 234, true, true}};
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        counted_table(TABLES[i].decks, TABLES[i].players, TABLES[i].cut);
        table.rules.peeks = TABLES[i].peeks;
        const char *indices = rf_published_indices("illustrious-18", strlen("illustrious-18"));
        table.has_indices = TABLES[i].has_indices &&
                            rf_read_indices(indices, strlen(indices), &table.indices, NULL);
        const riffle_estimate real = play(false, false, 64000).luck,
                              nonsense = play(true, false, 64000).luck,
                              peeking = play(true, true, 128000).luck;
        assert_near(real.mean, 0, 4 * real.se);
        assert_near(nonsense.mean, 0, 4 * nonsense.se);
        assert_true(fabs(peeking.mean) > 8 * peeking.se);
    }
}

TEST(bad_guesses_cost_only_precision_and_good_ones_that_peek_are_biased)
{
    counted_table(6, 1, 0);
    const double exact = exact_value(&table.rules, &table.chart);
    const struct means good = play(false, false, 3200000), bad = play(true, false, 3200000),
                       peeking = play(false, true, 320000);
    assert_true(good.raw.mean == bad.raw.mean);
    assert_near(good.adjusted.mean, exact, 4 * good.adjusted.se);
    assert_near(bad.adjusted.mean, exact, 4 * bad.adjusted.se);
    assert_true(bad.adjusted.se > good.raw.se && good.raw.se > 50 * good.adjusted.se);
    assert_true(fabs(peeking.adjusted.mean - exact) > 8 * peeking.adjusted.se);
}

/* Without splits a round meets each of these once at most, so the sum of its gains is what the
 * solver says that changing its one cell is worth. */
TEST(a_trials_gain_agrees_with_the_solver)
{
    static const struct {
        struct decision decision;
        enum play yes, no;
    } CELLS[] = {{{{HARD, 16}, TEN, ASK_STAND}, STAND, HIT},
                 {{{HARD, 12}, 4, ASK_STAND}, STAND, HIT},
                 {{{HARD, 11}, ACE, ASK_DOUBLE}, DOUBLE_OR_HIT, HIT}};
    enum { SHOES = 640000 };
    static struct tried_decisions decisions;
    static struct trier trier;
    static struct shoes shoes;
    static int64_t by_count[DECISIONS / 10 * MAX_COUNTS * TRIAL_SUMS],
        by_shoe[DECISIONS][SHOE_SUMS], raw[DECISIONS * SHOE_SUMS];
    for (int peeks = 0; peeks < 2; peeks++) {
        counted_table(6, 1, 0);
        table.rules.max_hands = 1;
        table.rules.peeks = peeks;
        table.guesses = REAL_GUESSES;
        rf_list_tried_decisions(&table.rules, &decisions);
        struct table_plan plan;
        assert_true(plan_for(&table, decisions.slot, &plan));
        memset(by_shoe, 0, sizeof by_shoe);
        for (uint64_t first = 0; first < SHOES; first += SHOE_LANES) {
            start_for(&plan, &shoes, 1, first);
            rf_try_shoes(&trier, &plan, &decisions, &shoes, SHOE_LANES,
                         &(struct trial_sums){by_count, (int64_t *)by_shoe, .raw_by_shoe = raw});
        }
        for (int i = 0; i < COUNT_OF(CELLS); i++) {
            const struct decision its = CELLS[i].decision;
            struct chart yes = table.chart, no = table.chart;
            yes.play[HARD][its.row.total][its.up] = (uint8_t)CELLS[i].yes;
            no.play[HARD][its.row.total][its.up] = (uint8_t)CELLS[i].no;
            const int64_t *sums = by_shoe[decisions.slot[decision_number(its)]];
            const double scale = (double)SHOES * units_a_bet(&table.rules) *
                                 fineness_of(&table.rules, true),
                         se = sqrt((double)sums[GAINS_BY_GAINS]) / scale;
            assert_near((double)sums[SHOE_GAINS] / scale,
                        exact_value(&table.rules, &yes) - exact_value(&table.rules, &no), 4 * se);
            assert_true(se < 3e-5);
        }
        rf_free_plan(&plan);
    }
}

/* A run would make its guesses anew. */
static riffle_result *result_by(const riffle_study *study, void *worker, struct packs packs)
{
    riffle_result *result = rf_new_result(study, NULL);
    result->packs = packs;
    result->confidence = USUAL_CONFIDENCE;
    assert_true(study->kind->add(study, worker, packs, result->tally, NULL) &&
                rf_report_tally(result, study, NULL));
    return result;
}

/* What is left after the luck comes mostly from rare rounds, so short runs are the hard case. With
 * honest intervals, more than 133 of 2,000 miss once in 2,000 sets of seeds; heavy tails make fewer
 * miss. */
TEST(intervals_cover_over_many_seeds)
{
    static const struct {
        const char *settings, *table, *name;
        uint64_t shoes;
    } RUNS[] = {{"penetration=0", NULL, "ev", 100},
                {"penetration=0 decks=1", NULL, "ev", 1000},
                {"decks=4", NULL, "ev", 100},
                {"decks=1 players=4 penetration=1", NULL, "ev", 100},
                {"decks=2 count=hi-lo indices=illustrious-18 bets=0:1,1:3,2:8,3:12", "bets",
                 "win_rate", 200},
                /* These are just enough for the luck of the count to be taken out too. */
                {"decks=2 count=hi-lo bets=0:1,1:3,2:8,3:12", "bets", "win_rate", 1000},
                {"decks=1 penetration=1 count=ko bets=0:1,2:8", "bets", "score", 1000},
                {"decks=2 count=hi-lo bets=0:1,2:12 wong-in=1 wong-out=-2", "bets", "score", 1000}};
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        enum { SEEDS = 2000 };
        static riffle_estimate each[SEEDS];
        riffle_study *study = adjusted_study("casino sim", RUNS[i].settings);
        struct execution execution = {0};
        assert_true(rf_choose_kernel(NULL, &execution.kernel, NULL));
        void *worker = study->kind->open_worker(study, execution, NULL);
        double truth = 0;
        int missed = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            riffle_result *result =
                result_by(study, worker, (struct packs){seed, 0, RUNS[i].shoes});
            each[seed] = estimate_of(result, RUNS[i].table, 0, RUNS[i].name);
            truth += each[seed].mean / SEEDS;
            riffle_result_free(result);
        }
        for (int seed = 0; seed < SEEDS; seed++)
            missed += !(each[seed].low <= truth && truth <= each[seed].high);
        assert_in_range(missed, 50, 133);
        study->kind->close_worker(worker);
        riffle_study_free(study);
    }
}
