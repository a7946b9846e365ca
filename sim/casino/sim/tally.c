/* Shaping the tally of casino sim, compare and bets, checking it, and reading it. */
#include "casino/sim/tally.h"

#include "stats/controls.h"

#include <math.h>

static int64_t most_in_a_shoe(const struct casino *casino)
{
    return casino->subtracts_luck
               ? MOST_LUCK
               : most_units_a_shoe(&casino->rules) + casino->seats.studied.table_change;
}

static void shape_side_bets(struct casino *casino)
{
    const struct side_bets *side = &casino->side;
    const struct tally_axis outcome = AXIS("outcome", SIDE_OUTCOMES, .first = 1, .names = "loses");
    struct tally_block *block = casino->base.shape.block;
    block[SIDE_MOMENTS] =
        (struct tally_block){"side_bets",
                             {AXIS("bet", side->count, .first = 1)},
                             {AXIS("stake", 1 + side->is_counted,
                                   .names = side->is_counted ? "staked unstaked" : "staked"),
                              outcome},
                             .is_format_2 = true};
    block[SIDE_BY_COUNT] = (struct tally_block){
        "side_by_count",
        {AXIS("count", side->is_counted ? side->system.counts : 0, side->system.least), outcome},
        .is_format_2 = true};
}

void rf_shape_winnings(struct casino *casino)
{
    const int players = casino->rules.players;
    const struct studied_seat *studied = &casino->seats.studied;
    const struct tally_axis strategy = AXIS("strategy", compared_in(casino), .first = 1),
                            count = AXIS("count", buckets_of(casino), casino->counting.system.least,
                                         .names = back_counts(studied) ? "unstaked" : NULL),
                            variable = AXIS("variable", variables_of(casino),
                                            .names = casino->subtracts_luck ? "rounds units luck"
                                                                            : "rounds units");
    struct tally_block *block = casino->base.shape.block;
    block[SHOE_MOMENTS] = (struct tally_block){"shoes", .crossed = {strategy, count, variable}};
    block[ROUNDS_BY_OUTCOME] = (struct tally_block){
        "rounds_by_outcome", .by = {strategy, AXIS("insurance", 3, .names = "none lost won"),
                                    AXIS(steps_a_bet(&casino->rules) > 1 ? "half_bets" : "result",
                                         results_of(&casino->rules), -even_result(&casino->rules),
                                         .names = "surrender natural")}};
    block[TIMES_BY_ACTION] = (struct tally_block){
        "actions",
        {strategy, AXIS("action", ACTIONS, .names = "stand hit double split surrender")},
        .is_interleaved = true};
    block[SQUARES_BY_COUNT] =
        (struct tally_block){"squared_units", {strategy, count}, .is_interleaved = true};
    block[MOMENTS_BY_SEAT] =
        (struct tally_block){"seats",
                             {strategy},
                             {AXIS("seat", players > 1 ? players : 0, .first = 1), variable},
                             .is_format_2 = true};
    block[DEPARTURES] = (struct tally_block){
        "departures",
        {AXIS("strategy", studied->leaves_below ? strategy.size : 0, .first = 1)},
        .is_format_2 = true};
    shape_side_bets(casino);
    const int variables = strategy.size * count.size * variable.size;
    if (casino->subtracts_luck && casino->counting.is_on)
        block[COUNT_LUCK] =
            (struct tally_block){"count_luck",
                                 {AXIS("power", COUNT_POWERS, .first = 1),
                                  AXIS("times", control_sums(variables, COUNT_POWERS), .first = 1,
                                       .names = "one power_1 power_2 power_3")},
                                 .is_format_2 = true,
                                 .may_be_absent = true};

    casino->base.max_packs = rf_packs_that_fit(casino->base.max_packs, most_in_a_shoe(casino));
}

/* By count and by outcome, the hands must come to the same number and units; and to the same
 * squares, if each round has one. */
