/* Deriving index plays, from the sums of casino/play/trials.h. */
#include "casino/indices/crossing.h"
#include "casino/indices/trial_tally.h"
#include "casino/setup/set_up.h"
#include "casino/setup/worker.h"
#include "format/writers.h"
#include "result/report/figures.h"

#include <math.h>
#include <riffle/casino.h>
#include <stdio.h>
#include <stdlib.h>

struct derived {
    int decision;
    struct crossing crossing;
    int64_t times;
    struct trial_gain gain;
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
    play->gain = rf_gain_of_index(derivation, tally, decision, play->crossing.index, design_effect);
    if (derivation->casino.subtracts_luck) {
        const int fineness = fineness_of(strategy.rules, true);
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
    return first->gain.mean != second->gain.mean ? first->gain.mean < second->gain.mean ? 1 : -1
                                                 : first->decision - second->decision;
}

static const struct table_form FLAT_INDICES = {
    "indices", 3, "The plays that gain most with flat bets; JSON, CSV and --save-indices have all",
    .is_uneven = true};
static const struct table_form STAKED_INDICES = {
    "indices", 3, "The plays that add most under the ramp; JSON, CSV and --save-indices have all",
    .is_uneven = true};

static const struct table_form TOP_INDICES = {"indices", 3, "The plays that gain most",
                                              .is_uneven = true};

enum { HEADLINES = 18, SHOWN = 30 };

/* The plays meet in the same shoes, so the total's error is taken at its worst: the sum of theirs.
 */
static void report_staked_gain(riffle_estimate gain, riffle_estimate *total, struct report *report)
{
    *total = (riffle_estimate){total->mean + gain.mean, total->se + gain.se, total->low + gain.low,
                               total->high + gain.high};
    rf_add_estimate(report, METRIC("gain"), gain);
    rf_add_estimate(report,
                    METRIC("win_rate", "units a hundred rounds", NEW_BLOCK,
                           "What each index adds, in units a hundred rounds"),
                    rf_times(gain, 100));
    rf_add_estimate(report, METRIC("total", "running total"), rf_times(*total, 100));
}

/* `total` is NULL without a ramp. */
static void report_play(const struct table_form *table, const struct derived *play, int rank,
                        riffle_estimate *total, const struct sample *sample, struct report *report)
{
    const struct decision decision = decision_numbered(play->decision);
    if (play->has_bounded_errors)
        report->note = "version 0.1 kept no sums by shoe, so these intervals are the widest that "
                       "this many seats could need; more shoes will narrow them";
    rf_add_row(report, table);
    rf_add_text(report, METRIC("hand", "hand"), rf_decision_hand(decision).text);
    rf_add_text(report, METRIC("up", "up"), UP_CARD_NAMES[decision.up]);
    rf_add_text(report, METRIC("action", "play"),
                ANSWER_NAMES[decision.question][play->crossing.index.answer]);
    rf_add_count(report, METRIC("index", "from"), play->crossing.index.count);
    rf_add_count(report, METRIC("rank"), rank);
    rf_add_count(report, METRIC("times"), play->times);
    rf_add_estimate(report, METRIC("crossing", "crossing", rank <= HEADLINES ? HEADLINE : 0),
                    rf_with_error(sample, play->crossing.level, play->crossing.se));
    const riffle_estimate gain = rf_with_error(sample, play->gain.mean, sqrt(play->gain.variance));
    if (total)
        report_staked_gain(gain, total, report);
    else
        rf_add_estimate(report,
                        METRIC("gain", "gain a round", PERCENT,
                               "What each index gains a round, with flat bets"),
                        gain);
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
    const int top = (int)riffle_get_whole(study->settings, "top"),
              kept = top && top < count ? top : count,
              headlines = top && top < HEADLINES ? top : HEADLINES;
    report->lacks_headlines = count < headlines && sample->packs < SHOES_TO_FIND_ALL;
    rf_title_casino(&derivation->casino, report);
    if (derivation->stakes.most)
        rf_add_to_title(report, " Bets: %s.", riffle_get_text(study->settings, "bets", 0));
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
    riffle_estimate total = {0};
    for (int i = 0; i < kept; i++) {
        report_play(top                       ? &TOP_INDICES
                    : derivation->stakes.most ? &STAKED_INDICES
                                              : &FLAT_INDICES,
                    &plays[i], i + 1, derivation->stakes.most ? &total : NULL, sample, report);
        rf_mark_minor(report, !top && i >= SHOWN);
    }
    rf_add_row(report, &TOTALS);
    rf_add_count(report, METRIC("rounds", "rounds"), rounds_played(study, sample->tally));
    rf_add_count(report, METRIC("plays", "plays"), kept);
    if (derivation->casino.subtracts_luck)
        report_gain(&derivation->casino, plays, count < headlines ? count : headlines, report);
    rf_report_correlation(&derivation->casino.counting, report);
    rf_report_tags(&derivation->casino.counting, report);
    free(plays);
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct derivation *derivation = (struct derivation *)study;
    struct casino *casino = &derivation->casino;
    if (!riffle_is_set(settings, "count"))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "casino indices needs a count, such as --count hi-lo");
    if (!rf_set_up_casino(study, error))
        return false;
    if (rf_plays_perfectly(casino) || counts_perfectly(casino))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "index plays go with a chart and a count of tags, so perfect has none");
    if (isnan(rf_betting_correlation(casino->counting.system.tag, casino->counting.effect,
                                     deck_of(&casino->rules))))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "tags that are all alike tell nothing, so they have no indices");
    if (casino->counting.system.has_side_count && !casino->betting.has_ramp)
        rf_add_note(
            study->note,
            "a side count changes only the bets, so without --bets it has no effect on indices");
    casino->seats.has_studied = false; /* every seat's questions are tried */
    rf_shape_trials(derivation);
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
    .open_worker = rf_open_trial_worker,
    .close_worker = rf_close_casino_worker,
    .add = rf_add_trials,
    .report = report_indices,
    .is_possible = rf_are_trials_possible,
};

bool riffle_result_write_indices(const riffle_result *result, riffle_writer output,
                                 riffle_error *error)
{
    int64_t plays;
    if (riffle_result_count(result, NULL, 0, "plays", &plays) && !plays)
        return rf_fail(error, RIFFLE_BAD_INPUT,
                       "no play was found, so there are no indices to save: that takes more shoes");
    return rf_write_table(result, "indices", INDICES_HEADER, 4, output, error);
}
