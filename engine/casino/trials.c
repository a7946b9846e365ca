/* Answering each of a round's questions both ways, on the same cards. */
#include "casino/trials.h"

#include <string.h>

static bool is_between(int value, int least, int most)
{
    return value >= least && value <= most;
}

static bool may_change_with_count(const struct casino_rules *rules, struct decision decision)
{
    const int total = decision.row.total;
    const bool is_hard = decision.row.kind == HARD, is_soft = decision.row.kind == SOFT;
    const bool is_pair = decision.row.kind == PAIR && is_between(total, 2, MOST_TOTAL[PAIR]);
    const bool is_strong = decision.up == ACE || decision.up >= 8;
    switch (decision.question) {
    case ASK_INSURE:
        return decision_number(decision) == decision_number(INSURANCE);
    case ASK_SURRENDER:
        return rules->surrender && is_strong &&
               (is_pair ? total == 8
                        : is_hard &&
                              is_between(total, rules->surrender == EARLY_SURRENDER ? 4 : 12, 17));
    case ASK_SPLIT:
        return is_pair && total != 5;
    case ASK_DOUBLE:
        return is_hard ? is_between(total, 7, 11)
                       : is_soft && is_between(total, 13, 20) && !is_strong;
    default:
        return is_hard ? is_between(total, 12, 17) : is_soft && total == 18 && is_strong;
    }
}

void rf_list_tried_decisions(const struct casino_rules *rules, struct tried_decisions *decisions)
{
    decisions->count = 0;
    for (int number = 0; number < DECISIONS; number++)
        decisions->slot[number] =
            (int16_t)(may_change_with_count(rules, decision_numbered(number)) ? decisions->count++
                                                                              : -1);
}

struct shoe_gains {
    int32_t times, gains;
    int64_t squares;
};

static void add_gain(struct shoe_gains *shoe, int gain)
{
    shoe->times++;
    shoe->gains += gain;
    shoe->squares += (int64_t)gain * gain;
}

/* Returns whether it was added. */
static bool add_trial(const struct count_system *system, const struct asking *asking, int gain,
                      int64_t *sums)
{
    int count = whole_count(system, asking->exact), bucket = count_bucket(system, count);
    /* Beyond the ends, the counts are too far apart to fit a line through. */
    if (bucket != count - system->least)
        return false;
    sums += (size_t)bucket * TRIAL_SUMS;
    int twice = 2 * LEVELS_A_COUNT * asking->exact.over / asking->exact.under;
    sums[TIMES]++;
    sums[LEVELS] += twice - twice / 2; /* to the nearest */
    sums[GAINS] += gain;
    sums[GAIN_SQUARES] += (int64_t)gain * gain;
    return true;
}

static void add_shoe(struct shoe_gains shoe, int64_t sums[SHOE_SUMS])
{
    sums[SHOE_TIMES] += shoe.times;
    sums[SHOE_GAINS] += shoe.gains;
    sums[TIMES_BY_TIMES] += (int64_t)shoe.times * shoe.times;
    sums[TIMES_BY_GAINS] += (int64_t)shoe.times * shoe.gains;
    sums[GAINS_BY_GAINS] += (int64_t)shoe.gains * shoe.gains;
    sums[SINGLE_SQUARES] += shoe.squares;
}

int rf_try_shoe(const struct casino_strategy *strategy, const struct tried_decisions *decisions,
                struct shoe shoe, struct trial_sums sums)
{
    const struct casino_rules *rules = strategy->rules;
    const struct count_system *system = shoe.shoes->system;
    const int fineness = fineness_of(rules, strategy->guesses);
    const int64_t dither = dither_of(shoe.shoes->seed, shoe.shoes->first + (uint64_t)shoe.lane);
    struct trial trial;
    int64_t actions[ACTIONS] = {0};
    struct {
        struct shoe_gains gains, raw;
    } in_shoe[DECISIONS];
    memset(in_shoe, 0, (size_t)decisions->count * sizeof *in_shoe);
    int rounds = 0;
    do {
        const struct shoe before = shoe;
        struct round_record played = {actions, .trial = &trial}, other = played;
        trial.asked = 0;
        trial.reversed = -1;
        rf_play_round(strategy, &shoe, &played);
        rounds += rules->players;
        for (int i = 0, asked = trial.asked; i < asked; i++) {
            const struct asking *asking = &trial.list[i];
            const int slot = decisions->slot[asking->decision];
            if (slot < 0)
                continue;
            struct shoe again = before;
            trial.asked = 0;
            trial.reversed = i;
            trial.reversed_hole_luck = 0;
            rf_play_round(strategy, &again, &other);
            const int seat = asking->seat, sign = asking->answer ? 1 : -1,
                      raw = sign * (units_of_outcome(rules, played.outcome[seat]) -
                                    units_of_outcome(rules, other.outcome[seat]));
            int gain = raw * fineness;
            if (strategy->guesses) {
                const int64_t luck = played.luck[seat] + asking->hole_luck - other.luck[seat] -
                                     trial.reversed_hole_luck;
                gain -= rounded_luck(sign * luck, fineness * units_a_bet(rules), MOST_GAIN, dither);
            }
            if (add_trial(system, asking, gain,
                          &sums.by_count[(ptrdiff_t)slot * system->counts * TRIAL_SUMS])) {
                add_gain(&in_shoe[slot].gains, gain);
                add_gain(&in_shoe[slot].raw, raw);
            }
        }
    } while (shoe.next < rules->cut);
    for (ptrdiff_t slot = 0; slot < decisions->count; slot++) {
        if (!in_shoe[slot].gains.times)
            continue;
        add_shoe(in_shoe[slot].gains, &sums.by_shoe[slot * SHOE_SUMS]);
        if (strategy->guesses)
            add_shoe(in_shoe[slot].raw, &sums.raw_by_shoe[slot * SHOE_SUMS]);
    }
    return rounds;
}
