/* Deriving index plays, from the sums of casino/trials.h. */
#include "casino/crossing.h"
#include "casino/worker.h"
#include "format/writers.h"
#include "result/figures.h"

#include <math.h>
#include <riffle/casino.h>
#include <stdio.h>
#include <stdlib.h>

struct derivation {
    struct casino casino;
    struct tried_decisions decisions;
    char names[DECISIONS * 8]; /* of those, which are under a tenth of all */
};

enum {
    ROUNDS_PLAYED,
    TRIALS_BY_COUNT,
    TRIALS_BY_SHOE,
    SQUARES_OF_TRIALS,
    RAW_BY_SHOE,
    RAW_SQUARES
};

/* Generous bounds. Their product, times the most shoes, fits in a tally. */
enum { MOST_TIMES_A_SHOE = 2 * MAX_SHOE, MOST_GAIN_A_SHOE = 30000 };

static void *open_worker(const riffle_study *study, struct execution execution, riffle_error *error)
{
    return rf_open_casino_worker(study, execution, sizeof(struct casino_worker), error);
}

static bool add(const riffle_study *study, void *state, struct packs packs, int64_t *tally,
                riffle_error *error)
{
    (void)error;
    const struct derivation *derivation = (const struct derivation *)study;
    struct casino_worker *worker = state;
    const struct casino_strategy *strategy = &worker->players->plan->seat[0]->strategy;
    const struct trial_sums sums = {&tally[cell_at(&study->shape, TRIALS_BY_COUNT, 0, 0)],
                                    &tally[cell_at(&study->shape, TRIALS_BY_SHOE, 0, 0)],
                                    &tally[cell_at(&study->shape, RAW_BY_SHOE, 0, 0)]};
    for (struct packs batch; take_packs(&packs, SHOE_LANES, &batch);) {
        rf_start_shoes(&worker->shoes, strategy->rules->decks, batch.seed, batch.first);
        for (int lane = 0; lane < (int)batch.count; lane++)
            tally[cell_at(&study->shape, ROUNDS_PLAYED, 0, 0)] += rf_try_shoe(
                strategy, &derivation->decisions, rf_shoe_at(&worker->shoes, lane, 0), sums);
    }
    return true;
}

static bool are_possible(const int64_t sums[TRIAL_SUMS], int64_t most, int64_t most_gain)
{
    return sums[TIMES] >= 0 && sums[TIMES] <= most &&
           llabs(sums[LEVELS]) <= sums[TIMES] * LEVELS_A_COUNT * MOST_INDEX &&
           sums[GAIN_SQUARES] >= 0 && sums[GAIN_SQUARES] <= sums[TIMES] * most_gain * most_gain &&
           (__int128)sums[GAINS] * sums[GAINS] <= (__int128)sums[TIMES] * sums[GAIN_SQUARES];
}

static int64_t rounds_played(const riffle_study *study, const int64_t *tally)
{
    return tally[cell_at(&study->shape, ROUNDS_PLAYED, 0, 0)];
}

static bool is_possible(const riffle_study *study, const struct sample *whole)
{
    const struct tally_shape *shape = &study->shape;
    const struct tally_axis *by = shape->block[TRIALS_BY_COUNT].by;
    const int64_t most = MOST_TIMES_A_SHOE * (int64_t)whole->packs,
                  rounds = rounds_played(study, whole->tally),
                  gain = shape->block[RAW_SQUARES].length ? MOST_FINE_GAIN : MOST_GAIN,
                  gain_a_shoe = MOST_GAIN_A_SHOE * gain / MOST_GAIN;
    bool is_sound = rounds >= (int64_t)whole->packs && rounds <= most;
    for (int slot = 0; slot < by[0].size; slot++) {
        for (int block = TRIALS_BY_SHOE; block <= RAW_BY_SHOE && shape->block[block].length;
             block += 2) {
            const struct sample shoes = cell_of(whole, shape, block, slot, 0);
            const int64_t squares = whole->tally[cell_at(shape, block + 1, slot, 0)];
            is_sound &= rf_moments_are_possible(&shoes, -gain_a_shoe, gain_a_shoe) &&
                        squares >= 0 && squares <= most * gain * gain;
        }
        for (int bucket = 0; bucket < by[1].size; bucket++)
            is_sound &= are_possible(&whole->tally[cell_at(shape, TRIALS_BY_COUNT, slot, bucket)],
                                     most, gain);
    }
    return is_sound;
}

