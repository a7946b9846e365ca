/* Several counts on the same shoes, ranked by SCORE. */
#include "casino/compare/compare_counts.h"

#include "casino/bets/risk.h"
#include "casino/setup/worker.h"
#include "result/report/ranking.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHOES, SQUARES };

/* A count's variables in a shoe: what its ramp won, less the luck, and its rounds, as a ratio's
 * columns; then the squares of its bets, which are what the variance follows from shoe to shoe. */
enum { BETS_LOW = RATIO_VARIABLES, BETS_HIGH, VARIABLES };

struct counts_worker {
    struct casino_worker *rival[MOST_COMPARED];
    struct wide_column column[MOST_COMPARED * VARIABLES];
    struct wide_column by_count[MAX_WIDE_VARIABLES],
        by_seat[MAX_CASINO_PLAYERS * MOST_SHOE_VARIABLES];
};

static void close_worker(void *state)
{
    struct counts_worker *worker = state;
    for (int i = 0; i < MOST_COMPARED && worker->rival[i]; i++)
        rf_close_casino_worker(worker->rival[i]);
    free(worker);
}

static void *open_worker(const riffle_study *study, struct execution execution, riffle_error *error)
{
    const struct count_comparison *comparison = (const struct count_comparison *)study;
    const struct counts_worker *first = execution.first_worker;
    struct counts_worker *worker = rf_allocate(sizeof *worker, error);
    for (int i = 0; worker && i < comparison->counts; i++) {
        execution.first_worker = first ? first->rival[i] : NULL;
        worker->rival[i] = rf_open_casino_worker(&comparison->rival[i].casino->base, execution,
                                                 sizeof **worker->rival, NULL, error);
        if (!worker->rival[i]) {
            close_worker(worker);
            return NULL;
        }
    }
    return worker;
}

static void play_rival(const struct rival_count *rival, struct counts_worker *worker, int number,
                       struct packs shoes, int64_t *squares)
{
    const struct casino *casino = rival->casino;
    struct casino_worker *its = worker->rival[number];
    int64_t outcomes[MOST_OUTCOMES] = {0}, actions[ACTIONS] = {0};
    struct winnings winnings = {worker->by_count,
                                0,
                                outcomes,
                                actions,
                                squares,
                                casino->rules.players > 1 ? worker->by_seat : NULL,
                                buckets_of(casino),
                                .variables = MOST_SHOE_VARIABLES};
    if (shoes.count < WIDE_PACKS)
        memset(worker->by_count, 0, sizeof worker->by_count);
    for (struct packs batch; next_packs(&shoes, SHOE_LANES, &batch); winnings.first += SHOE_LANES) {
        rf_start_shoes(&its->shoes, &casino->rules, batch.seed, batch.first);
        KERNEL_PICK(its->shoes.kernel, rf_play_shoes)
        (its->players->plan, &its->shoes, (int)batch.count, &winnings);
    }

    float winning[MAX_WIDE_VARIABLES] = {0}, betting[MAX_WIDE_VARIABLES] = {0};
    rf_weigh_ramp(casino, &rival->ramp, winning);
    for (int bucket = 0; bucket < winnings.buckets; bucket++)
        betting[variables_at(casino, 0, bucket) + ROUNDS] =
            (float)(rival->ramp.bet[bucket] * rival->ramp.bet[bucket]);
    weigh_winnings_fn *weigh = KERNEL_PICK(its->shoes.kernel, rf_weigh_winnings);
    struct ratio_columns won, bet;
    weigh(worker->by_count, winnings.buckets, MOST_SHOE_VARIABLES, winning, &won);
    weigh(worker->by_count, winnings.buckets, MOST_SHOE_VARIABLES, betting, &bet);
    struct wide_column *columns = &worker->column[(ptrdiff_t)number * VARIABLES];
    memcpy(columns, &won, sizeof won);
    columns[BETS_LOW] = bet.of[TOP_LOW];
    columns[BETS_HIGH] = bet.of[TOP_HIGH];
}

