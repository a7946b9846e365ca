/* Answering each of a round's questions both ways, on the same cards. */
#include "casino/play/trials.h"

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
        return may_surrender(rules, decision.up) && is_strong &&
               (is_pair
                    ? total == 8
                    : is_hard &&
                          is_between(total, may_surrender_early(rules, decision.up) ? 4 : 12, 17));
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

struct trial_stakes rf_weigh_trials(const struct casino_rules *rules,
                                    const struct studied_seat *studied, const int bet[MAX_COUNTS])
{
    struct trial_stakes stakes = {0};
    for (int bucket = 0; bucket < MAX_COUNTS; bucket++) {
        const int weight = stakes.weight[bucket] =
            bet[bucket] * (studied->more_hands[bucket] ? rules->players : 1);
        stakes.most = weight > stakes.most ? weight : stakes.most;
    }
    return stakes;
}

static void add_gain(struct shoe_gains *shoe, int gain)
{
    shoe->times++;
    shoe->gains += gain;
    shoe->squares += (int64_t)gain * gain;
}

static void add_trial(const struct asking *asking, int gain, int64_t sums[TRIAL_SUMS])
{
    int twice = 2 * LEVELS_A_COUNT * asking->exact.over / asking->exact.under;
    sums[TIMES]++;
    sums[LEVELS] += twice - twice / 2; /* to the nearest */
    sums[GAINS] += gain;
    sums[GAIN_SQUARES] += (int64_t)gain * gain;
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

/* `row` of the rounds that were played again has the other answer to the question. */
static void add_answer(struct trier *trier, const struct asking *asking, int row, int slot,
                       const struct trial_sums *sums)
{
    const struct table_plan *plan = trier->sitting.plan;
    const struct shoes *shoes = trier->sitting.shoes;
    const struct casino_rules *rules = rules_at(&plan->seating);
    const struct rounds *played = &trier->sitting.rounds, *again = &trier->again;
    const cursor start = again->start[row];
    const int spot = asking->spot, sign = asking->answer ? 1 : -1,
              bucket = whole_count(shoes->system, asking->exact) - shoes->system->least;
    /* Beyond the ends, the counts are too far apart to fit a line through. */
    if (bucket < 0 || bucket >= shoes->system->counts)
        return;
    const int raw = sign * (units_in(plan->packed[outcome_of(played->ending[spot][asking->row])]) -
                            units_in(plan->packed[outcome_of(again->ending[spot][row])]));
    int gain = raw * trier->fineness;
    if (*plan->guesses)
        gain -=
            rounded_luck(sign * ((int64_t)played->luck[spot][asking->row] - again->luck[spot][row]),
                         trier->fineness * units_a_bet(rules), MOST_GAIN,
                         dither_of(shoes->seed, shoes->first + lane_of(start)));

    const ptrdiff_t cell = (ptrdiff_t)slot * shoes->system->counts + bucket;
    struct decision_gains *in_shoe = &trier->in_shoe[lane_of(start)][slot];
    trier->is_asked[lane_of(start)][slot / 64] |= UINT64_C(1) << slot % 64;
    add_trial(asking, gain, &sums->by_count[cell * TRIAL_SUMS]);
    add_gain(&in_shoe->gains, gain);
    add_gain(&in_shoe->raw, raw);
    const bool is_counters = played->presence[asking->row] == PLAYING &&
                             (!played->more_hands || spot <= played->more_hands);
    const int stake = sums->stakes && is_counters ? sums->stakes->weight[again->bucket[row]] : 0;
    if (!stake)
        return;
    int64_t *staked = &sums->staked_by_count[cell * STAKED_SUMS];
    staked[STAKED_GAINS] += (int64_t)stake * gain;
    staked[STAKE_SQUARES] += (int64_t)stake * stake;
    add_gain(&in_shoe->staked, stake * gain / sums->stakes->most);
}

/* Plays a block's rounds again, once for each of their questions. */
static void try_block(struct trier *trier, const struct tried_decisions *decisions,
                      const struct trial_sums *sums)
{
    const struct rounds *played = &trier->sitting.rounds;
    struct rounds *again = &trier->again;
    struct trial *trial = &trier->trial;
    trial->reverses = true;
    again->more_hands = played->more_hands;
    for (int done = 0; done < trial->count; done += again->count) {
        const struct asking *asked = &trial->asked[done];
        again->count = trial->count - done < BLOCK_ROUNDS ? trial->count - done : BLOCK_ROUNDS;
        for (int row = 0; row < again->count; row++) {
            again->start[row] = played->start[asked[row].row];
            trial->reversed[row] = asked[row].number;
        }
        rf_play_rounds(trier->sitting.plan, trier->sitting.shoes, again, trial);
        for (int row = 0; row < again->count; row++)
            add_answer(trier, &asked[row], row, decisions->slot[asked[row].decision], sums);
    }
    trial->reverses = false;
}

static void finish_shoe(struct trier *trier, int lane, const struct trial_sums *sums)
{
    for (ptrdiff_t word = 0; word < COUNT_OF(*trier->is_asked); word++) {
        for (uint64_t *asked = &trier->is_asked[lane][word]; *asked; *asked &= *asked - 1) {
            const ptrdiff_t slot = 64 * word + __builtin_ctzll(*asked);
            struct decision_gains *its = &trier->in_shoe[lane][slot];
            add_shoe(its->gains, &sums->by_shoe[slot * SHOE_SUMS]);
            if (*trier->sitting.plan->guesses)
                add_shoe(its->raw, &sums->raw_by_shoe[slot * SHOE_SUMS]);
            if (sums->stakes)
                add_shoe(its->staked, &sums->staked_by_shoe[slot * SHOE_SUMS]);
            *its = (struct decision_gains){0};
        }
    }
}

int rf_try_shoes(struct trier *trier, const struct table_plan *plan,
                 const struct tried_decisions *decisions, struct shoes *shoes, int count,
                 const struct trial_sums *sums)
{
    const struct casino_rules *rules = rules_at(&plan->seating);
    int rounds = 0;
    trier->fineness = fineness_of(rules, *plan->guesses);
    rf_sit_down(&trier->sitting, plan, shoes, count, &trier->trial);
    rf_set_cut(&trier->sitting, rules);
    for (const struct rounds *played; (played = rf_next_rounds(&trier->sitting));) {
        rounds += played->count * rules->players;
        try_block(trier, decisions, sums);
    }
    for (int lane = 0; lane < count; lane++)
        finish_shoe(trier, lane, sums);
    return rounds;
}
