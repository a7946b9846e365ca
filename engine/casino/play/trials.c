/* Answering each of a round's questions both ways, on the same cards. */
#include "casino/play/trials.h"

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

struct trier {
    struct seating seating;
    const struct tried_decisions *decisions;
    struct trial_sums sums;
    int fineness;
    int64_t dither;
    struct trial trial;
    struct round_record played, other; /* which each round fills in afresh */
    struct {
        struct shoe_gains gains, raw, staked;
    } in_shoe[DECISIONS];
};

/* Plays the round again, with the other answer to one of its questions. */
static void try_question(struct trier *trier, int question, const struct shoe *before, int stake)
{
    struct shoe again = *before;
    const struct casino_strategy *strategy = trier->seating.seat;
    const struct casino_rules *rules = strategy->rules;
    const struct count_system *system = before->shoes->system;
    const struct asking *asking = &trier->trial.list[question];
    const int slot = trier->decisions->slot[asking->decision], fineness = trier->fineness;
    const struct round_record *played = &trier->played, *other = &trier->other;
    trier->trial.asked = 0;
    trier->trial.reversed = question;
    trier->trial.reversed_hole_luck = 0;
    rf_play_round(&trier->seating, &again, &trier->other);
    const int seat = asking->seat, sign = asking->answer ? 1 : -1,
              raw = sign * (units_of_outcome(rules, played->outcome[seat]) -
                            units_of_outcome(rules, other->outcome[seat]));
    int gain = raw * fineness;
    if (strategy->guesses) {
        const int64_t luck = played->luck[seat] + asking->hole_luck - other->luck[seat] -
                             trier->trial.reversed_hole_luck;
        gain -= rounded_luck(sign * luck, fineness * units_a_bet(rules), MOST_GAIN, trier->dither);
    }

    const int bucket = whole_count(system, asking->exact) - system->least;
    /* Beyond the ends, the counts are too far apart to fit a line through. */
    if (bucket < 0 || bucket >= system->counts)
        return;
    const ptrdiff_t cell = (ptrdiff_t)slot * system->counts + bucket;
    add_trial(asking, gain, &trier->sums.by_count[cell * TRIAL_SUMS]);
    add_gain(&trier->in_shoe[slot].gains, gain);
    add_gain(&trier->in_shoe[slot].raw, raw);
    if (!stake)
        return;
    int64_t *staked = &trier->sums.staked_by_count[cell * STAKED_SUMS];
    staked[STAKED_GAINS] += (int64_t)stake * gain;
    staked[STAKE_SQUARES] += (int64_t)stake * stake;
    add_gain(&trier->in_shoe[slot].staked, stake * gain / trier->sums.stakes->most);
}

static void finish_shoe(const struct trier *trier)
{
    const struct trial_sums *sums = &trier->sums;
    for (ptrdiff_t slot = 0; slot < trier->decisions->count; slot++) {
        if (!trier->in_shoe[slot].gains.times)
            continue;
        add_shoe(trier->in_shoe[slot].gains, &sums->by_shoe[slot * SHOE_SUMS]);
        if (trier->seating.seat->guesses)
            add_shoe(trier->in_shoe[slot].raw, &sums->raw_by_shoe[slot * SHOE_SUMS]);
        if (sums->stakes)
            add_shoe(trier->in_shoe[slot].staked, &sums->staked_by_shoe[slot * SHOE_SUMS]);
    }
}

struct round_bet {
    int bet, more_hands;
};

static struct round_bet bet_on(const struct trial_stakes *stakes, const struct shoe *shoe,
                               enum presence *presence)
{
    if (!stakes)
        return (struct round_bet){0};
    if (shoe->next >= shoe->shoes->dealt)
        rf_deal_to(shoe->shoes, shoe->next + 1);
    const int bucket = shoe->shoes->bucket[shoe->next][shoe->lane];
    *presence = presence_at(&stakes->seat, *presence, bucket);
    return (struct round_bet){*presence == PLAYING ? stakes->bet[bucket] : 0,
                              more_hands_at(&stakes->seat, *presence, bucket)};
}

/* Every seat stands for the counter. Only the first can spread, so then it stands for them all. */
static int stake_at(struct round_bet round, int place, int players)
{
    return !round.more_hands ? round.bet : place <= round.more_hands ? round.bet * players : 0;
}

int rf_try_shoe(const struct casino_strategy *strategy, const struct tried_decisions *decisions,
                struct shoe shoe, struct trial_sums sums)
{
    struct trier trier; /* too large to clear */
    trier.seating = seating_of(*strategy);
    trier.decisions = decisions;
    trier.sums = sums;
    trier.fineness = fineness_of(strategy->rules, strategy->guesses);
    trier.dither = dither_of(shoe.shoes->seed, shoe.shoes->first + (uint64_t)shoe.lane);
    memset(trier.in_shoe, 0, (size_t)decisions->count * sizeof *trier.in_shoe);
    int64_t actions[ACTIONS] = {0};
    trier.played = trier.other = (struct round_record){actions, .trial = &trier.trial};
    enum presence presence = WATCHING;
    const int players = strategy->rules->players;
    int rounds = 0;
    do {
        const struct shoe before = shoe;
        const struct round_bet bet = bet_on(sums.stakes, &shoe, &presence);
        trier.played.more_hands = trier.other.more_hands = bet.more_hands;
        trier.trial.asked = 0;
        trier.trial.reversed = -1;
        rf_play_round(&trier.seating, &shoe, &trier.played);
        rounds += players;
        for (int i = 0, asked = trier.trial.asked; i < asked; i++)
            if (decisions->slot[trier.trial.list[i].decision] >= 0)
                try_question(&trier, i, &before, stake_at(bet, trier.trial.list[i].seat, players));
    } while (shoe.next < strategy->rules->cut);
    finish_shoe(&trier);
    return rounds;
}