static bool add(const riffle_study *study, void *state, struct packs packs, int64_t *tally,
                riffle_error *error)
{
    (void)error;
    const struct count_comparison *comparison = (const struct count_comparison *)study;
    struct counts_worker *worker = state;
    add_wide_moments_fn *add_moments =
        KERNEL_PICK(worker->rival[0]->shoes.kernel, rf_add_wide_moments);
    for (struct packs shoes; next_packs(&packs, WIDE_PACKS, &shoes);) {
        for (int i = 0; i < comparison->counts; i++)
            play_rival(&comparison->rival[i], worker, i, shoes,
                       &tally[cell_at(&study->shape, SQUARES, i, 0)]);
        add_moments(worker->column, comparison->counts * VARIABLES,
                    &tally[cell_at(&study->shape, SHOES, 0, 0)]);
    }
    return true;
}

static bool is_possible(const riffle_study *study, const struct sample *whole)
{
    const struct count_comparison *comparison = (const struct count_comparison *)study;
    const struct sample shoes = cell_of(whole, &study->shape, SHOES, 0, 0);
    const int64_t most = most_units_a_shoe(&comparison->rival->casino->rules);
    bool is_sound = rf_moments_are_possible(&shoes, -MOST_IN_RATIO, MOST_IN_RATIO);
    for (int i = 0; i < comparison->counts; i++) {
        is_sound &= shoes.tally[i * VARIABLES + BOTTOM] >= (int64_t)whole->packs;
        for (int bucket = 0; bucket < MAX_COUNTS; bucket++) {
            const int64_t squares = whole->tally[cell_at(&study->shape, SQUARES, i, bucket)];
            is_sound &= squares >= 0 && squares <= most * most * (int64_t)whole->packs;
        }
    }
    return is_sound;
}

struct standing {
    struct round_stats stats;
    struct measure merit;
    riffle_estimate score;
};

/* With an edge in doubt SCORE bends too much for the delta method. Its interval is then carried
 * from the win rate's, and a difference has the slope at the top of that. */
static struct standing standing_of(const riffle_study *study, const struct sample *whole,
                                   int number)
{
    const struct rival_count *rival = &((const struct count_comparison *)study)->rival[number];
    const struct sample shoes = cell_of(whole, &study->shape, SHOES, 0, 0);
    const int at = number * VARIABLES;
    const double bet = units_a_bet(&rival->casino->rules);
    const struct measure rounds = rf_mean(&shoes, at + BOTTOM),
                         rate = rf_scaled(rf_over(rf_wide_mean(&shoes, at + TOP_LOW), rounds),
                                          1 / (bet * LUCK_PARTS)),
                         bets = rf_over(rf_wide_mean(&shoes, at + BETS_LOW), rounds);
    struct standing its = {.stats = {shoes.tally[at + BOTTOM], .mean = rf_estimate(&shoes, rate)}};
    for (int bucket = 0; bucket < MAX_COUNTS; bucket++)
        its.stats.variance +=
            (double)whole->tally[cell_at(&study->shape, SQUARES, number, bucket)] *
            rival->ramp.bet[bucket] * rival->ramp.bet[bucket];
    its.stats.variance = fmax(
        its.stats.variance / (bet * bet) / (double)its.stats.rounds - rate.value * rate.value, 0);
    its.score = rf_carried(SCORE, its.stats, (struct exposure){0});
    if (its.stats.mean.low > 0 && its.stats.variance > 0 && bets.value > 0) {
        const struct measure variance = rf_scaled(bets, its.stats.variance / bets.value);
        its.merit = rf_scaled(rf_over(rate, rf_over(variance, rate)), 1e6);
        its.score = rf_estimate(&shoes, its.merit);
    } else if (its.stats.mean.high > 0 && its.stats.variance > 0) {
        its.merit = rf_scaled(rate, 2e6 * its.stats.mean.high / its.stats.variance);
    }
    its.merit.value = its.score.mean;
    return its;
}

