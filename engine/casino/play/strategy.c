/* What a player does: the chart's play, unless an index says otherwise. */
#include "casino/play/strategy.h"

const char *const ACTION_NAMES[] = {"stand", "hit", "double", "split", "surrender"};

static bool has_index(const struct casino_strategy *strategy, struct decision decision)
{
    return strategy->indices && strategy->indices->at[decision_number(decision)].is_set;
}

static inline bool ask(const struct casino_strategy *strategy, const struct counter *counter,
                       struct decision decision, bool answer)
{
    if (!counter)
        return answer;
    if (has_index(strategy, decision)) {
        struct index index = strategy->indices->at[decision_number(decision)];
        answer = count_reaches(strategy->system, counter->exact, index.count) == index.answer;
    }
    struct trial *trial = counter->trial;
    if (trial && trial->reversed < 0)
        trial->list[trial->asked] =
            (struct asking){decision_number(decision), counter->seat, counter->exact, answer, 0};
    return answer != (trial && trial->asked++ == trial->reversed);
}

bool rf_insures(const struct casino_strategy *strategy, const struct counter *counter)
{
    return ask(strategy, counter, INSURANCE, false);
}

static struct chart_row pair_row(int pair)
{
    return (struct chart_row){PAIR, pair == ACE ? ACE + ACE_BONUS : pair};
}

/* A pair's own index comes before that of its total. */
static inline struct decision decision_of(const struct casino_strategy *strategy,
                                          struct choice choice, enum question question)
{
    struct decision decision = {pair_row(choice.pair), choice.up, question};
    if (!choice.pair || !has_index(strategy, decision))
        decision.row =
            (struct chart_row){hand_is_soft(choice.hand) ? SOFT : HARD, hand_value(choice.hand)};
    return decision;
}

/* What the chart says of a hand. */
struct advice {
    bool to[QUESTIONS];
};

static inline struct advice advice_of(const struct casino_strategy *strategy, struct choice choice)
{
    static const uint8_t WITHOUT_DOUBLING[PLAY_COUNT] = {
        [SPLIT_OR_HIT] = HIT, [SPLIT_OR_DOUBLE] = DOUBLE_OR_HIT, [SPLIT_OR_STAND] = STAND};
    enum play as_pair = choice.pair
                            ? strategy->chart->play[PAIR][pair_row(choice.pair).total][choice.up]
                            : NO_SPLIT;
    if (WITHOUT_DOUBLING[as_pair] && !strategy->rules->doubles_after_split)
        as_pair = WITHOUT_DOUBLING[as_pair];
    enum play play =
        as_pair < NO_SPLIT ? as_pair : play_by_total(strategy->chart, choice.hand, choice.up);
    bool splits = as_pair > NO_SPLIT && strategy->rules->max_hands > 1;
    bool surrenders =
        as_pair == SURRENDER_OR_SPLIT || (!splits && action_of(play, false, true) == SURRENDERS);
    return (struct advice){{[ASK_SURRENDER] = surrenders,
                            [ASK_SPLIT] = splits,
                            [ASK_DOUBLE] = action_of(play, true, false) == DOUBLES,
                            [ASK_STAND] = !play_draws(play)}};
}

bool rf_usual_answer(const struct casino_strategy *strategy, struct decision decision)
{
    int total = decision.row.total, pair = total == ACE + ACE_BONUS ? ACE : total;
    struct choice choice = {{total, false}, .up = decision.up};
    if (decision.row.kind == SOFT)
        choice.hand = (struct hand){total - ACE_BONUS, true};
    if (decision.row.kind == PAIR)
        choice = (struct choice){hand_of(pair, pair), decision.up, .pair = pair};
    return advice_of(strategy, choice).to[decision.question];
}

/* The index of a total does not speak for a pair that would be split. */
bool rf_surrenders(const struct casino_strategy *strategy, const struct counter *counter,
                   struct choice choice)
{
    struct advice advice = advice_of(strategy, choice);
    return hand_value(choice.hand) < BEST_TOTAL &&
           ask(strategy, counter,
               advice.to[ASK_SPLIT]
                   ? (struct decision){pair_row(choice.pair), choice.up, ASK_SURRENDER}
                   : decision_of(strategy, choice, ASK_SURRENDER),
               advice.to[ASK_SURRENDER]);
}

enum action rf_decide(const struct casino_strategy *strategy, const struct counter *counter,
                      struct choice choice)
{
    if (hand_value(choice.hand) == BEST_TOTAL)
        return STANDS;
    if (choice.may_surrender && rf_surrenders(strategy, counter, choice))
        return SURRENDERS;
    struct advice advice = advice_of(strategy, choice);
    if (choice.pair && strategy->rules->max_hands > 1 &&
        ask(strategy, counter, (struct decision){pair_row(choice.pair), choice.up, ASK_SPLIT},
            advice.to[ASK_SPLIT]))
        return SPLITS;
    if (choice.may_double &&
        ask(strategy, counter, decision_of(strategy, choice, ASK_DOUBLE), advice.to[ASK_DOUBLE]))
        return DOUBLES;
    return ask(strategy, counter, decision_of(strategy, choice, ASK_STAND), advice.to[ASK_STAND])
               ? STANDS
               : HITS;
}
