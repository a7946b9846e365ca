/* Adding shoes into the tally of casino sim and compare, checking it, and reading it. */
#include "casino/tally.h"

#include "casino/automaton.h"

#include <math.h>
#include <stdlib.h>

struct casino_worker {
    struct shoes shoes;
    struct shoe_column column[MAX_COUNTS * SHOE_VARIABLES];
    struct automaton *automaton[MOST_COMPARED];
};

void rf_close_casino_worker(void *state)
{
    struct casino_worker *worker = state;
    for (int i = 0; i < MOST_COMPARED; i++)
        free(worker->automaton[i]);
    free(worker);
}

void *rf_open_casino_worker(const riffle_study *study, struct execution execution,
                            riffle_error *error)
{
    const struct casino *casino = (const struct casino *)study;
    struct casino_worker *worker = rf_allocate(sizeof *worker, error);
    for (int i = 0; worker && i < casino->strategies.count; i++) {
        worker->shoes.kernel = execution.kernel;
        worker->shoes.system = system_of(casino);
        worker->automaton[i] = rf_build_automaton(strategy_of(casino, i), error);
        if (!worker->automaton[i]) {
            rf_close_casino_worker(worker);
            return NULL;
        }
    }
    return worker;
}

bool rf_add_shoes(const riffle_study *study, void *state, struct packs packs, int64_t *tally,
                  riffle_error *error)
{
    (void)error;
    const struct casino *casino = (const struct casino *)study;
    struct casino_worker *worker = state;
    const enum kernel kernel = worker->shoes.kernel;
    for (struct packs group, batch; take_packs(&packs, COLUMN_SHOES, &group);) {
        for (int first = 0; take_packs(&group, SHOE_LANES, &batch); first += SHOE_LANES) {
            rf_start_shoes(&worker->shoes, casino->rules.decks, batch.seed, batch.first);
            for (int i = 0; i < casino->strategies.count; i++) {
                int64_t *counts = &tally[counts_offset(casino, i)];
                struct winnings winnings = {&worker->column[(size_t)i * SHOE_VARIABLES],
                                            first,
                                            counts,
                                            counts + FIRST_ACTION,
                                            counts + FIRST_SQUARES,
                                            NULL};
                KERNEL_PICK(kernel, rf_play_shoes)
                (worker->automaton[i], &worker->shoes, (int)batch.count, &winnings);
            }
        }
        KERNEL_PICK(kernel, rf_add_shoe_moments)(worker->column, variables_of(casino), tally);
    }
    return true;
}

/* By count and by outcome, the rounds must come to the same number, units and squares. */
static bool sums_agree(const struct casino *casino, const struct sample *sample, int strategy)
{
    const int64_t *counts = sample->tally + counts_offset(casino, strategy),
                  *sums = sample->tally + (size_t)strategy * SHOE_VARIABLES;
    const int64_t most = most_units_a_shoe(&casino->rules) * (int64_t)sample->packs;
    __int128 rounds = 0, units = 0, squares = 0;
    bool is_sound = true;
    for (int bucket = 0; bucket < buckets_of(casino); bucket++, sums += SHOE_VARIABLES) {
        int64_t its_squares = counts[FIRST_SQUARES + bucket];
        is_sound &= sums[ROUNDS] >= 0 && its_squares >= 0 && (sums[ROUNDS] || !its_squares) &&
                    (__int128)sums[UNITS] * sums[UNITS] <= (__int128)sums[ROUNDS] * its_squares;
        rounds += sums[ROUNDS];
        units += sums[UNITS];
        squares += its_squares;
    }
    is_sound &= rounds >= sample->packs && rounds <= most &&
                squares <= (__int128)most * most_units_a_shoe(&casino->rules);
    for (int at = 0; at < FIRST_SQUARES; at++) {
        __int128 times = at < OUTCOMES ? counts[at] : 0,
                 each = units_of_outcome(&casino->rules, at);
        is_sound &= counts[at] >= 0 && counts[at] <= most;
        rounds -= times;
        units -= times * each;
        squares -= times * each * each;
    }
    return is_sound && !rounds && !units && !squares;
}