/* Its number, or -1. */
static int perfect_among(const struct count_comparison *comparison)
{
    int number = comparison->counts - 1;
    while (number >= 0 && !counts_perfectly(comparison->rival[number].casino))
        number--;
    return number;
}

static void title_counts(const struct count_comparison *comparison, struct report *report)
{
    const riffle_settings *settings = comparison->base.settings;
    const struct casino *first = first_of_tags(comparison);
    rf_title_rules(settings, &first->rules, report);
    rf_title_casino_seats(settings, &first->seats, report);
    for (int i = 0; i < comparison->counts; i++) {
        rf_add_to_title(report, "%s", i ? "; " : " Counts: ");
        rf_title_system(system_of(comparison->rival[i].casino), report);
    }
    rf_add_to_title(
        report, ". Each plays %s%s%s, and its best ramp of %s units, found on other shoes.",
        own_strategy(first, 0)->name, first->counting.sources ? " with the indices " : "",
        first->counting.sources ? *first->counting.source : "",
        riffle_get_text(settings, "spread", 0));
    if (perfect_among(comparison) >= 0)
        rf_add_to_title(report, " The perfect counter also plays perfectly.");
}

/* The ratio of the two SCOREs. It has an error only if both counts surely win. */
static riffle_estimate share_of(const struct standing *its, const struct standing *perfect,
                                const struct sample *shoes)
{
    if (its == perfect && its->score.mean > 0)
        return rf_certain(shoes, 1);
    return its->stats.mean.low > 0 && perfect->stats.mean.low > 0
               ? rf_estimate(shoes, rf_over(its->merit, perfect->merit))
               : rf_with_error(
                     shoes, perfect->score.mean > 0 ? its->score.mean / perfect->score.mean : NAN,
                     NAN);
}

/* A row for each play that some count makes, with each count's index for it. */
static void report_plays(const struct count_comparison *comparison, const struct rivals *rivals,
                         struct report *report)
{
    static const struct table_form PLAYS = {
        "plays", 3, .title = "Each count's index plays, made at or above these counts"};
    for (int play = 0; play < 2 * DECISIONS; play++) {
        const struct decision decision = decision_numbered(play / 2);
        double from[MOST_COMPARED];
        bool is_made = false;
        for (int i = 0; i < comparison->counts; i++) {
            const struct index index = comparison->rival[i].casino->counting.indices.at[play / 2];
            from[i] = index.is_set && index.answer == play % 2 ? (double)index.count : NAN;
            is_made |= !isnan(from[i]);
        }
        if (!is_made)
            continue;
        rf_add_row(report, &PLAYS);
        rf_add_text(report, METRIC("hand", "hand"), rf_decision_hand(decision).text);
        rf_add_text(report, METRIC("up", "up"), UP_CARD_NAMES[decision.up]);
        rf_add_text(report, METRIC("action", "play"), ANSWER_NAMES[decision.question][play % 2]);
        for (int i = 0; i < comparison->counts; i++)
            rf_add_number(report, METRIC(rivals->name[i], rivals->name[i], WHOLE), from[i]);
    }
}

