/* What a player does: the chart's play, unless an index says otherwise. */
#include "casino/play/strategy.h"

const char *const ACTION_NAMES[] = {"stand", "hit", "double", "split", "surrender"};

static struct chart_row pair_row(int pair)
{
    return (struct chart_row){PAIR, pair == ACE ? ACE + ACE_BONUS : pair};
}

/* What the chart says of a hand. */
struct advice {
    bool to[QUESTIONS];
};

/* `pair` is its card, if the hand is a pair as dealt. */
static struct advice advice_of(const struct casino_strategy *strategy, enum play by_total, int pair,
                               int up)
{
    static const uint8_t WITHOUT_DOUBLING[PLAY_COUNT] = {
        [SPLIT_OR_HIT] = HIT, [SPLIT_OR_DOUBLE] = DOUBLE_OR_HIT, [SPLIT_OR_STAND] = STAND};
    enum play as_pair = pair ? strategy->chart->play[PAIR][pair_row(pair).total][up] : NO_SPLIT;
    if (WITHOUT_DOUBLING[as_pair] && !strategy->rules->doubles_after_split)
        as_pair = WITHOUT_DOUBLING[as_pair];
    const enum play play = as_pair < NO_SPLIT ? as_pair : by_total;
    const bool splits = as_pair > NO_SPLIT && strategy->rules->max_hands > 1,
               surrenders = as_pair == SURRENDER_OR_SPLIT ||
                            (!splits && action_of(play, false, true) == SURRENDERS);
    return (struct advice){{[ASK_SURRENDER] = surrenders,
                            [ASK_SPLIT] = splits,
                            [ASK_DOUBLE] = action_of(play, true, false) == DOUBLES,
                            [ASK_STAND] = !play_draws(play)}};
}

bool rf_usual_answer(const struct casino_strategy *strategy, struct decision decision)
{
    const struct hand hand = hand_of_row(decision.row);
    const enum play play = hand_value(hand) < BEST_TOTAL
                               ? play_with_cards(strategy->chart, hand, 2, decision.up)
                               : STAND;
    return advice_of(strategy, play, pair_card(decision.row), decision.up).to[decision.question];
}

int rf_list_queries(const struct casino_strategy *strategy, struct hand_state hand, int up,
                    struct query queries[QUESTIONS])
{
    static const enum action ACTION_OF[QUESTIONS] = {NO_ACTION, SURRENDERS, SPLITS, DOUBLES,
                                                     STANDS};
    const unsigned legal = rf_legal_actions(strategy->rules, hand, up);
    const bool splits_again = hand.hands > 1 && allows(legal, SPLITS);
    if (splits_again || !allows(legal, HITS)) {
        const bool rescues =
            allows(legal, SURRENDERS) && chart_rescues(strategy->chart, points_of(hand), up);
        *queries = (struct query){NO_DECISION, true,
                                  .action = splits_again ? SPLITS
                                            : rescues    ? SURRENDERS
                                                         : STANDS};
        return 1;
    }
    const struct hand points = points_of(hand);
    const int pair = is_as_dealt(hand) ? pair_in(hand) : 0;
    const enum play play = play_for(strategy->chart, hand, up);
    const bool is_special = play != play_with_cards(strategy->chart, points, 2, up);
    const struct advice advice = advice_of(strategy, play, pair, up);
    const struct chart_row row = {hand_is_soft(points) ? SOFT : HARD, hand_value(points)};
    int count = 0;
    for (enum question question = ASK_SURRENDER; question < QUESTIONS; question++) {
        if (!allows(legal, ACTION_OF[question]))
            continue;
        /* A pair's own index comes first, and its total's has no say in giving up a split. */
        const int of_pair = decision_number((struct decision){pair_row(pair), up, question}),
                  of_total = decision_number((struct decision){row, up, question});
        const bool is_pairs = pair && (index_for(strategy, of_pair) || question == ASK_SPLIT ||
                                       (question == ASK_SURRENDER && advice.to[ASK_SPLIT]));
        queries[count++] =
            (struct query){is_special ? NO_DECISION
                           : is_pairs ? of_pair
                                      : of_total,
                           advice.to[question],
                           question == ASK_SURRENDER && may_surrender_early(strategy->rules, up),
                           ACTION_OF[question]};
    }
    return count;
}

bool rf_answer(const struct casino_strategy *strategy, const struct exact_count *count,
               struct query query)
{
    const struct index *index = count ? index_for(strategy, query.decision) : NULL;
    if (!index)
        return query.usual;
    return count_reaches(*count, count_edge(strategy->system, index->count)) == index->answer;
}

enum action rf_decide(const struct casino_strategy *strategy, const struct exact_count *count,
                      struct hand_state hand, int up)
{
    struct query queries[QUESTIONS];
    for (int i = 0, asked = rf_list_queries(strategy, hand, up, queries); i < asked; i++)
        if (rf_answer(strategy, count, queries[i]))
            return queries[i].action;
    return HITS;
}