bool rf_are_winnings_possible(const riffle_study *study, const struct sample *whole)
{
    const struct casino *casino = (const struct casino *)study;
    struct sample sample = rf_moments_at(whole, 0, variables_of(casino));
    int64_t most = most_units_a_shoe(&casino->rules);
    bool is_sound = rf_moments_are_possible(&sample, -most, most);
    for (int i = 0; is_sound && i < casino->strategies.count; i++)
        is_sound = sums_agree(casino, &sample, i);
    return is_sound;
}

static bool size_tally(struct casino *casino)
{
    /* The largest power of ten whose squares fit. */
    int64_t most = most_units_a_shoe(&casino->rules);
    while (casino->base.max_packs > (uint64_t)(INT64_MAX / (most * most)))
        casino->base.max_packs /= 10;
    casino->base.tally_length = counts_offset(casino, casino->strategies.count);
    return true;
}

bool rf_load_winnings(riffle_study *study, json_t *settings, riffle_error *error)
{
    return rf_load_casino((struct casino *)study, settings, error) &&
           size_tally((struct casino *)study);
}

riffle_study *rf_new_winnings_study(const struct study_kind *kind,
                                    const riffle_casino_options *options, riffle_error *error)
{
    struct casino *casino = rf_new_study(kind, error);
    return casino ? rf_finish_study(&casino->base,
                                    rf_seat_casino(casino, options, error) && size_tally(casino),
                                    error)
                  : NULL;
}

/* A shoe's weight is its share of the variance: the sum of its bets' squares. One more round at the
 * largest bet is reckoned in, or a bet that was never placed would seem to carry no risk. */
static double effective_shoes(const struct casino *casino, const struct sample *sample,
                              const struct ramp *ramp)
{
    double sum = 0, squares = 0, largest = 0;
    for (int a = 0; a < buckets_of(casino); a++) {
        const double weight = (double)ramp->bet[a] * ramp->bet[a];
        largest = fmax(largest, weight);
        sum += weight * (double)sample->tally[a * SHOE_VARIABLES + ROUNDS];
        for (int b = 0; b < buckets_of(casino); b++)
            squares +=
                weight * ramp->bet[b] * ramp->bet[b] *
                (double)sample->tally[moments_product_index(
                    sample->variables, a * SHOE_VARIABLES + ROUNDS, b * SHOE_VARIABLES + ROUNDS)];
    }
    return (sum + largest) * (sum + largest) / (squares + largest * largest);
}

struct round_stats rf_round_stats(const struct casino *casino, const struct sample *whole,
                                  int strategy, const struct ramp *ramp)
{
    const struct sample sample = rf_moments_at(whole, 0, variables_of(casino));
    const int64_t *squares = sample.tally + counts_offset(casino, strategy) + FIRST_SQUARES;
    double won[MAX_WEIGHTS] = {0}, dealt[MAX_WEIGHTS] = {0};
    struct round_stats stats = {0};
    for (int bucket = 0; bucket < buckets_of(casino); bucket++) {
        int at = (strategy + bucket) * SHOE_VARIABLES, bet = ramp ? ramp->bet[bucket] : 1;
        double a_unit = (double)bet / units_a_bet(&casino->rules);
        won[at + UNITS] = a_unit;
        dealt[at + ROUNDS] = 1;
        stats.rounds += sample.tally[at + ROUNDS];
        stats.average_bet += bet * (double)sample.tally[at + ROUNDS];
        stats.variance += a_unit * a_unit * (double)squares[bucket];
    }
    stats.mean = rf_estimate_weighted(&sample, won, dealt);
    if (ramp && effective_shoes(casino, &sample, ramp) < LEAST_SHOES)
        stats.mean = rf_with_error(&sample, stats.mean.mean, NAN);
    stats.average_bet /= (double)stats.rounds;
    stats.variance =
        fmax(stats.variance / (double)stats.rounds - stats.mean.mean * stats.mean.mean, 0);
    return stats;
}