struct derived {
    int decision;
    struct crossing crossing;
    int64_t times;
    double gain, gain_variance; /* over the chart, in bets a round */
    bool has_bounded_errors;
    double variance_ratio; /* of the crossing, with the luck left in and without it */
};

/* Of the gains at each count about their mean: with their luck, over without it. */
static double single_variance_ratio(const struct count_system *system,
                                    const int64_t (*sums)[TRIAL_SUMS], double raw_squares)
{
    double squares = 0, variance = 0;
    for (int bucket = 0; bucket < system->counts; bucket++) {
        squares += (double)sums[bucket][GAIN_SQUARES];
        variance += summed_variance(sums[bucket]);
    }
    return (raw_squares - squares + variance) / variance;
}

static bool derive(const struct derivation *derivation, const int64_t *tally, int decision,
                   struct derived *play)
{
    const struct count_system *system = system_of(&derivation->casino);
    const struct casino_strategy strategy = strategy_of(&derivation->casino, 0);
    const riffle_study *study = &derivation->casino.base;
    const int slot = derivation->decisions.slot[decision];
    const int64_t(*sums)[TRIAL_SUMS] =
        (const int64_t(*)[TRIAL_SUMS])(tally + cell_at(&study->shape, TRIALS_BY_COUNT, slot, 0));
    const int64_t *by_shoe = tally + cell_at(&study->shape, TRIALS_BY_SHOE, slot, 0);
    *play = (struct derived){.decision = decision};
    for (int bucket = 0; bucket < system->counts; bucket++)
        play->times += sums[bucket][TIMES];

    /* Shoes from format 1 have no sums by shoe. At worst, all of a round's seats gain alike. */
    enum { ENOUGH_TIMES = 1000 };
    const bool is_known = by_shoe[SHOE_TIMES] == play->times || by_shoe[SHOE_TIMES] >= ENOUGH_TIMES;
    const double design_effect = is_known ? rf_design_effect(by_shoe) : strategy.rules->players;
    play->has_bounded_errors = !is_known && design_effect > 1;
    if (!rf_find_crossing(system, sums, design_effect, derivation->casino.subtracts_luck,
                          &play->crossing))
        return false;
    const bool usual = rf_usual_answer(&strategy, decision_numbered(decision));
    const int fineness = fineness_of(strategy.rules, derivation->casino.subtracts_luck);
    const double scale = (usual ? -1.0 : 1.0) / (double)rounds_played(study, tally) /
                         (units_a_bet(strategy.rules) * fineness);
    for (int bucket = 0; bucket < system->counts; bucket++) {
        bool answer =
            (system->least + bucket >= play->crossing.index.count) == play->crossing.index.answer;
        play->gain += answer == usual ? 0 : scale * (double)sums[bucket][GAINS];
        play->gain_variance +=
            answer == usual ? 0 : scale * scale * (double)sums[bucket][GAIN_SQUARES];
    }
    play->gain_variance *= design_effect;
    if (derivation->casino.subtracts_luck) {
        const int64_t *raw = tally + cell_at(&study->shape, RAW_BY_SHOE, slot, 0);
        const double narrower = play->crossing.line_se / play->crossing.se;
        play->variance_ratio =
            single_variance_ratio(system, sums, (double)raw[SINGLE_SQUARES] * fineness * fineness) *
            rf_design_effect(raw) / design_effect * narrower * narrower;
    }
    return true;
}