static void report_counts(const riffle_study *study, const struct sample *whole,
                          struct report *report)
{
    static const struct table_form COUNTS = {"counts", .key_cells = 1};
    const struct count_comparison *comparison = (const struct count_comparison *)study;
    const struct sample shoes = cell_of(whole, &study->shape, SHOES, 0, 0);
    struct standing standing[MOST_COMPARED];
    struct rivals rivals = {comparison->counts, .step = 1, .objective = "SCORE"};
    const int perfect = perfect_among(comparison);
    title_counts(comparison, report);
    for (int i = 0; i < rivals.count; i++) {
        standing[i] = standing_of(study, whole, i);
        rivals.name[i] = riffle_get_text(study->settings, "count", (size_t)i);
        rivals.merit[i] = standing[i].merit;
        rivals.twin[i] = i;
    }
    for (int i = 0; i < rivals.count; i++) {
        const struct rival_count *rival = &comparison->rival[i];
        const struct round_stats stats = standing[i].stats;
        rf_add_row(report, &COUNTS);
        rf_add_text(report, METRIC("count", "count"), rivals.name[i]);
        rf_add_count(report, METRIC("rank", "rank"), rf_rank_of(&rivals, i));
        rf_add_estimate(report, METRIC("score", "SCORE", HEADLINE, "SCORE, by count"),
                        standing[i].score);
        rf_add_estimate(report,
                        METRIC("difference", "less the first", AS_INTERVAL,
                               "SCORE, less that of the first count"),
                        rf_difference(&rivals, &shoes, i, 0));
        if (perfect >= 0)
            rf_add_estimate(report,
                            METRIC("share_of_perfect", "share of perfect",
                                   PERCENT | COARSE | AS_INTERVAL | NEW_BLOCK,
                                   "SCORE, as a share of a perfect counter's"),
                            share_of(&standing[i], &standing[perfect], &shoes));
        rf_add_estimate(report, METRIC("win_rate", "units a hundred rounds", NEW_BLOCK),
                        rf_times(stats.mean, 100));
        rf_add_number(report, METRIC("sd", "their sd", COARSE), 10 * sqrt(stats.variance));
        rf_add_number(report, METRIC("betting_correlation", "betting correlation", FINER),
                      betting_correlation_of(&rival->casino->counting));
        rf_add_text(report, METRIC("ramp", "ramp", NEW_BLOCK | IS_LONG),
                    riffle_get_text(study->settings, "ramps", (size_t)i));
    }
    rf_report_pairs(&rivals, &shoes, report);
    report_plays(comparison, &rivals, report);
    bool is_beaten = false;
    for (int i = 0; i < rivals.count; i++)
        is_beaten |= standing[i].stats.mean.mean > 0;
    if (!is_beaten)
        snprintf(report->finding, FINDING_SIZE,
                 "No count wins at this table within that spread, so every SCORE is 0.");
}

static void free_rivals(riffle_study *study)
{
    struct count_comparison *comparison = (struct count_comparison *)study;
    for (int i = 0; i < comparison->counts; i++)
        riffle_study_free((riffle_study *)comparison->rival[i].casino);
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    (void)settings;
    struct count_comparison *comparison = (struct count_comparison *)study;
    if (!rf_set_up_rival_counts(comparison, error))
        return false;
    const struct tally_axis system = AXIS("system", comparison->counts, .first = 1);
    study->shape.block[SHOES] = (struct tally_block){
        "shoes",
        .crossed = {system,
                    AXIS("variable", VARIABLES,
                         .names = "won_low won_high rounds squared_bets_low squared_bets_high")},
        .is_format_2 = true};
    study->shape.block[SQUARES] = (struct tally_block){
        "squared_units", {system, AXIS("bucket", MAX_COUNTS, .first = 0)}, .is_format_2 = true};
    study->chunk = WIDE_PACKS;
    study->usual_packs = 1000000;
    if (perfect_among(comparison) >= 0 || rf_plays_perfectly(comparison->rival->casino)) {
        study->chunk = SHOE_LANES;
        study->usual_packs = 20000;
    }
    study->max_packs = rf_packs_that_fit(study->max_packs, MOST_IN_RATIO);
    return true;
}

const struct study_kind RF_CASINO_COMPARE_COUNTS = {
    .name = "casino compare",
    .unit = "shoe",
    .set_up = set_up,
    .open_worker = open_worker,
    .close_worker = close_worker,
    .add = add,
    .report = report_counts,
    .is_possible = is_possible,
    .tear_down = free_rivals,
};