static bool sums_agree(const struct casino *casino, const struct sample *whole, int strategy)
{
    const struct studied_seat *studied = &casino->seats.studied;
    const int64_t most =
        (most_units_a_shoe(&casino->rules) + studied->table_change) * (int64_t)whole->packs;
    __int128 rounds = 0, hands = 0, units = 0, squares = 0;
    bool is_sound = true;
    for (int bucket = 0; bucket < buckets_of(casino); bucket++) {
        const int64_t *sums = part_for(casino, whole, SHOE_MOMENTS, 0).tally +
                              variables_at(casino, strategy, bucket),
                      its_squares =
                          part_for(casino, whole, SQUARES_BY_COUNT, strategy).tally[bucket];
        is_sound &= sums[ROUNDS] >= 0 && its_squares >= 0 && (sums[ROUNDS] || !its_squares) &&
                    (__int128)sums[UNITS] * sums[UNITS] <= (__int128)sums[ROUNDS] * its_squares;
        rounds += sums[ROUNDS];
        if (bucket < counts_of(casino))
            hands += (__int128)sums[ROUNDS] * (1 + studied->more_hands[bucket]);
        else
            is_sound &= !its_squares;
        units += sums[UNITS];
        squares += its_squares;
    }
    is_sound &= rounds >= whole->packs && rounds <= most &&
                squares <= (__int128)most * most_units_a_shoe(&casino->rules);
    for (int outcome = 0; outcome < outcomes_of(&casino->rules); outcome++) {
        const __int128 times = part_for(casino, whole, ROUNDS_BY_OUTCOME, strategy).tally[outcome],
                       each = units_of_outcome(&casino->rules, outcome);
        is_sound &= times >= 0 && times <= most;
        hands -= times;
        units -= times * each;
        squares -= times * each * each;
    }
    for (int action = 0; action < ACTIONS; action++) {
        const int64_t times = part_for(casino, whole, TIMES_BY_ACTION, strategy).tally[action];
        is_sound &= times >= 0 && times <= most;
    }
    if (studied->leaves_below) {
        const int64_t left = *part_for(casino, whole, DEPARTURES, strategy).tally;
        is_sound &= left >= 0 && left <= (int64_t)whole->packs;
    }
    return is_sound && !hands && !units && (!squares || most_more_hands(studied));
}

static bool are_side_sums_possible(const struct casino *casino, const struct sample *whole)
{
    const struct side_bets *side = &casino->side;
    bool is_sound = true;
    for (int bet = 0; bet < side->count; bet++) {
        const struct sample shoes = part_for(casino, whole, SIDE_MOMENTS, bet);
        is_sound &= rf_moments_are_possible(&shoes, 0, MAX_SHOE);
    }
    for (int outcome = 0; is_sound && side->is_counted && outcome < SIDE_OUTCOMES; outcome++) {
        const int64_t *sums = part_for(casino, whole, SIDE_MOMENTS, 0).tally;
        __int128 left = sums[outcome] + sums[SIDE_OUTCOMES + outcome];
        for (int bucket = 0; bucket < side->system.counts; bucket++) {
            const int64_t times = part_for(casino, whole, SIDE_BY_COUNT, bucket).tally[outcome];
            is_sound &= times >= 0;
            left -= times;
        }
        is_sound &= !left;
    }
    return is_sound;
}

static struct controls count_luck_in(const struct casino *casino, const struct sample *whole)
{
    _Static_assert((int)COUNT_POWERS <= MOST_CONTROLS, "each power is a control");
    return (struct controls){part_for(casino, whole, COUNT_LUCK, 0).tally,
                             casino->base.shape.block[COUNT_LUCK].length ? COUNT_POWERS : 0};
}

bool rf_are_winnings_possible(const riffle_study *study, const struct sample *whole)
{
    const struct casino *casino = (const struct casino *)study;
    const struct sample shoes = part_for(casino, whole, SHOE_MOMENTS, 0);
    const int64_t most = most_in_a_shoe(casino);
    bool is_sound = rf_moments_are_possible(&shoes, -most, most) &&
                    are_side_sums_possible(casino, whole) &&
                    rf_are_controls_possible(&shoes, count_luck_in(casino, whole), MOST_IN_RATIO);
    for (int i = 0; is_sound && i < compared_in(casino); i++) {
        const struct sample seats = part_for(casino, whole, MOMENTS_BY_SEAT, i);
        is_sound = sums_agree(casino, whole, i) && rf_moments_are_possible(&seats, -most, most);
    }
    return is_sound;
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
        sum += weight * (double)sample->tally[variables_at(casino, 0, a) + ROUNDS];
        for (int b = 0; b < buckets_of(casino); b++)
            squares += weight * ramp->bet[b] * ramp->bet[b] *
                       (double)sample->tally[moments_product_index(
                           sample->variables, variables_at(casino, 0, a) + ROUNDS,
                           variables_at(casino, 0, b) + ROUNDS)];
    }
    return (sum + largest) * (sum + largest) / (squares + largest * largest);
}

