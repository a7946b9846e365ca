/* The studies of one strategy, and of several, on the same shoes. */
#include "studies.h"
#include "casino/machine.h"
#include "casino/settings.h"
#include "core/figures.h"
#include "core/moments.h"
#include "core/ranking.h"
#include "core/result.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The tally is the moments of these, for each strategy in turn, all crossed; then each one's
 * counts. */
enum { ROUNDS, UNITS, VARIABLES };
enum { MOST_COMPARED = 8, COUNTS = RESULTS + ACTIONS };

struct casino {
    riffle_study base;
    struct casino_rules rules;
    struct strategies strategies;
};

struct casino_worker {
    enum kernel kernel;
    struct shoes shoes;
    struct machine machine[];
};

static int counts_offset(const struct casino *casino, int strategy)
{
    return moments_length(VARIABLES * casino->strategies.count) + strategy * COUNTS;
}

static void *open_worker(const riffle_study *study, enum kernel kernel, riffle_error *error)
{
    const struct casino *casino = (const struct casino *)study;
    struct casino_worker *worker = rf_allocate(
        sizeof *worker + (size_t)casino->strategies.count * sizeof *worker->machine, error);
    for (int i = 0; worker && i < casino->strategies.count; i++) {
        worker->kernel = kernel;
        if (!rf_build_machine(&worker->machine[i], &casino->rules, &casino->strategies.of[i].chart,
                              error)) {
            free(worker);
            return NULL;
        }
    }
    return worker;
}

static void add_moments(int32_t rows[][SHOE_LANES], int variables, int64_t *moments)
{
    int64_t *product = moments + variables;
    for (int a = 0; a < variables; a++) {
        for (int lane = 0; lane < SHOE_LANES; lane++)
            moments[a] += rows[a][lane];
        for (int b = a; b < variables; b++, product++)
            for (int lane = 0; lane < SHOE_LANES; lane++)
                *product += (int64_t)rows[a][lane] * rows[b][lane];
    }
}

static bool add(const riffle_study *study, void *state, struct packs packs, int64_t *tally,
                riffle_error *error)
{
    (void)error;
    const struct casino *casino = (const struct casino *)study;
    struct casino_worker *worker = state;
    struct round_counts counts[MOST_COMPARED] = {0};
    for (struct packs batch; take_packs(&packs, SHOE_LANES, &batch);) {
        int32_t rows[MOST_COMPARED * VARIABLES][SHOE_LANES];
        rf_start_shoes(&worker->shoes, worker->kernel, casino->rules.decks, batch.seed,
                       batch.first);
        for (int i = 0; i < casino->strategies.count; i++) {
            struct shoe_total totals[SHOE_LANES];
            rf_play_shoes(&worker->machine[i], &worker->shoes, (int)batch.count, &counts[i],
                          totals);
            for (int lane = 0; lane < SHOE_LANES; lane++) {
                rows[i * VARIABLES + ROUNDS][lane] = totals[lane].rounds;
                rows[i * VARIABLES + UNITS][lane] = totals[lane].units;
            }
        }
        add_moments(rows, VARIABLES * casino->strategies.count, tally);
    }
    for (int i = 0; i < casino->strategies.count; i++) {
        int64_t *its = &tally[counts_offset(casino, i)];
        for (int result = 0; result < RESULTS; result++)
            its[result] += counts[i].results[result];
        for (int action = 0; action < ACTIONS; action++)
            its[RESULTS + action] += counts[i].actions[action];
    }
    return true;
}

static struct measure expectation(const struct casino *casino, const struct sample *sample,
                                  int strategy)
{
    return rf_scaled(rf_over(rf_mean(sample, strategy * VARIABLES + UNITS),
                             rf_mean(sample, strategy * VARIABLES + ROUNDS)),
                     1.0 / units_a_bet(&casino->rules));
}

static double deviation(const struct casino *casino, const struct sample *sample, int strategy)
{
    double mean = expectation(casino, sample, strategy).value, squares = 0;
    for (int result = 0; result < RESULTS; result++) {
        double apart =
            (double)units_of_result(&casino->rules, result) / units_a_bet(&casino->rules) - mean;
        squares += (double)sample->tally[counts_offset(casino, strategy) + result] * apart * apart;
    }
    return sqrt(squares / (double)sample->tally[strategy * VARIABLES + ROUNDS]);
}

