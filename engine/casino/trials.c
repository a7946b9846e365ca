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
    int32_t times, gains, squares;
};

static void add_trial(const struct count_system *system, const struct asking *asking, int gain,
                      int64_t *sums, struct shoe_gains *in_shoe)
{
    int count = whole_count(system, asking->exact), bucket = count_bucket(system, count);
    /* Beyond the ends, the counts are too far apart to fit a line through. */
    if (bucket != count - system->least)
        return;
    sums += (size_t)bucket * TRIAL_SUMS;
    int twice = 2 * LEVELS_A_COUNT * asking->exact.over / asking->exact.under;
    sums[TIMES]++;
    sums[LEVELS] += twice - twice / 2; /* to the nearest */
    sums[GAINS] += gain;
    sums[GAIN_SQUARES] += (int64_t)gain * gain;
    in_shoe->times++;
    in_shoe->gains += gain;
    in_shoe->squares += gain * gain;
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
                struct shoe shoe, int64_t *sums, int64_t *by_shoe)
{
    const struct casino_rules *rules = strategy->rules;
    const struct count_system *system = shoe.shoes->system;
    struct trial trial;
    int64_t actions[ACTIONS] = {0};
    struct shoe_gains in_shoe[DECISIONS];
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
            rf_play_round(strategy, &again, &other);
            int gain = units_of_outcome(rules, played.outcome[asking->seat]) -
                       units_of_outcome(rules, other.outcome[asking->seat]);
            add_trial(system, asking, asking->answer ? gain : -gain,
                      &sums[(ptrdiff_t)slot * system->counts * TRIAL_SUMS], &in_shoe[slot]);
        }
    } while (shoe.next < rules->cut);
    for (int slot = 0; slot < decisions->count; slot++)
        if (in_shoe[slot].times)
            add_shoe(in_shoe[slot], &by_shoe[(ptrdiff_t)slot * SHOE_SUMS]);
    return rounds;
}