/* Of one hand's result. A round of several has less, so this errs on the safe side. */
static double kurtosis_of(const struct casino *casino, const int64_t times[])
{
    double hands = 0, squares = 0, fourths = 0;
    for (int outcome = 0; outcome < outcomes_of(&casino->rules); outcome++) {
        const double units = units_of_outcome(&casino->rules, outcome);
        hands += (double)times[outcome];
        squares += (double)times[outcome] * units * units;
        fourths += (double)times[outcome] * units * units * units * units;
    }
    return squares > 0 ? fourths * hands / (squares * squares) : 1;
}

/* It has two parts: how often each count came up, which the shoes' cross-products give; and how
 * large the results were at each. `won` and `dealt` are the mean's weights. */
static void find_variance_error(const struct casino *casino, const struct sample *whole,
                                const struct ramp *ramp, const double won[], const double dealt[],
                                struct explained of_mean, struct round_stats *stats)
{
    const struct sample sample = part_for(casino, whole, SHOE_MOMENTS, 0);
    double squared[MAX_WEIGHTS] = {0}, within = 0;
    for (int bucket = 0; bucket < counts_of(casino); bucket++) {
        const double a_unit = (double)ramp->bet[bucket] / units_a_bet(&casino->rules),
                     rounds = fmax((double)rounds_at(casino, whole, bucket), 1),
                     squares = (double)part_for(casino, whole, SQUARES_BY_COUNT, 0).tally[bucket],
                     a_round = a_unit * a_unit * squares / rounds;
        squared[variables_at(casino, 0, bucket) + ROUNDS] = a_round;
        within += a_round * a_round * rounds;
    }
    within *= (kurtosis_of(casino, part_for(casino, whole, ROUNDS_BY_OUTCOME, 0).tally) - 1) /
              ((double)stats->rounds * (double)stats->rounds);
    const double between = rf_estimate_weighted(&sample, squared, dealt).se;
    const double taken_out = explained_covariance(
        of_mean, rf_explained(&sample, count_luck_in(casino, whole), squared, dealt));
    for (int i = 0; i < sample.variables; i++)
        squared[i] += won[i];
    const double of_sum = rf_estimate_weighted(&sample, squared, dealt).se;
    stats->variance_se = sqrt(between * between + within);
    stats->covariance =
        (of_sum * of_sum - between * between - stats->mean.se * stats->mean.se) / 2 - taken_out;
}

struct round_stats rf_round_stats(const struct casino *casino, const struct sample *whole,
                                  int strategy, const struct ramp *ramp)
{
    const struct sample sample = part_for(casino, whole, SHOE_MOMENTS, 0);
    const int64_t *squares = part_for(casino, whole, SQUARES_BY_COUNT, strategy).tally;
    double won[MAX_WEIGHTS] = {0}, dealt[MAX_WEIGHTS] = {0};
    struct round_stats stats = {0};
    for (int bucket = 0; bucket < buckets_of(casino); bucket++) {
        int at = variables_at(casino, strategy, bucket), bet = ramp ? ramp->bet[bucket] : 1;
        double a_unit = (double)bet / units_a_bet(&casino->rules);
        won[at + UNITS] = a_unit;
        dealt[at + ROUNDS] = 1;
        stats.rounds += sample.tally[at + ROUNDS];
        if (bet && bucket < counts_of(casino)) {
            stats.average_bet += (double)bet * (1 + casino->seats.studied.more_hands[bucket]) *
                                 (double)sample.tally[at + ROUNDS];
            stats.played_share += (double)sample.tally[at + ROUNDS];
        }
        stats.variance += a_unit * a_unit * (double)squares[bucket];
    }
    stats.mean = stats.raw_mean = rf_estimate_weighted(&sample, won, dealt);
    for (int bucket = 0; casino->subtracts_luck && bucket < buckets_of(casino); bucket++)
        won[variables_at(casino, strategy, bucket) + LUCK] =
            -(ramp ? ramp->bet[bucket] : 1.0) / LUCK_PARTS;
    if (casino->subtracts_luck)
        stats.mean = rf_estimate_weighted(&sample, won, dealt);
    if (ramp && effective_shoes(casino, &sample, ramp) < LEAST_SHOES)
        stats.mean = rf_with_error(&sample, stats.mean.mean, NAN);
    const struct explained explained =
        rf_explained(&sample, count_luck_in(casino, whole), won, dealt);
    const double taken_out = explained_covariance(explained, explained),
                 left = stats.mean.se * stats.mean.se - taken_out;
    stats.is_less_count_luck = taken_out > 0 && left > 0;
    if (ramp && (casino->betting.hours > 0 || stats.is_less_count_luck))
        find_variance_error(casino, whole, ramp, won, dealt, explained, &stats);
    if (stats.is_less_count_luck)
        stats.mean = rf_with_error(&sample, stats.mean.mean - explained.shift, sqrt(left));
    stats.average_bet /= (double)stats.rounds;
    stats.played_share /= (double)stats.rounds;
    stats.variance =
        fmax(stats.variance / (double)stats.rounds - stats.raw_mean.mean * stats.raw_mean.mean, 0);
    return stats;
}

