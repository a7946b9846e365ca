/* Answering each of a round's questions both ways, on the same cards. */
#include "casino/trials.h"

#include <string.h>

static bool is_between(int value, int least, int most)
{
    return value >= least && value <= most;
}

static bool is_in_doubt(const struct casino_rules *rules, struct spot spot)
{
    const int total = spot.row.total;
    const bool is_hard = spot.row.kind == HARD, is_soft = spot.row.kind == SOFT;
    const bool is_pair = spot.row.kind == PAIR && is_between(total, 2, MOST_TOTAL[PAIR]);
    const bool is_strong = spot.up == ACE || spot.up >= 8;
    switch (spot.question) {
    case ASK_INSURE:
        return spot_number(spot) == spot_number(INSURANCE);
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

void rf_list_tried_spots(const struct casino_rules *rules, struct tried_spots *spots)
{
    spots->count = 0;
    for (int number = 0; number < SPOTS; number++)
        spots->place[number] =
            (int16_t)(is_in_doubt(rules, spot_numbered(number)) ? spots->count++ : -1);
}

struct shoe_gains {
    int32_t times, gains, squares;
};

static void add_trial(const struct count_system *system, const struct asking *asking, int gain,
                      int64_t *sums, struct shoe_gains *in_shoe)
{
    int count = whole_count(system, asking->exact), place = count_place(system, count);
    /* Beyond the ends, the counts are too far apart to fit a line through. */
    if (place != count - system->least)
        return;
    sums += (size_t)place * TRIAL_SUMS;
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

int rf_try_shoe(const struct tactics *tactics, const struct tried_spots *spots, struct shoe shoe,
                int64_t *sums, int64_t *by_shoe)
{
    const struct casino_rules *rules = tactics->rules;
    const struct count_system *system = shoe.shoes->system;
    struct trial trial;
    int64_t actions[ACTIONS] = {0};
    struct shoe_gains in_shoe[SPOTS];
    memset(in_shoe, 0, (size_t)spots->count * sizeof *in_shoe);
    int rounds = 0;
    do {
        const struct shoe before = shoe;
        struct round_record played = {actions, .trial = &trial}, other = played;
        trial.asked = 0;
        trial.reversed = -1;
        rf_play_round(tactics, &shoe, &played);
        rounds += rules->players;
        for (int i = 0, asked = trial.asked; i < asked; i++) {
            const struct asking *asking = &trial.list[i];
            const int place = spots->place[asking->spot];
            if (place < 0)
                continue;
            struct shoe again = before;
            trial.asked = 0;
            trial.reversed = i;
            rf_play_round(tactics, &again, &other);
            int gain = units_of_outcome(rules, played.outcome[asking->seat]) -
                       units_of_outcome(rules, other.outcome[asking->seat]);
            add_trial(system, asking, asking->answer ? gain : -gain,
                      &sums[(ptrdiff_t)place * system->counts * TRIAL_SUMS], &in_shoe[place]);
        }
    } while (shoe.next < rules->cut);
    for (int place = 0; place < spots->count; place++)
        if (in_shoe[place].times)
            add_shoe(in_shoe[place], &by_shoe[(ptrdiff_t)place * SHOE_SUMS]);
    return rounds;
}