/* In order of money. A natural that pays whole bets shares their row. */
static void report_results(const struct casino_rules *rules, const int64_t *counts, double rounds,
                           struct report *report)
{
    static const struct table_form TABLE = {"results", 1, .title = "A round's net result, in bets"};
    for (int units = units_of_result(rules, 0); units <= units_of_result(rules, 2 * EVEN_RESULT);
         units++) {
        int64_t count = 0;
        for (int result = 0; result < RESULTS; result++)
            count += units_of_result(rules, result) == units ? counts[result] : 0;
        if (!count)
            continue;
        char name[32];
        snprintf(name, sizeof name, "%.4g", (double)units / units_a_bet(rules));
        rf_add_row(report, &TABLE);
        rf_add_text(report, METRIC("result", "net"), name);
        rf_add_number(report, METRIC("net"), (double)units / units_a_bet(rules));
        rf_add_count(report, METRIC("rounds", "rounds"), count);
        rf_add_number(report, METRIC("share", "share", PERCENT | COARSE | AS_BAR),
                      (double)count / rounds);
    }
}

static void report_sim(const riffle_study *study, const struct sample *whole, struct report *report)
{
    static const struct table_form TOTALS = {0}, BY_ACTION = {"actions", .key_cells = 1};
    const struct casino *casino = (const struct casino *)study;
    struct sample sample = rf_moments_at(whole, 0, VARIABLES);
    const int64_t *counts = sample.tally + counts_offset(casino, 0), rounds = sample.tally[ROUNDS];
    struct measure ev = expectation(casino, &sample, 0);
    rf_title_rules(&casino->rules, true, report);
    rf_add_row(report, &TOTALS);
    rf_add_text(report, METRIC("strategy", "strategy"), casino->strategies.of->name);
    rf_add_estimate(report, METRIC("ev", "expectation", PERCENT | HEADLINE),
                    rf_estimate(&sample, ev));
    rf_add_estimate(report, METRIC("house_edge", "house edge", PERCENT),
                    rf_estimate(&sample, rf_scaled(ev, -1)));
    rf_add_count(report, METRIC("rounds", "rounds", NEW_BLOCK), rounds);
    rf_add_estimate(report, METRIC("rounds_per_shoe", "a shoe"),
                    casino->rules.cut > 1 ? rf_estimate_count(&sample, ROUNDS)
                                          : rf_certain(&sample, casino->rules.players));
    rf_add_number(report, METRIC("sd", "sd a round", FINER), deviation(casino, &sample, 0));
    report_results(&casino->rules, counts, (double)rounds, report);
    for (int action = 0; action < ACTIONS; action++) {
        rf_add_row(report, &BY_ACTION);
        rf_add_text(report, METRIC("action", "action"), ACTION_NAMES[action]);
        rf_add_count(report, METRIC("times", "times"), counts[RESULTS + action]);
        rf_add_number(report, METRIC("per_round", "a round", FINER),
                      (double)counts[RESULTS + action] / (double)rounds);
    }
}

static void report_comparison(const riffle_study *study, const struct sample *whole,
                              struct report *report)
{
    static const struct table_form STRATEGIES = {"strategies", .key_cells = 1};
    const struct casino *casino = (const struct casino *)study;
    const struct named_strategy *named = casino->strategies.of;
    struct sample sample = rf_moments_at(whole, 0, VARIABLES * casino->strategies.count);
    struct rivals rivals = {casino->strategies.count, .step = 1 / rf_mean(&sample, ROUNDS).value,
                            "expectation", PERCENT};
    rf_title_rules(&casino->rules, true, report);
    for (int i = 0; i < rivals.count; i++) {
        rivals.name[i] = named[i].name;
        rivals.merit[i] = expectation(casino, &sample, i);
        while (memcmp(&named[rivals.twin[i]].chart, &named[i].chart, sizeof named->chart) != 0)
            rivals.twin[i]++;
    }
    for (int i = 0; i < rivals.count; i++) {
        rf_add_row(report, &STRATEGIES);
        rf_add_text(report, METRIC("strategy", "strategy"), named[i].name);
        rf_add_count(report, METRIC("rank", "rank"), rf_rank_of(&rivals, i));
        rf_add_count(report, METRIC("rounds"), sample.tally[i * VARIABLES + ROUNDS]);
        rf_add_estimate(report, METRIC("ev", "expectation", PERCENT),
                        rf_estimate(&sample, rivals.merit[i]));
        rf_add_number(report, METRIC("sd", "sd a round", FINER), deviation(casino, &sample, i));
        rf_add_estimate(report, METRIC("difference", "less the first", PERCENT | AS_INTERVAL),
                        rf_difference(&rivals, &sample, i, 0));
    }
    rf_report_pairs(&rivals, &sample, report);
}

/* A hand takes two cards or more, and wins or loses at most three bets. The last round may run on
 * into a reshuffle, for at most 56 hands. */
static int64_t most_units(const struct casino_rules *rules)
{
    return (int64_t)3 * units_a_bet(rules) *
           (rules->decks * PACK_SIZE / 2 + MAX_CASINO_PLAYERS * MAX_HANDS);
}