static int by_gain(const void *a, const void *b)
{
    const struct derived *first = a, *second = b;
    return first->gain != second->gain ? first->gain < second->gain ? 1 : -1
                                       : first->decision - second->decision;
}

static const struct table_form INDICES = {
    "indices", 3, "The plays that gain most with flat bets; JSON, CSV and --save-indices have all",
    .is_uneven = true};

enum { HEADLINES = 18, SHOWN = 30 };

static void report_play(const struct derived *play, int rank, const struct sample *sample,
                        struct report *report)
{
    const struct decision decision = decision_numbered(play->decision);
    if (play->has_bounded_errors)
        report->note = "version 0.1 kept no sums by shoe, so these intervals are the widest that "
                       "this many seats could need; more shoes will narrow them";
    rf_add_row(report, &INDICES);
    rf_mark_minor(report, rank > SHOWN);
    rf_add_text(report, METRIC("hand", "hand"), rf_decision_hand(decision).text);
    rf_add_text(report, METRIC("up", "up"), UP_CARD_NAMES[decision.up]);
    rf_add_text(report, METRIC("action", "play"),
                ANSWER_NAMES[decision.question][play->crossing.index.answer]);
    rf_add_count(report, METRIC("index", "from"), play->crossing.index.count);
    rf_add_count(report, METRIC("rank"), rank);
    rf_add_count(report, METRIC("times"), play->times);
    rf_add_estimate(report, METRIC("crossing", "crossing", rank <= HEADLINES ? HEADLINE : 0),
                    rf_with_error(sample, play->crossing.level, play->crossing.se));
    rf_add_estimate(
        report,
        METRIC("gain", "gain a round", PERCENT, "What each index gains a round, with flat bets"),
        rf_with_error(sample, play->gain, sqrt(play->gain_variance)));
    if (play->variance_ratio > 0)
        rf_add_number(report, METRIC("variance_ratio"), play->variance_ratio);
}

/* Of the headline plays together: the harmonic mean, which the least gain sways most. */
static void report_gain(const struct casino *casino, const struct derived *plays, int count,
                        struct report *report)
{
    double shares = 0;
    for (int i = 0; i < count; i++)
        shares += 1 / plays[i].variance_ratio;
    rf_add_number(report, METRIC("variance_ratio"), count / shares);
    rf_tell_gain(casino, count / shares, report);
}

static void report_indices(const riffle_study *study, const struct sample *sample,
                           struct report *report)
{
    static const struct table_form TOTALS = {0};
    const struct derivation *derivation = (const struct derivation *)study;
    struct derived *plays = calloc((size_t)derivation->decisions.count, sizeof *plays);
    int count = 0;
    if ((report->out_of_memory |= !plays)) {
        free(plays);
        return;
    }
    for (int decision = 0; decision < DECISIONS; decision++)
        count += derivation->decisions.slot[decision] >= 0 &&
                 derive(derivation, sample->tally, decision, &plays[count]);
    qsort(plays, (size_t)count, sizeof *plays, by_gain);

    /* A weak count may never have that many plays. */
    enum { SHOES_TO_FIND_ALL = 10000000 };
    report->lacks_headlines = count < HEADLINES && sample->packs < SHOES_TO_FIND_ALL;
    rf_title_casino(&derivation->casino, report);
    snprintf(report->finding, FINDING_SIZE,
             "No play is yet seen to change with the count: that takes more shoes.");
    if (count) {
        const struct decision best = decision_numbered(plays->decision);
        snprintf(report->finding, FINDING_SIZE,
                 "%d play%s seen to change with the count; more shoes may show others. The most is "
                 "gained on %s against %s: %s from %d up.",
                 count, count == 1 ? " is" : "s are", rf_decision_hand(best).text,
                 UP_CARD_NAMES[best.up], ANSWER_NAMES[best.question][plays->crossing.index.answer],
                 plays->crossing.index.count);
    }
    for (int i = 0; i < count; i++)
        report_play(&plays[i], i + 1, sample, report);
    rf_add_row(report, &TOTALS);
    rf_add_count(report, METRIC("rounds", "rounds"), rounds_played(study, sample->tally));
    rf_add_count(report, METRIC("plays", "plays"), count);
    if (derivation->casino.subtracts_luck)
        report_gain(&derivation->casino, plays, count < HEADLINES ? count : HEADLINES, report);
    rf_report_system(&derivation->casino.counting, report);
    free(plays);
}

