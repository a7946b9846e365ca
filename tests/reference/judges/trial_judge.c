/* Sets the engine's trials of a question beside the reference. */
#include "reference/judges/trial_judge.h"

#include "casino/play/trials.h"

#include <math.h>
#include <stdlib.h>

static double net_with(struct casino_table table, int decision, bool answer, const int cards[],
                       uint64_t seed)
{
    static struct reference_casino plain;
    static struct reference_rounds played;
    table.indices.at[decision] = (struct index){true, answer, -MOST_INDEX};
    const struct casino_strategy strategy = strategy_at(&table);
    reference_of_strategy(&strategy, &plain);
    reference_play_shoe(&plain, cards, seed, 0, &played);
    return played.round[0].net[0];
}

static struct casino_table first_round_of(struct casino_table table)
{
    table.rules.players = table.rules.cut = 1;
    table.rules.burn = 0;
    table.has_count = table.has_indices = true;
    table.guesses = NULL;
    table.indices = (struct indices){0};
    table.system = (struct count_system){.card_step = 1};
    rf_parse_tags("hi-lo", table.system.tag, NULL);
    rf_prepare_count(&table.system, table.rules.decks);
    return table;
}

bool trials_agree(const struct casino_table *given, uint64_t seed, int *judged)
{
    static struct shoes shoes;
    static struct casino_table table;
    static struct tried_decisions tried;
    table = first_round_of(*given);
    const struct casino_strategy strategy = strategy_at(&table);
    int cards[MAX_SHOE];
    reference_shoe(seed, 0, table.rules.decks, cards);
    /* An index would fix the answer for both hands of a split, where a trial changes one. */
    if (cards[0] == cards[2])
        return true;
    rf_list_tried_decisions(&table.rules, &tried);
    int64_t(*by_count)[TRIAL_SUMS] = calloc((size_t)tried.count * MAX_COUNTS, sizeof *by_count),
    (*by_shoe)[SHOE_SUMS] = calloc((size_t)tried.count, sizeof *by_shoe);
    shoes.system = &table.system;
    rf_start_shoes(&shoes, &table.rules, seed, 0);
    rf_try_shoe(&strategy, &tried, rf_shoe_at(&shoes, 0, 0),
                (struct trial_sums){*by_count, .by_shoe = *by_shoe});
    shoes.system = NULL;

    bool agree = by_shoe[tried.slot[decision_number(INSURANCE)]][SHOE_TIMES] == (cards[1] == 11);
    for (int decision = 0; decision < DECISIONS; decision++) {
        const int slot = tried.slot[decision];
        if (slot < 0 || !by_shoe[slot][SHOE_TIMES])
            continue;
        const int64_t gain =
            llround(units_a_bet(&table.rules) * (net_with(table, decision, true, cards, seed) -
                                                 net_with(table, decision, false, cards, seed)));
        int64_t times = 0, gains = 0, squares = 0;
        for (int at = slot * table.system.counts; at < (slot + 1) * table.system.counts; at++) {
            times += by_count[at][TIMES];
            gains += by_count[at][GAINS];
            squares += by_count[at][GAIN_SQUARES];
        }
        const int64_t wanted[SHOE_SUMS] = {1, gain, 1, gain, gain * gain, gain * gain};
        agree &= times == 1 && gains == gain && squares == gain * gain;
        for (int sum = 0; sum < SHOE_SUMS; sum++)
            agree &= by_shoe[slot][sum] == wanted[sum];
        ++*judged;
    }
    free(by_count);
    free(by_shoe);
    return agree;
}