static bool is_possible(const riffle_study *study, const struct sample *whole)
{
    const struct casino *casino = (const struct casino *)study;
    struct sample sample = rf_moments_at(whole, 0, VARIABLES * casino->strategies.count);
    int64_t most = most_units(&casino->rules);
    bool is_sound = rf_moments_are_possible(&sample, -most, most);
    for (int i = 0; is_sound && i < casino->strategies.count; i++) {
        struct sample by_round = rf_moments_at(whole, counts_offset(casino, i), 0);
        int64_t rounds = sample.tally[i * VARIABLES + ROUNDS], units = 0;
        by_round.packs = (uint64_t)rounds;
        is_sound = rounds >= (int64_t)sample.packs && rf_is_histogram(&by_round, 0, RESULTS);
        for (int result = 0; is_sound && result < RESULTS; result++)
            units += by_round.tally[result] * units_of_result(&casino->rules, result);
        for (int at = RESULTS; at < COUNTS; at++)
            is_sound &=
                by_round.tally[at] >= 0 && by_round.tally[at] <= most * (int64_t)sample.packs;
        is_sound &= units == sample.tally[i * VARIABLES + UNITS];
    }
    return is_sound;
}

static bool describe(struct casino *casino, riffle_error *error)
{
    riffle_study *study = &casino->base;
    int count = casino->strategies.count;
    if (study->kind == &RF_CASINO_SIM ? count != 1 : count < 2 || count > MOST_COMPARED)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "sim takes one strategy and compare 2 to %d, not %d", MOST_COMPARED, count);
    /* The largest power of ten whose squares fit. */
    int64_t most = most_units(&casino->rules);
    while (study->max_packs > (uint64_t)(INT64_MAX / (most * most)))
        study->max_packs /= 10;
    study->note = casino->strategies.note;
    study->tally_length = counts_offset(casino, count);
    study->settings = rf_with_strategies(rf_rules_json(&casino->rules, true), &casino->strategies);
    return true;
}

static bool revive(riffle_study *study, json_t *settings, riffle_error *error)
{
    struct casino *casino = (struct casino *)study;
    return rf_rules_from_json(settings, &casino->rules, error) &&
           rf_strategies_from_json(settings, &casino->strategies, error) && describe(casino, error);
}

#define CASINO_STUDY                                                                               \
    .game = "casino", .unit = "shoe", .size = sizeof(struct casino), .chunk = 512,                 \
    .open_worker = open_worker, .close_worker = free, .add = add, .is_possible = is_possible,      \
    .revive = revive

const struct study_kind RF_CASINO_SIM = {CASINO_STUDY, .command = "sim", .report = report_sim};
const struct study_kind RF_CASINO_COMPARE = {CASINO_STUDY, .command = "compare",
                                             .report = report_comparison};

static riffle_study *new_study(const struct study_kind *kind, const riffle_casino_options *options,
                               riffle_error *error)
{
    riffle_casino_options given;
    struct casino *casino =
        rf_copy_options(&given, sizeof given, options, error) ? rf_new_study(kind, error) : NULL;
    if (!casino)
        return NULL;
    bool is_set = rf_casino_rules(&given, &casino->rules, error);
    for (int i = 0; is_set && (i < given.strategy_count || (i == 0 && kind == &RF_CASINO_SIM)); i++)
        is_set =
            rf_add_casino_strategy(&casino->strategies, &casino->rules,
                                   given.strategy_count > 0 ? given.strategies[i] : "basic", error);
    return rf_finish_study(&casino->base, is_set && describe(casino, error), error);
}

riffle_study *riffle_casino_sim_new(const riffle_casino_options *options, riffle_error *error)
{
    return new_study(&RF_CASINO_SIM, options, error);
}

riffle_study *riffle_casino_compare_new(const riffle_casino_options *options, riffle_error *error)
{
    return new_study(&RF_CASINO_COMPARE, options, error);
}

bool riffle_casino_explain(const riffle_casino_options *options, uint64_t seed, uint64_t first,
                           uint64_t count, riffle_writer writer, riffle_error *error)
{
    struct output output;
    struct casino *casino = rf_check_range(first, count, error)
                                ? (struct casino *)riffle_casino_sim_new(options, error)
                                : NULL;
    bool is_open = casino && rf_open_output(&output, writer, error);
    locale_t callers = rf_use_c_locale();
    for (uint64_t i = 0; is_open && i < count && !output.failed; i++) {
        struct shoes shoes;
        rf_start_shoes(&shoes, KERNEL_PORTABLE, casino->rules.decks, seed, first + i);
        rf_print(&output, "Shoe %" PRIu64 ", seed %" PRIu64 "\n", first + i, seed);
        struct shoe_total total =
            rf_play_shoe(&casino->rules, &casino->strategies.of->chart,
                         (struct shoe){.shoes = &shoes}, &(struct round_counts){0}, &output);
        rf_print(&output, "  Net over the shoe: %+g\n",
                 (double)total.units / units_a_bet(&casino->rules));
    }
    rf_restore_locale(callers);
    riffle_study_free((riffle_study *)casino);
    return is_open && rf_finish_output(&output, error);
}