static void shape_trials(struct derivation *derivation)
{
    const struct count_system *system = system_of(&derivation->casino);
    size_t used = 0;
    for (int number = 0; number < DECISIONS && used < sizeof derivation->names; number++) {
        const struct decision its = decision_numbered(number);
        if (derivation->decisions.slot[number] >= 0)
            used += (size_t)snprintf(derivation->names + used, sizeof derivation->names - used,
                                     "%s%s,%s,%s", used ? " " : "", rf_decision_hand(its).text,
                                     UP_CARD_NAMES[its.up], ANSWER_NAMES[its.question][true]);
    }
    const struct tally_axis decision =
        AXIS("decision", derivation->decisions.count, .names = derivation->names);
    struct tally_block *block = derivation->casino.base.shape.block;
    block[ROUNDS_PLAYED] = (struct tally_block){.name = "rounds"};
    block[TRIALS_BY_COUNT] = (struct tally_block){
        "trials", .by = {decision, AXIS("count", system->counts, system->least),
                         AXIS("sum", TRIAL_SUMS, .names = "times levels gains squared_gains")}};
    block[TRIALS_BY_SHOE] = (struct tally_block){
        "shoes", {decision}, {AXIS("variable", 2, .names = "times gains")}, .is_format_2 = true};
    block[SQUARES_OF_TRIALS] = (struct tally_block){
        "squared_gains", {decision}, .is_interleaved = true, .is_format_2 = true};
    if (derivation->casino.subtracts_luck) {
        block[RAW_BY_SHOE] = block[TRIALS_BY_SHOE];
        block[RAW_BY_SHOE].name = "raw_shoes";
        block[RAW_SQUARES] = block[SQUARES_OF_TRIALS];
        block[RAW_SQUARES].name = "squared_raw_gains";
        derivation->casino.base.max_packs /= 10;
    }
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct derivation *derivation = (struct derivation *)study;
    const struct casino *casino = &derivation->casino;
    if (!riffle_is_set(settings, "count"))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "casino indices needs a count, such as --count hi-lo");
    if (!rf_set_up_casino(study, error))
        return false;
    if (isnan(rf_betting_correlation(casino->counting.system.tag, casino->counting.effect)))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "tags that are all alike tell nothing, so they have no indices");
    rf_list_tried_decisions(&casino->rules, &derivation->decisions);
    shape_trials(derivation);
    return true;
}

const struct study_kind RF_CASINO_INDICES = {
    .name = "casino indices",
    .unit = "shoe",
    .size = sizeof(struct derivation),
    .chunk = 64,
    .max_packs = 10000000000,
    .usual_packs = 5000000,
    .set_up = set_up,
    .open_worker = open_worker,
    .close_worker = rf_close_casino_worker,
    .add = add,
    .report = report_indices,
    .is_possible = is_possible,
};

bool riffle_result_write_indices(const riffle_result *result, riffle_writer output,
                                 riffle_error *error)
{
    int64_t plays;
    if (riffle_result_count(result, NULL, 0, "plays", &plays) && !plays)
        return rf_fail(error, RIFFLE_BAD_INPUT,
                       "no play was found, so there are no indices to save: that takes more shoes");
    return rf_write_table(result, &INDICES, INDICES_HEADER, 4, output, error);
}
