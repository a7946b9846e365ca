/* Shaping the tally of casino indices, playing shoes into it, checking it and reading it. */
#include "casino/indices/trial_tally.h"

#include "casino/indices/crossing.h"
#include "casino/setup/worker.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Generous bounds. Their product, times the most shoes, fits in a tally. */
enum { MOST_TIMES_A_SHOE = 2 * MAX_SHOE, MOST_GAIN_A_SHOE = 30000 };

struct trial_worker {
    struct casino_worker base;
    struct trier trier;
};

void *rf_open_trial_worker(const riffle_study *study, struct execution execution,
                           riffle_error *error)
{
    return rf_open_casino_worker(study, execution, sizeof(struct trial_worker),
                                 &((const struct derivation *)study)->decisions, error);
}

bool rf_add_trials(const riffle_study *study, void *state, struct packs packs, int64_t *tally,
                   riffle_error *error)
{
    (void)error;
    const struct derivation *derivation = (const struct derivation *)study;
    struct trial_worker *worker = state;
    struct shoes *shoes = &worker->base.shoes;
    const struct trial_sums sums = {&tally[cell_at(&study->shape, TRIALS_BY_COUNT, 0, 0)],
                                    &tally[cell_at(&study->shape, TRIALS_BY_SHOE, 0, 0)],
                                    &tally[cell_at(&study->shape, RAW_BY_SHOE, 0, 0)],
                                    derivation->stakes.most ? &derivation->stakes : NULL,
                                    &tally[cell_at(&study->shape, STAKED_BY_COUNT, 0, 0)],
                                    &tally[cell_at(&study->shape, STAKED_BY_SHOE, 0, 0)]};
    for (struct packs batch; next_packs(&packs, SHOE_LANES, &batch);) {
        rf_start_shoes(shoes, &derivation->casino.rules, batch.seed, batch.first);
        tally[cell_at(&study->shape, ROUNDS_PLAYED, 0, 0)] +=
            rf_try_shoes(&worker->trier, worker->base.players->plan, &derivation->decisions, shoes,
                         (int)batch.count, &sums);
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

static bool are_stakes_possible(const riffle_study *study, const struct sample *whole, int slot,
                                int64_t most_gain)
{
    const struct tally_shape *shape = &study->shape;
    const int64_t stake = ((const struct derivation *)study)->stakes.most,
                  most_a_shoe = MOST_GAIN_A_SHOE * most_gain / MOST_GAIN,
                  *by_shoe = &whole->tally[cell_at(shape, STAKED_BY_SHOE, slot, 0)];
    const struct sample shoes = {by_shoe, 2, .packs = whole->packs};
    bool is_sound =
        rf_moments_are_possible(&shoes, -most_a_shoe, most_a_shoe) &&
        by_shoe[SINGLE_SQUARES] >= 0 &&
        by_shoe[SINGLE_SQUARES] <= (__int128)by_shoe[SHOE_TIMES] * most_gain * most_gain;
    for (int bucket = 0; bucket < shape->block[STAKED_BY_COUNT].by[1].size; bucket++) {
        const int64_t *sums = &whole->tally[cell_at(shape, STAKED_BY_COUNT, slot, bucket)];
        const __int128 staked =
            (__int128)stake * whole->tally[cell_at(shape, TRIALS_BY_COUNT, slot, bucket) + TIMES];
        is_sound &= sums[STAKED_GAINS] >= -staked * most_gain &&
                    sums[STAKED_GAINS] <= staked * most_gain && sums[STAKE_SQUARES] >= 0 &&
                    sums[STAKE_SQUARES] <= staked * stake;
    }
    return is_sound;
}

bool rf_are_trials_possible(const riffle_study *study, const struct sample *whole)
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
        is_sound &=
            !shape->block[STAKED_BY_COUNT].length || are_stakes_possible(study, whole, slot, gain);
    }
    return is_sound;
}

/* A gain varies alike whatever is staked on it. */
struct trial_gain rf_gain_of_index(const struct derivation *derivation, const int64_t *tally,
                                   int decision, struct index index, double design_effect)
{
    const struct casino *casino = &derivation->casino;
    const struct tally_shape *shape = &casino->base.shape;
    const struct casino_strategy strategy = strategy_of(casino, 0);
    const int slot = derivation->decisions.slot[decision];
    const bool usual = rf_usual_answer(&strategy, decision_numbered(decision));
    const double scale =
        (usual ? -1.0 : 1.0) / (double)rounds_played(&casino->base, tally) /
        (units_a_bet(&casino->rules) * fineness_of(&casino->rules, casino->subtracts_luck));
    struct trial_gain gain = {0};
    for (int bucket = 0; bucket < casino->counting.system.counts; bucket++) {
        const int64_t *sums = tally + cell_at(shape, TRIALS_BY_COUNT, slot, bucket);
        if (((casino->counting.system.least + bucket >= index.count) == index.answer) == usual ||
            !sums[TIMES])
            continue;
        double gains = (double)sums[GAINS], squares = (double)sums[GAIN_SQUARES];
        if (derivation->stakes.most) {
            const int64_t *staked = tally + cell_at(shape, STAKED_BY_COUNT, slot, bucket);
            gains = (double)staked[STAKED_GAINS];
            squares *= (double)staked[STAKE_SQUARES] / (double)sums[TIMES];
        }
        gain.mean += scale * gains;
        gain.variance += scale * scale * squares;
    }
    /* Large bets come several to a shoe. */
    if (derivation->stakes.most)
        design_effect =
            fmax(design_effect, rf_design_effect(tally + cell_at(shape, STAKED_BY_SHOE, slot, 0)));
    gain.variance *= design_effect;
    return gain;
}

static void shape_stakes(struct derivation *derivation)
{
    riffle_study *study = &derivation->casino.base;
    const struct tally_axis *by = study->shape.block[TRIALS_BY_COUNT].by;
    const int64_t most = derivation->stakes.most;
    study->shape.block[STAKED_BY_COUNT] = (struct tally_block){
        "staked",
        {by[0], by[1], AXIS("sum", STAKED_SUMS, .names = "gains squared_stakes")},
        .is_format_2 = true};
    study->shape.block[STAKED_BY_SHOE] =
        (struct tally_block){"staked_shoes",
                             {by[0], AXIS("sum", SHOE_SUMS,
                                          .names = "times gains times_by_times times_by_gains "
                                                   "gains_by_gains squared_gains")},
                             .is_format_2 = true};
    while (study->max_packs >
           (uint64_t)(INT64_MAX / MOST_TIMES_A_SHOE / most / (most + MOST_FINE_GAIN)))
        study->max_packs /= 10;
}

void rf_shape_trials(struct derivation *derivation)
{
    const struct count_system *system = system_of(&derivation->casino);
    rf_list_tried_decisions(&derivation->casino.rules, &derivation->decisions);
    derivation->stakes =
        rf_weigh_trials(&derivation->casino.rules, &derivation->casino.seats.studied,
                        derivation->casino.betting.ramp.bet);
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
    block[RAW_BY_SHOE] = block[TRIALS_BY_SHOE];
    block[RAW_BY_SHOE].name = "raw_shoes";
    block[RAW_SQUARES] = block[SQUARES_OF_TRIALS];
    block[RAW_SQUARES].name = "squared_raw_gains";
    if (derivation->casino.subtracts_luck)
        derivation->casino.base.max_packs /= 10;
    else
        block[RAW_BY_SHOE].by->size = block[RAW_SQUARES].by->size = 0;
    if (derivation->stakes.most)
        shape_stakes(derivation);
}