void rf_weigh_ramp(const struct casino *casino, const struct ramp *ramp,
                   float weights[MAX_WIDE_VARIABLES])
{
    for (int bucket = 0; bucket < counts_of(casino); bucket++) {
        const int bet = ramp ? ramp->bet[bucket] : 1, at = variables_at(casino, 0, bucket);
        weights[at + UNITS] = (float)(bet * (casino->subtracts_luck ? LUCK_PARTS : 1));
        if (casino->subtracts_luck)
            weights[at + LUCK] = (float)(-bet * units_a_bet(&casino->rules));
    }
}

static struct count_sums no_sums(const struct casino *casino)
{
    struct count_sums sums = {.by_count.counts = counts_of(casino)};
    for (int bucket = 0; bucket < counts_of(casino); bucket++)
        sums.by_count.more_hands[bucket] = casino->seats.studied.more_hands[bucket];
    return sums;
}

struct count_sums rf_sums_by_count(const struct casino *casino, const struct sample *whole)
{
    struct count_sums sums = no_sums(casino);
    for (int bucket = 0; bucket < buckets_of(casino); bucket++)
        sums.rounds += rounds_at(casino, whole, bucket);
    for (int bucket = 0; bucket < counts_of(casino); bucket++) {
        const int64_t *its =
            part_for(casino, whole, SHOE_MOMENTS, 0).tally + variables_at(casino, 0, bucket);
        sums.by_count.net[bucket] = (double)its[UNITS];
        if (casino->subtracts_luck)
            sums.by_count.net[bucket] -=
                (double)its[LUCK] * units_a_bet(&casino->rules) / LUCK_PARTS;
        sums.by_count.squares[bucket] =
            (double)part_for(casino, whole, SQUARES_BY_COUNT, 0).tally[bucket];
    }
    return sums;
}

json_t *rf_store_count_sums(const struct count_sums *sums)
{
    json_t *stored = json_pack("[I]", (json_int_t)sums->rounds);
    for (int bucket = 0; bucket < sums->by_count.counts; bucket++) {
        rf_append(&stored, json_integer(llround(sums->by_count.net[bucket])));
        rf_append(&stored, json_integer(llround(sums->by_count.squares[bucket])));
    }
    return stored;
}

struct count_sums rf_load_count_sums(const struct casino *casino, const json_t *stored)
{
    struct count_sums sums = no_sums(casino);
    const json_int_t rounds = json_integer_value(json_array_get(stored, 0));
    sums.rounds = rounds > 0 ? rounds : 1;
    for (size_t bucket = 0; bucket < (size_t)counts_of(casino); bucket++) {
        const json_int_t squares = json_integer_value(json_array_get(stored, 2 * bucket + 2));
        if (squares <= 0)
            continue;
        sums.by_count.net[bucket] =
            (double)json_integer_value(json_array_get(stored, 2 * bucket + 1));
        sums.by_count.squares[bucket] = (double)squares;
    }
    return sums;
}

struct measure rf_raw_expectation(const struct casino *casino, const struct sample *shoes, int at)
{
    return rf_scaled(rf_over(rf_mean(shoes, at + UNITS), rf_mean(shoes, at + ROUNDS)),
                     1.0 / units_a_bet(&casino->rules));
}

struct measure rf_expectation(const struct casino *casino, const struct sample *shoes, int at)
{
    const struct measure raw = rf_raw_expectation(casino, shoes, at);
    if (!casino->subtracts_luck)
        return raw;
    return rf_minus(raw, rf_scaled(rf_over(rf_mean(shoes, at + LUCK), rf_mean(shoes, at + ROUNDS)),
                                   1.0 / LUCK_PARTS));
}

void rf_report_raw(const struct casino *casino, struct round_stats stats, struct report *report)
{
    if (!casino->subtracts_luck)
        return;
    rf_add_estimate(report, METRIC("raw_ev", "with the luck left in", PERCENT), stats.raw_mean);
    rf_add_number(report, METRIC("variance_ratio"), variance_ratio_of(stats));
}
