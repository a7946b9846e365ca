/* Sets the engine's trials of a question beside the reference. */
#include "reference/judges/trial_judge.h"

#include "casino/play/trials.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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
    table.rules.burn = table.rules.rounds = 0;
    table.has_count = table.has_indices = true;
    table.guesses = NO_GUESSES;
    table.has_studied = false;
    memset(table.chart.from_cards, 0, sizeof table.chart.from_cards); /* no index has a say there */
    table.indices = (struct indices){0};
    table.system = (struct count_system){.card_step = 1};
    rf_parse_tags("hi-lo", table.system.tag, NULL);
    rf_prepare_count(&table.system, &table.rules);
    return table;
}

bool trials_agree(const struct casino_table *given, uint64_t seed, int *judged)
{
    static struct shoes shoes;
    static struct trier trier;
    struct table_plan plan;
    static struct casino_table table;
    static struct tried_decisions tried;
    table = first_round_of(*given);
    int cards[MAX_SHOE];
    reference_shoe(seed, 0, table.rules.decks, SUITS * table.rules.has_spanish_decks, cards);
    /* An index would fix the answer for both hands of a split, where a trial changes one. */
    if (cards[0] == cards[2])
        return true;
    rf_list_tried_decisions(&table.rules, &tried);
    if (!plan_for(&table, tried.slot, &plan))
        return false;
    int64_t(*by_count)[TRIAL_SUMS] = calloc((size_t)tried.count * MAX_COUNTS, sizeof *by_count),
    (*by_shoe)[SHOE_SUMS] = calloc((size_t)tried.count, sizeof *by_shoe);
    start_for(&plan, &shoes, seed, 0);
    rf_try_shoes(&trier, &plan, &tried, &shoes, 1,
                 &(struct trial_sums){*by_count, .by_shoe = *by_shoe});
    rf_free_plan(&plan);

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
